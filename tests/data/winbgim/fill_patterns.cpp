// Every fill pattern, over a background that is not black, and a pattern of one's own.
#include <graphics.h>

int main()
{
    initwindow(520, 330, "Patterns");
    setbkcolor(BLUE);
    cleardevice();
    for (int style = EMPTY_FILL; style <= CLOSE_DOT_FILL; style++) {
        int x = 10 + style % 6 * 84, y = 10 + style / 6 * 84;
        setfillstyle(style, style % 2 ? YELLOW : COLOR(255, 120, 20));
        bar(x, y, x + 75, y + 75);
    }
    char own[8] = {(char) 0xF0, (char) 0xF0, (char) 0xF0, (char) 0xF0, 0x0F, 0x0F, 0x0F, 0x0F};
    setfillpattern(own, LIGHTGREEN);
    fillellipse(70, 250, 55, 55);
    setfillstyle(HATCH_FILL, LIGHTRED);
    pieslice(200, 250, 30, 300, 55);
    circle(330, 250, 55);
    setfillstyle(XHATCH_FILL, LIGHTCYAN);
    floodfill(330, 250, WHITE);
    int corners[] = {400, 300, 450, 195, 510, 300, 400, 300};
    setfillstyle(SLASH_FILL, WHITE);
    fillpoly(4, corners);
    getch();
    closegraph();
}
