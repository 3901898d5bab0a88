"""A page of video memory, and the pen and brush that mark it.

A page is one long bytearray, and the pixel (x, y) is its byte number y * width + x, here called
its place. A stretch of a row is then a slice, which Python copies far faster than it loops.
"""

from functools import lru_cache
from typing import NamedTuple

from ..bits import short

SOLID = 0xFFFF  # dashes with no gap
LEFTMOST_BIT = 0x80
INK = [bytes([color]) for color in range(256)]

Point = tuple[int, int]
Box = tuple[int, int, int, int]  # left, top, right, bottom, all included
Brush = tuple[bytes, ...]  # the eight rows of a fill pattern, each as wide as the screen


class Pen(NamedTuple):
    color: int
    dashes: int = SOLID
    thick: bool = False
    xor: bool = False


@lru_cache(maxsize=256)
def make_brush(pattern: bytes, color: int, width: int, paper: int = 0) -> Brush:
    """A pattern is tiled from the screen's corner, and its clear bits paint the paper."""
    rows = []
    for bits in pattern:
        tile = bytes(color if bits & (LEFTMOST_BIT >> x) else paper for x in range(8))
        rows.append((tile * (width // 8 + 1))[:width])
    return tuple(rows)


class Page:
    """One colour index a byte, row by row. Drawing stays inside the box `clip`."""

    memory_type: type[bytearray] = bytearray  # a debugger gives its own, which notes who draws

    def __init__(self, width: int, height: int) -> None:
        self.width, self.height = width, height
        self.pixels = self.memory_type(width * height)
        self.whole: Box = (0, 0, width - 1, height - 1)
        self.clip = self.whole

    def clear(self) -> None:
        self.pixels[:] = bytes(len(self.pixels))

    def holds(self, x: int, y: int, width: int, height: int) -> bool:
        """Whether a block lies wholly inside the clip box."""
        left, top, right, bottom = self.clip
        return left <= x and x + width - 1 <= right and top <= y and y + height - 1 <= bottom

    def plot(self, x: int, y: int, color: int) -> None:
        left, top, right, bottom = self.clip
        if left <= x <= right and top <= y <= bottom:
            self.pixels[y * self.width + x] = color

    def fill(self, x1: int, y1: int, x2: int, y2: int, brush: Brush) -> None:
        """Fill the box between two corners, given in any order."""
        left, top, right, bottom = self.clip
        start, stop = max(min(x1, x2), left), min(max(x1, x2), right) + 1
        if start < stop:
            pixels, width = self.pixels, self.width
            for y in range(max(min(y1, y2), top), min(max(y1, y2), bottom) + 1):
                pixels[y * width + start : y * width + stop] = brush[y % 8][start:stop]

    def fill_row(self, y: int, x1: int, x2: int, brush: Brush) -> None:
        """Fill from x1 on to x2, in a row that is known to be inside the clip box."""
        start, stop = max(x1, self.clip[0]), min(x2, self.clip[2]) + 1
        if start < stop:
            self.pixels[y * self.width + start : y * self.width + stop] = brush[y % 8][start:stop]

    def read_block(self, left: int, top: int, width: int, height: int) -> bytes:
        """The pixels of a block that lies on the page, row by row."""
        first, pixels = top * self.width + left, self.pixels
        starts = range(first, first + height * self.width, self.width)
        return b"".join([pixels[start : start + width] for start in starts])

    def write_block(self, left: int, top: int, width: int, block: bytes) -> None:
        start, pixels = top * self.width + left, self.pixels
        for source in range(0, len(block), width):
            pixels[start : start + width] = block[source : source + width]
            start += self.width

    def stamp(self, left: int, top: int, width: int, mask: bytes, color: int) -> None:
        """Colour the pixels of a block where its mask holds 1, and keep those where it holds 0."""
        # As one long integer, a whole block takes part in a single bitwise operation.
        ones = int.from_bytes(mask)  # 1 in each masked byte, so ones * n has n in each
        old = int.from_bytes(self.read_block(left, top, width, len(mask) // width))
        cleared = old & ~(ones * 0xFF)
        new = cleared | ones * color
        self.write_block(left, top, width, new.to_bytes(len(mask)))


def divide(dividend: int, divisor: int) -> int:
    """C's integer division, which cuts toward zero where Python's // floors."""
    quotient = abs(dividend) // abs(divisor)
    return quotient if (dividend < 0) == (divisor < 0) else -quotient


def unsigned(number: int) -> int:
    """An int as 16 bits read without a sign: -1 is 65535."""
    return number & 0xFFFF


def signed(number: int) -> int:
    """An int as 16 bits read with a sign: 65535 is -1."""
    return short(number)
