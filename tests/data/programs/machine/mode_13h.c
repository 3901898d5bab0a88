/* 256 colours: the first palette, new colours by ports and by the BIOS, and offsets past 32767. */
#include <alloc.h>
#include <mem.h>
#include "sum.h"
unsigned char levels[768];
void sum_palette(void)
{
    int i;
    outportb(0x3C7, 0);
    for (i = 0; i < 768; i++) levels[i] = inportb(0x3C9);
    sum_bytes(levels, 768);
}
int main(void)
{
    unsigned char far *video = (unsigned char far *)0xA0000000L, far *buffer = farmalloc(64000L);
    union REGS r;
    struct SREGS s;
    int x, y;
    set_mode(0x13);
    sum_palette();
    for (x = 0; x < 30; x++) levels[x] = 2 * x;
    r.x.ax = 0x1012, r.x.bx = 100, r.x.cx = 10, r.x.dx = FP_OFF(levels), s.es = FP_SEG(levels);
    int86x(16, &r, &r, &s);
    sum_palette();
    memset(buffer, 7, 64000U);
    for (y = 0; y < 200; y += 3) buffer[y * 320 + y] = y;
    memcpy(video, buffer, 64000U);
    for (y = 0; y < 200; y++) video[y * 320 + 5] = 255 - y;
    r.h.ah = 12, r.h.al = 200, r.x.cx = 3, r.x.dx = 150, int86(16, &r, &r);
    sum_pixels(8, 200);
    sum_bytes(video + 47000U, 3000);
    set_mode(3);
    tell();
    return 0;
}
