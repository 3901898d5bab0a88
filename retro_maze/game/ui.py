"""The furniture of every screen: text, frames, the title bar and the line of keys."""

from collections.abc import Iterable

from retro_maze.bgi import *

from .language import tr

MIDDLE = 320
TITLE_BOTTOM = 23
KEYS_TOP = 456

KeyHint = tuple[str, str]


def write(x: int, y: int, text: str, color: int, size: int = 1, align: int = LEFT_TEXT) -> None:
    """y is the middle of the line, since small Chinese is twice as tall as small English."""
    setcolor(color)
    settextstyle(DEFAULT_FONT, HORIZ_DIR, size)
    settextjustify(align, CENTER_TEXT)
    outtextxy(x, y, text)


def centre(y: int, text: str, color: int, size: int = 1, x: int = MIDDLE) -> None:
    write(x, y, text, color, size, CENTER_TEXT)


def overprint(x: int, y: int, text: str, size: int) -> None:
    centre(y, text, RED, size, x)
    centre(y + 2, text, YELLOW, size, x + 2)


def paint(left: int, top: int, right: int, bottom: int, color: int, fill: int = SOLID_FILL) -> None:
    setfillstyle(fill, color)
    bar(left, top, right, bottom)


def draw_frames(left: int, top: int, right: int, bottom: int) -> None:
    paint(left, top, right, bottom, BLACK)
    setcolor(WHITE)
    rectangle(left, top, right, bottom)
    rectangle(left + 5, top + 5, right - 5, bottom - 5)


def draw_title(title: str, messages: Iterable[str] = ()) -> None:
    """The first message, if there is one, takes the title's place."""
    message = next(iter(messages), "")
    paint(0, 0, 639, TITLE_BOTTOM, RED if message else BLUE)
    if message:
        write(8, 12, message, WHITE)
    else:
        write(8, 12, title, WHITE, 2)
        write(632, 12, tr("迷宫探险", "Maze Adventure"), LIGHTCYAN, 1, RIGHT_TEXT)


def draw_keys(hints: list[KeyHint]) -> None:
    paint(0, KEYS_TOP, 639, 479, BLUE)
    settextstyle(DEFAULT_FONT, HORIZ_DIR, 1)
    widths = [textwidth(f"{key}:{action}") for key, action in hints]
    gap = min((640 - sum(widths)) // (len(hints) + 1), 32)
    x = (640 - sum(widths) - gap * (len(hints) - 1)) // 2
    for (key, action), width in zip(hints, widths, strict=True):
        write(x, 468, f"{key}:", YELLOW)
        write(x + width, 468, action, WHITE, 1, RIGHT_TEXT)
        x += width + gap


def draw_page(title: str, hints: list[KeyHint]) -> None:
    cleardevice()
    draw_title(title)
    draw_keys(hints)


def back_hint() -> KeyHint:
    return "Esc", tr("Back", "返回")


def language_hint() -> KeyHint:
    return "L", tr("中文", "English")
