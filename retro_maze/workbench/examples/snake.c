/* A game: steer with the arrows, eat the red squares, and do not hit anything. Esc ends it. */
#include <graphics.h>
#include <conio.h>
#include <dos.h>
#include <stdio.h>
#include <stdlib.h>

#define SIDE 20
#define LONGEST 50

struct cell { int x, y; } body[LONGEST] = {{5, 12}};
int length = 1;

void paint(struct cell at, int color)
{
    setfillstyle(SOLID_FILL, color);
    bar(at.x * SIDE + 1, at.y * SIDE + 1, at.x * SIDE + SIDE - 2, at.y * SIDE + SIDE - 2);
}

int color_of(struct cell at)
{
    return getpixel(at.x * SIDE + SIDE / 2, at.y * SIDE + SIDE / 2);
}

int main(void)
{
    int driver = DETECT, mode, key = 0, dx = 1, dy = 0, n;
    struct cell head, food = {14, 12};

    initgraph(&driver, &mode, "");
    setfillstyle(SOLID_FILL, BLUE);
    bar(0, 0, 639, 479);
    setfillstyle(SOLID_FILL, BLACK);
    bar(SIDE, SIDE, 639 - SIDE, 479 - SIDE);
    while (key != 27 && length < LONGEST) {
        while (color_of(food) == GREEN || color_of(food) == YELLOW)
            food.x = 1 + rand() % 30, food.y = 1 + rand() % 22;
        paint(food, LIGHTRED);
        delay(150);
        key = kbhit() ? getch() : -1;
        if (key == 0) {
            key = getch();
            dx = (key == 77) - (key == 75);
            dy = (key == 80) - (key == 72);
        }
        head.x = body[0].x + dx;
        head.y = body[0].y + dy;
        if (color_of(head) == BLUE || color_of(head) == GREEN)
            break;
        paint(body[0], GREEN);
        if (color_of(head) == LIGHTRED)
            length++;
        else
            paint(body[length - 1], BLACK);
        for (n = length - 1; n > 0; n--)
            body[n] = body[n - 1];
        body[0] = head;
        paint(head, YELLOW);
    }
    closegraph();
    printf("Your snake was %d long.\n", length);
    return 0;
}
