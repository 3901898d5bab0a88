"""The pages of fonts and of text."""

from math import factorial

from retro_maze.bgi import *

from .page import write

FONT_NAMES = (
    "DEFAULT TRIPLEX SMALL SANS_SERIF GOTHIC SCRIPT SIMPLEX TRIPLEX_SCR COMPLEX EUROPEAN BOLD"
)
FONT_SIZES = {DEFAULT_FONT: 2, SMALL_FONT: 7, EUROPEAN_FONT: 1, BOLD_FONT: 1}


def draw_fonts() -> list[str]:
    for font, name in enumerate(FONT_NAMES.split()):
        y = 52 + 32 * font
        write(150, y - 8, f"{name}_FONT", LIGHTGRAY, 1, RIGHT_TEXT)
        setcolor(LIGHTGREEN + font % 6)
        settextstyle(font, HORIZ_DIR, FONT_SIZES.get(font, 4))
        settextjustify(LEFT_TEXT, BOTTOM_TEXT)
        outtextxy(170, y, "Maze Adventure 1988")
    return [
        "settextstyle(GOTHIC_FONT, HORIZ_DIR, 4)",
        "settextjustify(LEFT_TEXT, BOTTOM_TEXT)",
        'outtextxy(170, y, "Maze Adventure 1988")',
    ]


def draw_text() -> list[str]:
    settextjustify(LEFT_TEXT, TOP_TEXT)
    for y, size in (40, 1), (64, 2), (90, 4):
        setcolor(LIGHTGREEN + size)
        settextstyle(DEFAULT_FONT, HORIZ_DIR, size)
        outtextxy(90, y, "迷宫探险 Maze")
    setcolor(LIGHTCYAN)
    settextstyle(TRIPLEX_FONT, VERT_DIR, 5)
    outtextxy(8, 100, "VERT_DIR")
    setcolor(YELLOW)
    settextstyle(TRIPLEX_FONT, HORIZ_DIR, USER_CHAR_SIZE)
    setusercharsize(5, 4, 4, 1)
    outtextxy(430, 10, "Turbo C")
    for row in range(7):
        gotoxy(12, 11 + 2 * row)
        printf("%3d  %s", 32 * (row + 1), bytes(range(32 * (row + 1), 32 * (row + 2))))
        gotoxy(56, 11 + 2 * row)
        printf("%2d! = %-6ld %#06x", row + 1, factorial(row + 1), factorial(row + 1))
    return [
        'outtextxy(90, 90, "迷宫探险 Maze")',
        "settextstyle(TRIPLEX_FONT, VERT_DIR, 5); setusercharsize(5, 4, 4, 1)",
        'gotoxy(56, 11); printf("%2d! = %-6ld %#06x", n, product, product)',
    ]
