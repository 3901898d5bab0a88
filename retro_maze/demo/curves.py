"""The pages of curves and of viewports."""

from itertools import pairwise

from retro_maze.bgi import *

from .page import centre


def draw_curves() -> list[str]:
    setlinestyle(SOLID_LINE, 0, THICK_WIDTH)
    for n, color in enumerate((LIGHTRED, YELLOW, LIGHTGREEN, LIGHTCYAN, LIGHTBLUE, LIGHTMAGENTA)):
        setcolor(color)
        for radius in range(140 - 12 * n, 131 - 12 * n, -4):
            arc(160, 180, 0, 180, radius)
    setlinestyle(SOLID_LINE, 0, NORM_WIDTH)
    setcolor(LIGHTCYAN)
    for radius in range(0, 86, 17):
        ellipse(160, 288, 0, 360, radius, 85)
        ellipse(160, 288, 0, 360, 85, radius)
    setcolor(WHITE)
    for n, (start, end) in enumerate(pairwise((0, 70, 130, 215, 290, 360))):
        setfillstyle((SOLID_FILL, SLASH_FILL, INTERLEAVE_FILL, HATCH_FILL, XHATCH_FILL)[n], 10 + n)
        pieslice(470, 130, start, end, 92)
    setcolor(YELLOW)
    setfillstyle(SOLID_FILL, YELLOW)
    sector(400, 304, 30, 330, 60, 52)
    for x in range(462, 620, 48):
        setfillstyle(SOLID_FILL, LIGHTRED)
        fillellipse(x, 304, 14, 9)
    return [
        "arc(160, 180, 0, 180, radius)",
        "ellipse(160, 288, 0, 360, radius, 85)",
        "pieslice(470, 130, 70, 130, 92)",
        "sector(400, 304, 30, 330, 60, 52); fillellipse(x, 304, 14, 9)",
    ]


def draw_viewports() -> list[str]:
    for left, clip in (70, 1), (390, 0):
        setviewport(left, 116, left + 180, 296, clip)
        setfillstyle(CLOSE_DOT_FILL, BLUE)
        bar(0, 0, 180, 180)
        for n in range(30):
            setcolor(LIGHTBLUE + n // 5)
            circle(90, 90, 5 * n + 2)
        setcolor(WHITE)
        rectangle(0, 0, 180, 180)
        setviewport(0, 0, getmaxx(), getmaxy(), 1)
        centre(372, f"clip = {clip}", YELLOW, 2, left + 90)
    return [
        "setviewport(70, 116, 250, 296, clip)",
        "circle(90, 90, radius)    # counted from the viewport's corner",
        "rectangle(0, 0, 180, 180)",
    ]
