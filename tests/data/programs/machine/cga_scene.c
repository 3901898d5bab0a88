/* The same scene in four colours and in two, read back as pixels, as an image and as memory. */
#include <graphics.h>
#include "sum.h"
unsigned char image[400];
void scene(int driver, int mode)
{
    unsigned char far *video = MK_FP(0xB800, 0);
    initgraph(&driver, &mode, "C:\\T3");
    setcolor(2), circle(30, 20, 18);
    setfillstyle(XHATCH_FILL, 9), floodfill(30, 20, 2);
    setcolor(YELLOW), outtextxy(50, 3, "CGA");
    setwritemode(XOR_PUT), setcolor(1), line(0, 0, 70, 39);
    putpixel(60, 30, 6);
    getimage(13, 5, 42, 24, image);
    putimage(51, 14, image, NOT_PUT), putimage(2, 16, image, XOR_PUT);
    sum_bytes(image, imagesize(13, 5, 42, 24) - 2);
    if (mode < 5) video[81] = 0x6C, video[0x2002] = 0xB1, sum_bytes(video + 0x2000, 800);
    if (mode < 5) sum_pixels(90, 42);
    sums[count++] = getmaxx() + getmaxy() + getmaxcolor();
    closegraph();
}
int main(void) { scene(CGA, CGAC1); scene(CGA, CGAHI); scene(MCGA, MCGAHI); tell(); return 0; }
