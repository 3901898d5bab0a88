/* Writes, renames, reads and removes a file through interrupt 0x21. */
#include <dos.h>
#include <stdio.h>
union REGS r;
struct SREGS s;
int call(int function, void far *address)
{
    r.h.ah = function, r.x.dx = FP_OFF(address), s.ds = FP_SEG(address);
    intdosx(&r, &r, &s);
    return r.x.cflag ? -r.x.ax : r.x.ax;
}
int main(void)
{
    static char text[9], *name = "NEW.TXT";
    int file;
    r.x.cx = 0, file = call(0x3C, "OLD.TXT");
    r.x.bx = file, r.x.cx = 6, printf("%d written\n", call(0x40, "quince"));
    r.x.bx = file, call(0x3E, 0);
    r.x.di = FP_OFF(name), s.es = FP_SEG(name), call(0x56, "OLD.TXT");
    r.h.al = 0, printf("old gives %d\n", call(0x3D, "OLD.TXT"));
    r.h.al = 0, file = call(0x3D, name);
    r.x.bx = file, r.x.ax = 0x4200, r.x.cx = 0, r.x.dx = 2, int86(0x21, &r, &r);
    r.x.bx = file, r.x.cx = 8, printf("%d read: ", call(0x3F, text)), puts(text);
    r.x.bx = file, call(0x3E, 0);
    call(0x41, name), printf("removed: %d\n", !fopen(name, "r"));
    call(9, "a dollar ends it$here");
    bdos(2, '!', 0);
    return 0;
}
