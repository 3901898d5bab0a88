/* floodfill among specks, at the screen's and a viewport's sides. INPUTS: Enter Enter Enter Enter */
#include <conio.h>
#include <graphics.h>
#include <stdlib.h>

void strip(int first, int wall, int edge)
{
    int i, y;
    line(wall, 0, wall, 479);
    for (i = 0; i < 900; i++) {
        y = rand() % 480;
        putpixel(first + rand() % 8, y, WHITE);
    }
    for (i = 0; i < 24; i++) floodfill(edge, 20 * i, WHITE);
}

void main(void)
{
    int driver = VGA, mode = VGAHI, turn, last;
    initgraph(&driver, &mode, "");
    setfillstyle(SOLID_FILL, RED);
    for (turn = 0; turn < 4; turn++) {
        setviewport(40 * turn, 0, 639 - 33 * turn, 479, 1);
        last = 639 - 73 * turn;
        strip(0, 8, 0);
        strip(last - 7, last - 8, last);
        getch();
    }
}
