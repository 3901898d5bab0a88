/* The graphics controller's four ways to write and two to read. */
#include "sum.h"
unsigned char far *video = (unsigned char far *)0xA0000000L;
void set(int index, int value) { outport(0x3CE, value << 8 | index); }
void row(int y, int first) { int x; volatile char latch; for (x = 0; x < 6; x++) latch = video[80 * y + x], video[80 * y + x] = first + 37 * x; }
int main(void)
{
    int y, plane;
    set_mode(0x12);
    for (plane = 0; plane < 4; plane++) {
        outport(0x3C4, 0x100 << plane | 2);
        for (y = 0; y < 8; y++) row(y, 19 * y + 101 * plane);
    }
    outport(0x3C4, 0xF02);
    set(8, 0x3C), set(5, 2), row(0, 5);
    set(5, 0), set(0, 9), set(1, 5), row(1, 77);
    set(1, 0), set(8, 0xFF), set(3, 0x1B), row(2, 200);
    set(3, 8), row(3, 99), set(3, 16), row(4, 18);
    set(3, 1), set(5, 3), set(8, 0xF3), row(5, 140);
    set(3, 0), set(8, 0xFF), set(5, 1), video[80 * 6] = video[2];
    set(5, 0), set(4, 2), sum_bytes(video, 640);
    set(5, 8), set(2, 6), set(7, 7), sum_bytes(video, 6);
    set(5, 0), sum_pixels(48, 8);
    set_mode(3);
    tell();
    return 0;
}
