"""The page of the mouse and the timer interrupt."""

from retro_maze.bgi import *

from .page import centre, paint, tr

RESET, SHOW, HIDE, STATE = range(4)
LEFT_BUTTON, RIGHT_BUTTON = 1, 2
CANVAS = 20, 104, 619, 376

ticks = 0


def ask_driver(function: int) -> REGS:
    r = REGS()
    r.x.ax = function
    int86(0x33, r, r)
    return r


def count_tick() -> None:
    global ticks
    ticks += 1


def draw_canvas() -> list[str]:
    global ticks
    hint = tr("The left button draws, and the right rubs out.", "按住左键画，按住右键擦。")
    centre(42, hint, LIGHTGRAY)
    setcolor(WHITE)
    rectangle(CANVAS[0] - 1, CANVAS[1] - 1, CANVAS[2] + 1, CANVAS[3] + 1)
    ticks = 0
    setvect(0x1C, count_tick)
    ask_driver(RESET)
    ask_driver(SHOW)
    return [
        "r = REGS(); r.x.ax = 3; int86(0x33, r, r)",
        "buttons, x, y = r.x.bx, r.x.cx, r.x.dx",
        "setvect(0x1C, count_tick)",
    ]


def follow_mouse(frame: int) -> None:
    r = ask_driver(STATE)
    paint(0, 62, 639, 90, BLACK)
    centre(76, sprintf("BX=%d CX=%3d DX=%3d  ticks=%d", r.x.bx, r.x.cx, r.x.dx, ticks), YELLOW, 2)
    if r.x.bx & (LEFT_BUTTON | RIGHT_BUTTON):
        color = LIGHTBLUE + ticks // 4 % 6 if r.x.bx & LEFT_BUTTON else BLACK
        setviewport(*CANVAS, 1)
        setcolor(color)
        setfillstyle(SOLID_FILL, color)
        fillellipse(r.x.cx - CANVAS[0], r.x.dx - CANVAS[1], 12, 12)
        setviewport(0, 0, getmaxx(), getmaxy(), 1)
