/* The midpoint circle: one eighth is worked out, and mirrored seven times. */
#include <graphics.h>
#include <conio.h>

void mirror(int x, int y, int color)
{
    putpixel(320 + x, 240 + y, color);
    putpixel(320 - x, 240 + y, color);
    putpixel(320 + x, 240 - y, color);
    putpixel(320 - x, 240 - y, color);
}

int main(void)
{
    int driver = DETECT, mode, x = 0, y = 180, decision = 1 - y;

    initgraph(&driver, &mode, "");
    while (x <= y) {
        mirror(x, y, YELLOW);
        mirror(y, x, LIGHTCYAN);
        x++;
        if (decision < 0)
            decision += 2 * x + 1;
        else
            decision += 2 * (x - --y) + 1;
    }
    getch();
    closegraph();
    return 0;
}
