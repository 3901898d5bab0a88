"""Which line of the program drew each pixel."""

import sys
from array import array
from collections import Counter
from collections.abc import Callable
from math import dist
from types import FrameType
from typing import Any, ClassVar

from retro_maze.bgi.machine import machine
from retro_maze.c.calls import FILE_NAME

_store = bytearray.__setitem__


class SignedPixels(bytearray):
    """A page's memory that keeps, for each pixel, the line of the Python that last changed it."""

    after_store: ClassVar[Callable[[bool], None] | None] = None  # is told if it was one pixel

    def __init__(self, size: int) -> None:
        super().__init__(size)
        self.authors = array("I", bytes(4 * size))

    def __setitem__(self, place: Any, value: Any) -> None:
        old = self[place]
        if old == value:
            return
        _store(self, place, value)
        frame: FrameType | None = sys._getframe(1)
        while frame and frame.f_code.co_filename != FILE_NAME:
            frame = frame.f_back
        line = frame.f_lineno if frame else 0
        if is_one := type(place) is int:
            self.authors[place] = line
        elif value.count(value[0]) == len(value):
            self.authors[place] = array("I", [line]) * len(value)
        else:  # such as a row of a text, which leaves the pixels between its strokes alone
            kept = zip(old, value, self.authors[place], strict=True)
            self.authors[place] = array("I", [was if a == b else line for a, b, was in kept])
        if SignedPixels.after_store:
            SignedPixels.after_store(is_one)


def nearest_author(x: int, y: int, reach: int = 0) -> tuple[int, int, int]:
    """The nearest pixel of the picture on show that stands out, and its line or 0."""
    screen = machine.display or machine.graphics_on_show()
    page = getattr(screen, "visual_page", None)
    if page is None or not isinstance(page.pixels, SignedPixels):
        return x, y, 0
    shown = machine.picture()  # in which a small mode's pixels are larger
    x = min(max(x * page.width // shown.width, 0), page.width - 1)
    y = min(max(y * page.height // shown.height, 0), page.height - 1)
    columns = range(max(x - reach, 0), min(x + reach + 1, page.width))
    rows = range(max(y - reach, 0), min(y + reach + 1, page.height))
    lines = {(a, b): page.pixels.authors[b * page.width + a] for a in columns for b in rows}
    paper = Counter(lines.values()).most_common(1)[0][0]
    near = min(lines, key=lambda at: (lines[at] in (0, paper), dist(at, (x, y))))
    return *near, lines[near]
