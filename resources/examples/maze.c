/* Maze Adventure, bare: build, draw, walk, solve.

   A reconstruction: the algorithm is Chen Chang's, but his source is lost.
   maze.py is the same program, line for line.  TCC MAZE.C GRAPHICS.LIB
   Arrows walk, Space shows the path, Esc leaves.
*/
#include <bios.h>
#include <dos.h>
#include <graphics.h>
#include <stdlib.h>

enum { WIDTH = 30, HEIGHT = 26, SIZE = 16, LEFT = 80, TOP = 24 };
enum { OPEN_DOWN = 1, OPEN_RIGHT = 2 };
enum { VK_ESC = 0x011B, VK_SPACE = 0x3920 };

/* The four ways: left, up, right, down. */
int dx[4] = {-1, 0, 1, 0};
int dy[4] = {0, -1, 0, 1};
int arrow[4] = {0x4B00, 0x4800, 0x4D00, 0x5000};

char maze[HEIGHT][WIDTH];
char mark[HEIGHT][WIDTH];
int ways[4];
int cells[WIDTH * HEIGHT]; /* each as y * WIDTH + x */

/* Lists in ways[] the unmarked neighbours, and counts them. */
int list_unmarked(int x, int y) {
    int way, nx, ny, n;
    n = 0;
    for (way = 0; way < 4; way++) {
        nx = x + dx[way], ny = y + dy[way];
        if (nx >= 0 && nx < WIDTH && ny >= 0 && ny < HEIGHT && !mark[ny][nx])
            ways[n++] = way;
    }
    return n;
}
/* Lists in cells[] the extendable cells, and counts them. */
int list_extendable(void) {
    int x, y, n;
    n = 0;
    for (y = 0; y < HEIGHT; y++)
        for (x = 0; x < WIDTH; x++)
            if (mark[y][x] && list_unmarked(x, y))
                cells[n++] = y * WIDTH + x;
    return n;
}
/* rand() % n is written out, because Turbo C++ 3.0's random(n) scales instead. */
void build(void) {
    int x, y, n, way, cell;
    x = rand() % WIDTH;
    y = rand() % HEIGHT;
    while (1) {
        mark[y][x] = 1;
        if ((n = list_unmarked(x, y)) != 0) {
            way = ways[rand() % n];
            if (way < 2) /* the wall is the new cell's */
                maze[y + dy[way]][x + dx[way]] = dx[way] ? OPEN_RIGHT : OPEN_DOWN;
            else
                maze[y][x] |= dx[way] ? OPEN_RIGHT : OPEN_DOWN;
            x = x + dx[way], y = y + dy[way];
        } else if ((n = list_extendable()) != 0) {
            cell = cells[rand() % n];
            x = cell % WIDTH, y = cell / WIDTH;
        } else
            return;
    }
}
int is_open(int x, int y, int way) {
    if (way < 2)
        x = x + dx[way], y = y + dy[way];
    return x >= 0 && y >= 0 && maze[y][x] & (dx[way] ? OPEN_RIGHT : OPEN_DOWN);
}

void draw_block(int x, int y, int margin, int color) {
    int left = LEFT + x * SIZE, top = TOP + y * SIZE;
    setfillstyle(SOLID_FILL, color);
    bar(left + margin, top + margin, left + SIZE - margin, top + SIZE - margin);
}

void draw_cell(int x, int y) {
    int left = LEFT + x * SIZE, top = TOP + y * SIZE;
    if (!(maze[y][x] & OPEN_DOWN))
        line(left, top + SIZE, left + SIZE, top + SIZE);
    if (!(maze[y][x] & OPEN_RIGHT))
        line(left + SIZE, top, left + SIZE, top + SIZE);
}

void draw_maze(void) {
    int x, y;
    setcolor(WHITE);
    rectangle(LEFT, TOP, LEFT + WIDTH * SIZE, TOP + HEIGHT * SIZE);
    for (y = 0; y < HEIGHT; y++)
        for (x = 0; x < WIDTH; x++)
            draw_cell(x, y);
    draw_block(WIDTH - 1, HEIGHT - 1, 3, LIGHTRED);
    outtextxy(LEFT, 456, "Arrows:Move  Space:Solve  Esc:Exit");
}
/* Follows the right-hand wall to the exit. cells[] is the path: a step back pops it. */
void solve(int x, int y) {
    int n, way, i;
    cells[0] = y * WIDTH + x, n = 1, way = 0;
    while (x != WIDTH - 1 || y != HEIGHT - 1) {
        way = (way + 1) % 4;
        while (!is_open(x, y, way))
            way = (way + 3) % 4;
        x = x + dx[way], y = y + dy[way];
        if (n > 1 && cells[n - 2] == y * WIDTH + x)
            n--;
        else
            cells[n++] = y * WIDTH + x;
    }
    for (i = 1; i < n - 1; i++) {
        draw_block(cells[i] % WIDTH, cells[i] / WIDTH, 6, LIGHTGREEN);
        delay(10);
    }
}
int walk(void) {
    int x, y, way, key;
    x = y = 0;
    draw_block(x, y, 3, YELLOW);
    while (x != WIDTH - 1 || y != HEIGHT - 1) {
        key = bioskey(0);
        if (key == VK_ESC)
            return 0;
        if (key == VK_SPACE)
            solve(x, y);
        draw_block(x, y, 3, BLACK);
        for (way = 0; way < 4; way++)
            if (key == arrow[way] && is_open(x, y, way))
                x = x + dx[way], y = y + dy[way];
        draw_block(x, y, 3, YELLOW);
    }
    return 1;
}

int main(int argc, char *argv[]) {
    int driver = VGA, mode = VGAHI;
    srand(argc > 1 ? (unsigned) atol(argv[1]) : 1);
    initgraph(&driver, &mode, "");
    if (graphresult() != grOk)
        return 1;
    build();
    draw_maze();
    if (walk()) {
        setcolor(YELLOW);
        outtextxy(LEFT + 416, 456, "You Win!");
        bioskey(0);
    }
    closegraph();
    return 0;
}
