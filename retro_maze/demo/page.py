"""What a page of the tour is, and the little that all pages share."""

from collections.abc import Callable
from typing import NamedTuple

from retro_maze.bgi import *

CALLS_TOP = 388  # the picture ends here, and the calls that made it follow

is_chinese = False


class TourPage(NamedTuple):
    title: str
    draw: Callable[[], list[str]]  # returns the calls to show
    animate: Callable[[int], None] | None = None  # takes the frame's number
    take_key: Callable[[int], None] | None = None
    is_text: bool = False


def tr(english: str, chinese: str) -> str:
    return chinese if is_chinese else english


def letter_of(key: int) -> str:
    return chr(key & 0xFF).lower()


def write(x: int, y: int, text: str, color: int, size: int = 1, align: int = LEFT_TEXT) -> None:
    settextjustify(align, CENTER_TEXT)
    settextstyle(DEFAULT_FONT, HORIZ_DIR, size)
    setcolor(color)
    outtextxy(x, y, text)


def centre(y: int, text: str, color: int, size: int = 1, x: int = 320) -> None:
    write(x, y, text, color, size, CENTER_TEXT)


def paint(left: int, top: int, right: int, bottom: int, color: int) -> None:
    setfillstyle(SOLID_FILL, color)
    bar(left, top, right, bottom)
