/* Cohen and Sutherland's clipping: each end gets a bit for each edge that it lies beyond. */
#include <graphics.h>
#include <conio.h>
#include <stdlib.h>

enum { LEFT = 180, TOP = 140, RIGHT = 460, BOTTOM = 340 };
struct point { float x, y; };

int code(struct point p)
{
    return (p.x < LEFT) | (p.x > RIGHT) << 1 | (p.y < TOP) << 2 | (p.y > BOTTOM) << 3;
}

void pull_in(struct point *end, struct point other)
{
    int bits = code(*end), edge;

    if (bits & 3) {
        edge = bits & 1 ? LEFT : RIGHT;
        end->y += (other.y - end->y) * (edge - end->x) / (other.x - end->x);
        end->x = edge;
    } else {
        edge = bits & 4 ? TOP : BOTTOM;
        end->x += (other.x - end->x) * (edge - end->y) / (other.y - end->y);
        end->y = edge;
    }
}

int main(void)
{
    int driver = DETECT, mode, n;
    struct point a, b;

    initgraph(&driver, &mode, "");
    rectangle(LEFT, TOP, RIGHT, BOTTOM);
    for (n = 0; n < 20; n++) {
        a.x = rand() % 640, a.y = rand() % 480, b.x = rand() % 640, b.y = rand() % 480;
        setcolor(DARKGRAY);
        line(a.x, a.y, b.x, b.y);
        while ((code(a) | code(b)) && !(code(a) & code(b)))
            if (code(a))
                pull_in(&a, b);
            else
                pull_in(&b, a);
        setcolor(YELLOW);
        if (!code(a) && !code(b))
            line(a.x, a.y, b.x, b.y);
    }
    getch();
    closegraph();
    return 0;
}
