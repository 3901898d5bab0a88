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
enum { VK_LEFT = 0x4B00, VK_UP = 0x4800, VK_RIGHT = 0x4D00, VK_DOWN = 0x5000 };
enum { GO_LEFT, GO_UP, GO_RIGHT, GO_DOWN };

/* For walking: what each way adds to x and to y, and its key. */
int dx[4] = {-1, 0, 1, 0};
int dy[4] = {0, -1, 0, 1};
int arrow[4] = {VK_LEFT, VK_UP, VK_RIGHT, VK_DOWN};

char maze[HEIGHT][WIDTH]; /* 0 shut, 1 open down, 2 open right, 3 both */
char mark[HEIGHT][WIDTH];
int ways[4];
int cells[WIDTH * HEIGHT]; /* each as y * WIDTH + x */

/* Outside the maze there is no cell to mark. */
int is_unmarked(int x, int y) {
    return x >= 0 && x < WIDTH && y >= 0 && y < HEIGHT && !mark[y][x];
}
/* Lists in ways[] the unmarked neighbours, and counts them. */
int list_unmarked(int x, int y) {
    int n = 0;
    if (is_unmarked(x - 1, y))
        ways[n++] = GO_LEFT;
    if (is_unmarked(x, y - 1))
        ways[n++] = GO_UP;
    if (is_unmarked(x + 1, y))
        ways[n++] = GO_RIGHT;
    if (is_unmarked(x, y + 1))
        ways[n++] = GO_DOWN;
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
    /* Step 1: pick any cell as the current cell. */
    x = rand() % WIDTH;
    y = rand() % HEIGHT;
    while (1) {
        /* Step 2: mark the current cell. */
        mark[y][x] = 1;
        /* Step 3: if it is extendable, pick a new cell. There are four cases. */
        if ((n = list_unmarked(x, y)) != 0) {
            way = ways[rand() % n];
            if (way == GO_LEFT) { /* 1. The new cell opens right. */
                maze[y][x - 1] = 2;
                x--;
            } else if (way == GO_UP) { /* 2. The new cell opens down. */
                maze[y - 1][x] = 1;
                y--;
            } else if (way == GO_RIGHT) { /* 3. If not 0, it was open down: now both. */
                maze[y][x] = maze[y][x] ? 3 : 2;
                x++;
            } else { /* 4. If not 0, it was open right: now both. */
                maze[y][x] = maze[y][x] ? 3 : 1;
                y++;
            }
        /* If it is not, pick one of all the extendable cells. With none, stop. */
        } else if ((n = list_extendable()) != 0) {
            cell = cells[rand() % n];
            x = cell % WIDTH, y = cell / WIDTH;
        } else
            return;
    }
}
int is_open(int x, int y, int way) {
    if (way == GO_LEFT)
        return x > 0 && maze[y][x - 1] & OPEN_RIGHT;
    if (way == GO_UP)
        return y > 0 && maze[y - 1][x] & OPEN_DOWN;
    return maze[y][x] & (way == GO_RIGHT ? OPEN_RIGHT : OPEN_DOWN);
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
