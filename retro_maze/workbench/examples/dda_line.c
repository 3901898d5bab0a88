/* The digital differential analyser draws a line between two points that you type. */
#include <graphics.h>
#include <conio.h>
#include <stdio.h>
#include <stdlib.h>

int main(void)
{
    int driver = DETECT, mode, x1, y1, x2, y2, steps, n;
    float x, y;

    printf("Two points, such as 50 60 500 300: ");
    scanf("%d %d %d %d", &x1, &y1, &x2, &y2);
    steps = abs(x2 - x1) > abs(y2 - y1) ? abs(x2 - x1) : abs(y2 - y1);
    printf("That takes %d steps.\n", steps);
    initgraph(&driver, &mode, "");
    x = x1;
    y = y1;
    for (n = 0; n < steps; n++) {
        putpixel(x + 0.5, y + 0.5, YELLOW);
        x += (float) (x2 - x1) / steps;
        y += (float) (y2 - y1) / steps;
    }
    getch();
    closegraph();
    return 0;
}
