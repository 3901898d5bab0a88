/* Bresenham's line, in whole numbers alone. Move the slider Slow, or step, and watch `error`. */
#include <graphics.h>
#include <conio.h>
#include <stdlib.h>

void bresenham(int x, int y, int end_x, int end_y, int color)
{
    int dx = abs(end_x - x), dy = abs(end_y - y);
    int step_x = x < end_x ? 1 : -1, step_y = y < end_y ? 1 : -1;
    int error = dx - dy, twice;

    while (x != end_x || y != end_y) {
        putpixel(x, y, color);
        twice = 2 * error;
        if (twice > -dy) {
            error -= dy;
            x += step_x;
        }
        if (twice < dx) {
            error += dx;
            y += step_y;
        }
    }
    putpixel(x, y, color);
}

int main(void)
{
    int driver = DETECT, mode, n;

    initgraph(&driver, &mode, "");
    for (n = 0; n < 7; n++)
        bresenham(100, 400, 540, 400 - 55 * n, 9 + n);
    getch();
    closegraph();
    return 0;
}
