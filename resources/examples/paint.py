"""A small paint program: a text menu, a typed name, the mouse and a ticking clock.

paint.c is the same program, line for line.  python paint.py
The left button draws or picks a colour, the right one rubs out, and Esc leaves.
"""

import sys

from retro_maze.bgi import *

MOUSE, TIMER, ESC = 0x33, 0x1C, 27
RESET, SHOW, HIDE, STATE = 0, 1, 2, 3
SWATCH, TOP, BOTTOM = 40, 24, 459

r = REGS()
name = "nobody"
ticks = 0
old_timer = getvect(TIMER)


def on_tick() -> None:
    global ticks  # Runs 18.2 times a second. A handler must be short, and pass the tick on.
    ticks += 1
    old_timer()


def mouse(function: int) -> None:
    r.x.ax = function
    int86(MOUSE, r, r)


def draw_status(color: int, seconds: int) -> None:
    """The pointer is hidden while anything is drawn, or a PC would leave crumbs of it."""
    text = sprintf("By %s   %ld:%02ld   Esc:Menu", name, seconds // 60, seconds % 60)
    mouse(HIDE)
    setfillstyle(SOLID_FILL, BLUE)
    bar(0, BOTTOM + 1, 639, 479)
    setfillstyle(SOLID_FILL, color)
    bar(4, BOTTOM + 4, 35, 476)
    setcolor(WHITE)
    outtextxy(48, BOTTOM + 7, text)
    mouse(SHOW)


def draw_stroke(x1: int, y1: int, x2: int, y2: int, color: int) -> None:
    mouse(HIDE)
    setviewport(0, TOP, 639, BOTTOM, 1)
    setcolor(color)
    line(x1, y1 - TOP, x2, y2 - TOP)
    setviewport(0, 0, 639, 479, 1)
    mouse(SHOW)


def follow_mouse() -> None:
    last_x, last_y, color = 0, 0, YELLOW
    shown = -1
    while not kbhit() or getch() != ESC:
        mouse(STATE)
        buttons, x, y = r.x.bx, r.x.cx, r.x.dx
        if buttons & 1 and y < TOP:
            color, shown = x // SWATCH, -1
        elif buttons:
            draw_stroke(last_x, last_y, x, y, color if buttons & 1 else BLACK)
        last_x, last_y = x, y
        if ticks * 10 // 182 != shown:
            shown = ticks * 10 // 182
            draw_status(color, shown)

        delay(10)


def paint() -> None:
    driver, mode = VGA, VGAHI
    initgraph(driver, mode, "")
    if graphresult() != grOk:
        return
    for color in range(16):
        setfillstyle(SOLID_FILL, color)
        bar(color * SWATCH, 0, color * SWATCH + SWATCH - 1, TOP - 1)

    setlinestyle(SOLID_LINE, 0, THICK_WIDTH)
    mouse(RESET)
    mouse(SHOW)
    setvect(TIMER, on_tick)
    follow_mouse()
    setvect(TIMER, old_timer)
    mouse(HIDE)
    closegraph()


def menu() -> int:
    textmode(C80)
    clrscr()
    window(21, 7, 60, 17)
    textbackground(BLUE)
    clrscr()
    textcolor(YELLOW)
    cprintf("\r\n   PAINT, for %s\r\n\n", name)
    textcolor(WHITE)
    cputs("     1  Paint\r\n     2  Type your name\r\n   Esc  Exit\r\n\n   > ")
    return getch()


def main() -> int:
    global name

    while (key := menu()) != ESC:
        if key == ord("1"):
            paint()
        elif key == ord("2"):
            printf("Name: ")
            (name,) = scanf("%20s")
            fflush(stdin)

    # Leave the screen as DOS likes it.
    textmode(C80)
    clrscr()
    return 0


if __name__ == "__main__":
    sys.exit(main())
