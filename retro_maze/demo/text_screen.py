"""The page of conio.h: colours, windows and typed input."""

from retro_maze.bgi import *
from retro_maze.bgi import _NOCURSOR, _NORMALCURSOR, _setcursortype

from .page import letter_of, tr

LOG, FORM = (46, 4, 76, 10), (46, 14, 76, 18)
FRAMES_A_LINE = 12


def draw_windows() -> list[str]:
    draw_box(3, 4, 41, 18, "textattr", LIGHTGRAY)
    for background in range(8):
        gotoxy(4, 2 + background)
        for foreground in range(16):
            textattr(background << 4 | foreground)
            cprintf("%X ", foreground)
    gotoxy(4, 11)
    textattr(LIGHTGRAY)
    cputs("lowvideo  ")
    highvideo()
    cputs("highvideo  ")
    textcolor(LIGHTRED + BLINK)
    cputs("BLINK")
    gotoxy(4, 13)
    textcolor(LIGHTCYAN)
    cputs("░▒▓█ ☺☻♥♦♣♠♪ αßΣπ 迷宫探险")
    draw_box(*LOG, "window", BLUE << 4 | WHITE)
    draw_box(*FORM, "cgets", GREEN << 4 | WHITE)
    cputs(tr(" Press T to type two numbers.", " 按 T 输入两个数。"))
    return [
        "window(46, 4, 76, 10); textbackground(BLUE); clrscr()",
        'textcolor(LIGHTRED + BLINK); cputs("BLINK")',
        'a, b = sscanf(cgets(20), "%d %d")',
    ]


def draw_box(left: int, top: int, right: int, bottom: int, title: str, attribute: int) -> None:
    """A double frame around a cleared window, which it leaves set."""
    inside = right - left + 1
    textattr(attribute)
    window(left - 1, top - 1, right + 2, bottom + 1)
    cputs("╔" + f" {title} ".center(inside, "═") + "╗")
    for _ in range(top, bottom + 1):
        cputs("\r\n║" + " " * inside + "║")
    cputs("\r\n╚" + "═" * inside + "╝")
    window(left, top, right, bottom)


def scroll_log(frame: int) -> None:
    if frame % FRAMES_A_LINE == 0:
        now = gettime()
        window(*LOG)
        gotoxy(1, LOG[3] - LOG[1] + 1)
        textattr(BLUE << 4 | LIGHTGREEN + frame // FRAMES_A_LINE % 6)
        cprintf("\r\n %02d:%02d:%02d  rand() = %5d", now.ti_hour, now.ti_min, now.ti_sec, rand())


def ask_for_numbers(key: int) -> None:
    if letter_of(key) != "t":
        return
    window(*FORM)
    textattr(GREEN << 4 | WHITE)
    clrscr()
    cputs(tr(" Two numbers: ", " 两个数："))
    _setcursortype(_NORMALCURSOR)
    a, b = sscanf(cgets(14), "%d %d")
    _setcursortype(_NOCURSOR)
    textcolor(YELLOW)
    if b is None:
        cputs(tr("\r\n\n Like 6 7. T tries again.", "\r\n\n 例如 6 7。按 T 重试。"))
    else:
        cprintf("\r\n\n %d * %d = %ld", a, b, a * b)
