"""The furniture of every screen: text, frames, buttons, the title bar and the line of keys."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from retro_maze.bgi import *
from retro_maze.maze.notation import FIRST_CHINESE

from ..keys import NO_KEY, VK_ESC, VK_L
from ..language import keyed, tr
from .spots import add_key, add_spot, clear_spots, words

MIDDLE = 320
TITLE_BOTTOM = 23
KEYS_TOP = 456


class Hint(NamedTuple):
    name: str
    action: str
    key: int = NO_KEY


class Notice(NamedTuple):
    text: str
    is_trouble: bool = False


def write(x: int, y: int, text: str, color: int, size: int = 1, align: int = LEFT_TEXT) -> None:
    """y is the middle of the line, since small Chinese is twice as tall as small English."""
    text = text if text.isascii() else "".join(map(drawable, text))
    setcolor(color)
    settextstyle(DEFAULT_FONT, HORIZ_DIR, size)
    settextjustify(align, CENTER_TEXT)
    outtextxy(x, y, text)
    if size > 1 and max(text, default="") >= FIRST_CHINESE:
        # Chinese strokes are one pixel wide. Printed again beside themselves, they are bold.
        outtextxy(x + 1, y, "".join(char if char >= FIRST_CHINESE else " " for char in text))


@cache
def drawable(char: str) -> str:
    """A letter that the fonts lack is a box, as wide as the letter would be."""
    return char if glyph_pixels(char) else "□" if char >= FIRST_CHINESE else "■"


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


def draw_button(x: int, y: int, label: str, is_chosen: bool, key: int) -> None:
    paint(x - 56, y - 13, x + 56, y + 12, GREEN if is_chosen else BLACK)
    setcolor(YELLOW if is_chosen else DARKGRAY)
    rectangle(x - 56, y - 13, x + 56, y + 12)
    centre(y, label, WHITE if is_chosen else LIGHTGRAY, 2, x)
    add_spot((x - 56, y - 13, x + 56, y + 12), key)


def draw_title(title: str, aside: str = "") -> None:
    paint(0, 0, 639, TITLE_BOTTOM, BLUE)
    write(8, 12, title, WHITE, 2)
    words["title"] = f"{title}  {aside}".strip()
    write(632, 12, aside or tr("迷宫探险", "Maze Adventure"), LIGHTCYAN, 1, RIGHT_TEXT)


def draw_aside(text: str) -> None:
    paint(500, 0, 639, TITLE_BOTTOM, BLUE)
    write(632, 12, text, LIGHTCYAN, 1, RIGHT_TEXT)


def draw_notice(notice: Notice, top: int = 0) -> None:
    paint(0, top, 639, top + TITLE_BOTTOM, RED if notice.is_trouble else GREEN)
    write(8, top + 12, shortened(notice.text, 624), WHITE)
    words["title"] = notice.text


def shortened(text: str, width: int) -> str:
    """At size 1, to that many pixels. It loses its middle, as a path's end matters most."""
    settextstyle(DEFAULT_FONT, HORIZ_DIR, 1)
    short, kept = text, min(len(text), width // 8)
    while textwidth(short) > width:
        kept -= 1
        short = f"{text[:12]}...{text[-kept:]}"
    return short


def draw_keys(hints: Sequence[Hint]) -> None:
    paint(0, KEYS_TOP, 639, 479, BLUE)
    settextstyle(DEFAULT_FONT, HORIZ_DIR, 1)
    hints = [hint._replace(name=keyed(f"{hint.name}:", "")) for hint in hints]
    hints = [hint for hint in hints if hint.name or hint.key]
    widths = [textwidth(hint.name + hint.action) for hint in hints]
    gap = min((640 - sum(widths)) // (len(hints) + 1), 32)
    x = (640 - sum(widths) - gap * (len(hints) - 1)) // 2
    for hint, width in zip(hints, widths, strict=True):
        write(x, 468, hint.name, YELLOW)
        write(x + width, 468, hint.action, WHITE, 1, RIGHT_TEXT)
        add_key((x - gap // 2, KEYS_TOP, x + width + gap // 2, 479), hint.key, hint.action)
        x += width + gap


def clear_screen() -> None:
    cleardevice()
    clear_spots()


def draw_page(title: str, hints: Sequence[Hint]) -> None:
    clear_screen()
    draw_title(title)
    draw_keys(hints)


def back_hint() -> Hint:
    return Hint("Esc", tr("Back", "返回"), VK_ESC)


def any_key_hint(action: str) -> Hint:
    return Hint(tr("Any key", "任意键"), action, VK_ESC)


def language_hint() -> Hint:
    return Hint("L", tr("中文", "English"), VK_L)
