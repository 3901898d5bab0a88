/* Settings can be read before initgraph, and after closegraph. */
#include <stdio.h>
#include <graphics.h>
void show(void)
{
    struct viewporttype view;
    struct linesettingstype line;
    struct textsettingstype text;
    struct fillsettingstype fill;
    char rows[8];
    getviewsettings(&view), getlinesettings(&line), gettextsettings(&text), getfillsettings(&fill);
    getfillpattern(rows);
    printf("%d %d %d %d %d\n", getcolor(), getbkcolor(), getx(), gety(), getgraphmode());
    printf("%d %d %d %d %d %d\n", view.right, line.thickness, text.vert, fill.color, rows[0], graphresult());
}
int main(void)
{
    int driver = DETECT, mode;
    show();
    getch();
    initgraph(&driver, &mode, "");
    setcolor(CYAN), setbkcolor(GREEN), moveto(5, 6);
    closegraph();
    show();
    return 0;
}
/* INPUTS: Enter */
