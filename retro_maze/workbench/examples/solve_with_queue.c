/* Breadth-first search: a queue gives back the cell that went in first. */
#include <graphics.h>
#include <conio.h>
#include <dos.h>

char maze[7][12] = {
    "###########",
    "#   #     #",
    "# # # ### #",
    "# #     # #",
    "# ### # # #",
    "#     #   #",
    "###########",
};
struct cell { int x, y; } queue[40], came_from[7][11];
int front, back;

void paint(struct cell at, int color)
{
    setfillstyle(SOLID_FILL, color);
    bar(45 + 50 * at.x, 65 + 50 * at.y, 92 + 50 * at.x, 112 + 50 * at.y);
}

void offer(struct cell from, int dx, int dy)
{
    struct cell next;

    next.x = from.x + dx;
    next.y = from.y + dy;
    if (maze[next.y][next.x] == ' ') {
        maze[next.y][next.x] = '.';
        came_from[next.y][next.x] = from;
        queue[back++] = next;
        paint(next, YELLOW);
    }
}

int main(void)
{
    int driver = DETECT, mode;
    struct cell here;

    initgraph(&driver, &mode, "");
    for (here.y = 0; here.y < 7; here.y++)
        for (here.x = 0; here.x < 11; here.x++)
            paint(here, maze[here.y][here.x] == '#' ? RED : BLACK);
    here.x = here.y = 1;
    offer(here, 0, 0);
    while (here.x != 9 || here.y != 5) {
        here = queue[front++];
        paint(here, BLUE);
        offer(here, 1, 0);
        offer(here, 0, 1);
        offer(here, -1, 0);
        offer(here, 0, -1);
        delay(150);
    }
    for (; here.x != 1 || here.y != 1; here = came_from[here.y][here.x])
        paint(here, LIGHTGREEN);
    paint(here, LIGHTGREEN);
    getch();
    closegraph();
    return 0;
}
