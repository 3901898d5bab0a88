/* A fill that calls itself. Set a breakpoint in it, and watch the calls pile up. */
#include <graphics.h>
#include <conio.h>

void fill(int x, int y)
{
    if (getpixel(x, y) != BLACK)
        return;
    putpixel(x, y, LIGHTGREEN);
    fill(x + 1, y);
    fill(x, y + 1);
    fill(x - 1, y);
    fill(x, y - 1);
}

int main(void)
{
    int driver = DETECT, mode;

    initgraph(&driver, &mode, "");
    circle(320, 240, 22);
    rectangle(312, 232, 328, 240);
    fill(320, 250);
    getch();
    closegraph();
    return 0;
}
