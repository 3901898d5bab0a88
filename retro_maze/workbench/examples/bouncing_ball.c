/* An animation: rub out, move, draw, wait. A key ends it. */
#include <graphics.h>
#include <conio.h>
#include <dos.h>

#define RADIUS 18

void ball(int x, int y, int color)
{
    setcolor(color);
    setfillstyle(SOLID_FILL, color);
    fillellipse(x, y, RADIUS, RADIUS);
}

int main(void)
{
    int driver = DETECT, mode, x = 60, y = 60, dx = 5, dy = 0;

    initgraph(&driver, &mode, "");
    rectangle(0, 0, 639, 479);
    while (!kbhit()) {
        ball(x, y, BLACK);
        if (x + dx <= RADIUS || x + dx >= 639 - RADIUS)
            dx = -dx;
        dy = y + dy + 1 >= 479 - RADIUS ? -dy : dy + 1;
        x += dx;
        y += dy;
        ball(x, y, LIGHTRED);
        delay(20);
    }
    closegraph();
    return 0;
}
