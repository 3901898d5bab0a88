/* INPUTS: Enter */
#include <stdio.h>
#include <conio.h>
#include <dos.h>
#include <graphics.h>
int main(void)
{
    union REGS r; int d = DETECT, m, i;
    initgraph(&d, &m, "");
    setviewport(50, 50, 99, 99, 1);
    for (i = 0; i < 200; i++) {
        r.h.ah = 0x0C; r.h.al = i % 16; r.h.bh = 0; r.x.cx = i; r.x.dx = 20 + i / 4;
        int86(0x10, &r, &r);
        r.h.ah = 0x0C; r.h.al = 0x80 | 5; r.h.bh = 0; r.x.cx = i / 2 * 2 + i / 100; r.x.dx = 20 + i / 4;
        int86(0x10, &r, &r);
    }
    r.h.ah = 0x0D; r.h.bh = 0; r.x.cx = 13; r.x.dx = 23;
    int86(0x10, &r, &r);
    printf("%d", r.h.al);
    getch();
    return 0;
}
