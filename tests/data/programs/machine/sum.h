#include <dos.h>
#include <stdio.h>
unsigned sums[40], count;
/* A sum of the screen's pixels, as the BIOS reads them. */
void sum_pixels(int width, int height)
{
    union REGS r;
    unsigned x, y, sum = 0;
    for (y = 0; y < height; y++)
        for (x = 0; x < width; x++) {
            r.h.ah = 13, r.h.bh = 0, r.x.cx = x, r.x.dx = y;
            int86(16, &r, &r);
            sum = sum * 31 + r.h.al;
        }
    sums[count++] = sum;
}
void sum_bytes(unsigned char far *bytes, unsigned size)
{
    unsigned sum = 0;
    while (size--) sum = sum * 31 + *bytes++;
    sums[count++] = sum;
}
void set_mode(int mode) { _AX = mode; geninterrupt(16); }
void tell(void) { int i; for (i = 0; i < count; i++) printf("%u\n", sums[i]); }
