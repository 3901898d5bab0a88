/* Vectors through DOS: looking for the mouse, and hooking the timer for a while. */
#include <stdio.h>
#include <dos.h>
volatile int ticks;
void interrupt count() { ticks++; }

void far *vector(int number)
{
    union REGS r;
    struct SREGS s;
    r.x.ax = 0x3500 | number;
    intdosx(&r, &r, &s);
    return MK_FP(s.es, r.x.bx);
}

void hook(int number, unsigned segment, unsigned offset)
{
    union REGS r;
    struct SREGS s;
    r.x.ax = 0x2500 | number;
    s.ds = segment;
    r.x.dx = offset;
    intdosx(&r, &r, &s);
}

int main(void)
{
    unsigned char far *code = vector(0x33);
    void far *old = vector(0x1C);
    void interrupt (*same)() = getvect(0x1C);
    printf("%d %d\n", code != NULL && *code != 0xCF, vector(0x1C) == old);
    hook(0x1C, FP_SEG(count), FP_OFF(count));
    while (ticks < 3);
    printf("%d ", getvect(0x1C) == count);
    hook(0x1C, FP_SEG(old), FP_OFF(old));
    printf("%d\n", getvect(0x1C) == same);
    return 0;
}
