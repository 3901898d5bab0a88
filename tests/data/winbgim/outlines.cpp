// Lines in every direction, some clipped, nested circles and arcs, and flat ellipses.
#include <graphics.h>
#include <cstdlib>
int main()
{
    initwindow(400, 300);
    for (int n = 0; n < 60; n++) {
        int x = rand() % 500 - 50, y = rand() % 400 - 50, dx = rand() % 90 * 2 - 90;
        setcolor(1 + n % 15);
        line(x, y, x + dx, y + rand() % 180 - 90);
    }
    for (int r = 1; r < 40; r++) {
        setcolor(1 + r % 15);
        circle(60, 60, r);
        ellipse(200, 220, 0, 360, 3 * r, 41 - r);
    }
    getch();
}
