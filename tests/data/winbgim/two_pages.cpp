// Sprites by getimage and putimage, a viewport, and the page that swapbuffers shows.
// KEYS: Right Right Down q
#include <graphics.h>
#include <iostream>

int main()
{
    initwindow(300, 220, "Pages", 0, 0, true);
    setfillstyle(SOLID_FILL, LIGHTGREEN);
    fillellipse(15, 15, 12, 12);
    char *sprite = new char[imagesize(0, 0, 30, 30)];
    getimage(0, 0, 30, 30, sprite);
    int x = 100, y = 80, key = 0;
    while (key != 'q') {
        cleardevice();
        setfillstyle(SOLID_FILL, RED);
        bar(90, 70, 160, 100);
        putimage(x, y, sprite, XOR_PUT);
        putimage(10, 150, sprite, COPY_PUT);
        swapbuffers();
        key = getch();
        x += 20 * (key == KEY_RIGHT);
        y += 10 * (key == KEY_DOWN);
    }
    std::cout << x << ' ' << y << ' ' << getvisualpage() << ' ' << getpixel(-1, 0) << '\n';
    closegraph();
}
