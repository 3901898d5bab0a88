"""Maze Adventure, bare: build, draw, walk, solve.

A reconstruction: the algorithm is Chen Chang's, but his source is lost.
maze.c is the same program, line for line.  python maze.py 7
Arrows walk, Space shows the path, Esc leaves.
"""

import sys

from retro_maze.bgi import *

WIDTH, HEIGHT, SIZE, LEFT, TOP = 30, 26, 16, 80, 24
OPEN_DOWN, OPEN_RIGHT = 1, 2
VK_ESC, VK_SPACE = 0x011B, 0x3920
VK_LEFT, VK_UP, VK_RIGHT, VK_DOWN = 0x4B00, 0x4800, 0x4D00, 0x5000
GO_LEFT, GO_UP, GO_RIGHT, GO_DOWN = range(4)

# For walking: what each way adds to x and to y, and its key.
dx = [-1, 0, 1, 0]
dy = [0, -1, 0, 1]
arrow = [VK_LEFT, VK_UP, VK_RIGHT, VK_DOWN]

maze = [[0] * WIDTH for _ in range(HEIGHT)]  # 0 shut, 1 open down, 2 open right, 3 both
mark = [[0] * WIDTH for _ in range(HEIGHT)]
ways = [0] * 4
cells = [0] * (WIDTH * HEIGHT)  # each as y * WIDTH + x


def is_unmarked(x: int, y: int) -> int:
    return x >= 0 and x < WIDTH and y >= 0 and y < HEIGHT and not mark[y][x]


def list_unmarked(x: int, y: int) -> int:
    """Lists in ways[] the unmarked neighbours, and counts them."""
    n = 0
    if is_unmarked(x - 1, y):
        ways[n], n = GO_LEFT, n + 1
    if is_unmarked(x, y - 1):
        ways[n], n = GO_UP, n + 1
    if is_unmarked(x + 1, y):
        ways[n], n = GO_RIGHT, n + 1
    if is_unmarked(x, y + 1):
        ways[n], n = GO_DOWN, n + 1
    return n


def list_extendable() -> int:
    """Lists in cells[] the extendable cells, and counts them."""
    n = 0
    for y in range(HEIGHT):
        for x in range(WIDTH):
            if mark[y][x] and list_unmarked(x, y):
                cells[n], n = y * WIDTH + x, n + 1
    return n


def build() -> None:
    """rand() % n is written out, because Turbo C++ 3.0's random(n) scales instead."""
    # Step 1: pick any cell as the current cell.
    x = rand() % WIDTH
    y = rand() % HEIGHT
    while True:
        # Step 2: mark the current cell.
        mark[y][x] = 1
        # Step 3: if it is extendable, pick a new cell. There are four cases.
        if (n := list_unmarked(x, y)) != 0:
            way = ways[rand() % n]
            if way == GO_LEFT:  # 1. The new cell opens right.
                maze[y][x - 1] = 2
                x -= 1
            elif way == GO_UP:  # 2. The new cell opens down.
                maze[y - 1][x] = 1
                y -= 1
            elif way == GO_RIGHT:  # 3. If not 0, it was open down: now both.
                maze[y][x] = 3 if maze[y][x] else 2
                x += 1
            else:  # 4. If not 0, it was open right: now both.
                maze[y][x] = 3 if maze[y][x] else 1
                y += 1

        # If it is not, pick one of all the extendable cells. With none, stop.
        elif (n := list_extendable()) != 0:
            cell = cells[rand() % n]
            x, y = cell % WIDTH, cell // WIDTH
        else:
            return


def is_open(x: int, y: int, way: int) -> int:
    if way == GO_LEFT:
        return x > 0 and maze[y][x - 1] & OPEN_RIGHT
    if way == GO_UP:
        return y > 0 and maze[y - 1][x] & OPEN_DOWN
    return maze[y][x] & (OPEN_RIGHT if way == GO_RIGHT else OPEN_DOWN)


def draw_block(x: int, y: int, margin: int, color: int) -> None:
    left, top = LEFT + x * SIZE, TOP + y * SIZE
    setfillstyle(SOLID_FILL, color)
    bar(left + margin, top + margin, left + SIZE - margin, top + SIZE - margin)


def draw_cell(x: int, y: int) -> None:
    left, top = LEFT + x * SIZE, TOP + y * SIZE
    if not maze[y][x] & OPEN_DOWN:
        line(left, top + SIZE, left + SIZE, top + SIZE)
    if not maze[y][x] & OPEN_RIGHT:
        line(left + SIZE, top, left + SIZE, top + SIZE)


def draw_maze() -> None:
    """A cell draws only its own two walls, so the frame gives the top and the left."""
    setcolor(WHITE)
    rectangle(LEFT, TOP, LEFT + WIDTH * SIZE, TOP + HEIGHT * SIZE)
    for y in range(HEIGHT):
        for x in range(WIDTH):
            draw_cell(x, y)
    draw_block(WIDTH - 1, HEIGHT - 1, 3, LIGHTRED)
    outtextxy(LEFT, 456, "Arrows:Move  Space:Solve  Esc:Exit")


def solve(x: int, y: int) -> None:
    """Follows the right-hand wall to the exit. cells[] is the path: a step back pops it."""
    cells[0], n, way = y * WIDTH + x, 1, 0
    while x != WIDTH - 1 or y != HEIGHT - 1:
        way = (way + 1) % 4
        while not is_open(x, y, way):
            way = (way + 3) % 4
        x, y = x + dx[way], y + dy[way]
        if n > 1 and cells[n - 2] == y * WIDTH + x:
            n -= 1
        else:
            cells[n], n = y * WIDTH + x, n + 1

    for i in range(1, n - 1):
        draw_block(cells[i] % WIDTH, cells[i] // WIDTH, 6, LIGHTGREEN)
        delay(10)


def walk() -> int:
    """1 when the exit is reached, and 0 for Esc."""
    x = y = 0
    draw_block(x, y, 3, YELLOW)
    while x != WIDTH - 1 or y != HEIGHT - 1:
        key = bioskey(0)
        if key == VK_ESC:
            return 0
        if key == VK_SPACE:
            solve(x, y)
        draw_block(x, y, 3, BLACK)
        for way in range(4):
            if key == arrow[way] and is_open(x, y, way):
                x, y = x + dx[way], y + dy[way]
        draw_block(x, y, 3, YELLOW)

    return 1


def main(argc: int, argv: list[str]) -> int:
    driver, mode = VGA, VGAHI
    srand(int(argv[1]) if argc > 1 and argv[1].isdecimal() else 1)
    initgraph(driver, mode, "")
    if graphresult() != grOk:
        return 1
    build()
    draw_maze()
    if walk():
        setcolor(YELLOW)
        outtextxy(LEFT + 416, 456, "You Win!")
        bioskey(0)

    closegraph()
    return 0


if __name__ == "__main__":
    sys.exit(main(len(sys.argv), sys.argv))
