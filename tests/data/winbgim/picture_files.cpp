// A picture is written to a file, and read again: as it is, stretched, and shrunk.
#include <graphics.h>

int main()
{
    initwindow(420, 260, "Files");
    setfillstyle(SOLID_FILL, COLOR(200, 40, 90));
    bar(0, 0, 80, 60);
    setfillstyle(SOLID_FILL, YELLOW);
    bar(10, 10, 40, 50);
    setfillstyle(SOLID_FILL, COLOR(10, 150, 250));
    bar(50, 30, 80, 60);
    writeimagefile("tile.bmp", 0, 0, 79, 59);
    readimagefile("tile.bmp", 100, 10, 179, 69);
    readimagefile("tile.bmp", 200, 20, 399, 239);
    readimagefile("tile.bmp", 20, 150, 59, 179);
    getch();
    closegraph();
}
