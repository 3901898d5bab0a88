"""The pages of lines, bars and polygons."""

from math import cos, pi, sin

from retro_maze.bgi import *

from .page import centre, write

LINE_STYLES = "SOLID_LINE", "DOTTED_LINE", "CENTER_LINE", "DASHED_LINE", "USERBIT_LINE"
FILL_STYLES = (
    "EMPTY SOLID LINE LTSLASH SLASH BKSLASH LTBKSLASH HATCH XHATCH INTERLEAVE WIDE_DOT CLOSE_DOT "
    "USER"
)
HEART = 0x00, 0x6C, 0xFE, 0xFE, 0x7C, 0x38, 0x10, 0x00


def draw_lines() -> list[str]:
    for n in range(1, 180):  # each point of a circle joined to its double makes a cardioid
        angle = 2 * pi * n / 180
        setcolor((LIGHTMAGENTA, LIGHTBLUE, LIGHTCYAN)[min(n, 180 - n) // 31])
        moveto(190 + 170 * sin(angle), 206 + 170 * cos(angle))
        lineto(190 + 170 * sin(2 * angle), 206 + 170 * cos(2 * angle))
    for style, name in enumerate(LINE_STYLES):
        y = 56 + 66 * style
        write(400, y, name, LIGHTGRAY)
        setcolor(LIGHTGREEN + style)
        for offset, thickness in (16, NORM_WIDTH), (30, THICK_WIDTH):
            setlinestyle(style, 0x1FF5, thickness)
            line(400, y + offset, 620, y + offset)
    return [
        "moveto(190 + 170 * sin(a), 206 + 170 * cos(a))",
        "lineto(190 + 170 * sin(2 * a), 206 + 170 * cos(2 * a))",
        "setlinestyle(USERBIT_LINE, 0x1FF5, THICK_WIDTH)",
        "line(400, y, 620, y)",
    ]


def draw_bars() -> list[str]:
    for style, name in enumerate(FILL_STYLES.split()):
        left, top = 14 + 47 * style, 180 - 9 * style - (36 if style % 3 == 1 else 0)
        setcolor(WHITE)
        if style == USER_FILL:
            setfillpattern(HEART, LIGHTRED)
        else:
            setfillstyle(style, LIGHTBLUE + (style + 3) % 6)
        bar3d(left, top, left + 32, 288, 10, 1)
        setcolor(LIGHTGRAY)
        settextstyle(DEFAULT_FONT, VERT_DIR, 1)
        settextjustify(CENTER_TEXT, TOP_TEXT)
        outtextxy(left + 16, 296, name)
    return [
        "setfillpattern([0x00, 0x6C, 0xFE, 0xFE, 0x7C, 0x38, 0x10, 0x00], LIGHTRED)",
        "setfillstyle(XHATCH_FILL, YELLOW)",
        "bar3d(left, top, right, bottom, 10, 1)",
    ]


def draw_polygons() -> list[str]:
    for points, step, radius, color in (12, 5, 160, LIGHTBLUE), (5, 2, 38, YELLOW):
        corners = []
        for n in range(points):
            angle = 2 * pi * n * step / points
            corners += [170 + radius * sin(angle), 206 - radius * cos(angle)]
        setcolor(WHITE)
        setfillstyle(SOLID_FILL, color)
        fillpoly(points, corners)
    for n in range(6):
        circle(480 + 70 * cos(n * pi / 3), 206 + 70 * sin(n * pi / 3), 70)
    for n in range(6):
        for turn, distance, style in (0, 110, XHATCH_FILL), (0.5, 80, SOLID_FILL):
            angle = (n + turn) * pi / 3
            setfillstyle(style, LIGHTBLUE + n)
            floodfill(480 + distance * cos(angle), 206 + distance * sin(angle), WHITE)
    centre(376, "fillpoly", LIGHTGRAY, 1, 170)
    centre(376, "floodfill", LIGHTGRAY, 1, 480)
    return [
        "fillpoly(12, corners)",
        "circle(x, y, 70)",
        "setfillstyle(XHATCH_FILL, LIGHTGREEN)",
        "floodfill(x, y, WHITE)",
    ]
