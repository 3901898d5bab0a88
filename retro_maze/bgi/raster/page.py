"""A page of video memory, and the pen and brush that mark it."""

from functools import lru_cache
from typing import NamedTuple

WIDTH = 640
SOLID = 0xFFFF
INK = [bytes([color]) for color in range(16)]

Point = tuple[int, int]
Box = tuple[int, int, int, int]  # left, top, right, bottom, all included
Brush = tuple[bytes, ...]  # the eight rows of a fill pattern, each as wide as the screen


class Pen(NamedTuple):
    color: int
    dashes: int = SOLID
    thick: bool = False
    xor: bool = False


@lru_cache(maxsize=256)
def make_brush(pattern: bytes, color: int) -> Brush:
    """A pattern is tiled from the screen's corner, and its clear bits paint colour 0."""
    return tuple(
        bytes(color if row & 0x80 >> x else 0 for x in range(8)) * (WIDTH // 8) for row in pattern
    )


class Page:
    """One colour index a byte, row by row. Drawing stays inside the box `clip`."""

    def __init__(self, height: int) -> None:
        self.height = height
        self.pixels = bytearray(WIDTH * height)
        self.whole: Box = (0, 0, WIDTH - 1, height - 1)
        self.clip = self.whole

    def clear(self) -> None:
        self.pixels[:] = bytes(len(self.pixels))

    def plot(self, x: int, y: int, color: int) -> None:
        left, top, right, bottom = self.clip
        if left <= x <= right and top <= y <= bottom:
            self.pixels[y * WIDTH + x] = color

    def fill(self, x1: int, y1: int, x2: int, y2: int, brush: Brush) -> None:
        """Fill the box between two corners, given in any order."""
        left, top, right, bottom = self.clip
        start, stop = max(min(x1, x2), left), min(max(x1, x2), right) + 1
        if start < stop:
            pixels = self.pixels
            for y in range(max(min(y1, y2), top), min(max(y1, y2), bottom) + 1):
                pixels[y * WIDTH + start : y * WIDTH + stop] = brush[y & 7][start:stop]

    def read_block(self, left: int, top: int, width: int, height: int) -> bytes:
        """The pixels of a block that lies on the page, row by row."""
        first, pixels = top * WIDTH + left, self.pixels
        starts = range(first, first + height * WIDTH, WIDTH)
        return b"".join([pixels[start : start + width] for start in starts])

    def write_block(self, left: int, top: int, width: int, block: bytes) -> None:
        start, pixels = top * WIDTH + left, self.pixels
        for source in range(0, len(block), width):
            pixels[start : start + width] = block[source : source + width]
            start += WIDTH

    def stamp(self, left: int, top: int, width: int, mask: bytes, color: int) -> None:
        """Colour the pixels of a block where its mask holds 1, and keep those where it holds 0."""
        # As one long integer, a whole block takes part in a single bitwise operation.
        ones = int.from_bytes(mask)
        old = int.from_bytes(self.read_block(left, top, width, len(mask) // width))
        new = (old | ones * 15) ^ ones * (15 - color)
        self.write_block(left, top, width, new.to_bytes(len(mask)))


def divide(dividend: int, divisor: int) -> int:
    """C's integer division, which cuts toward zero where Python's // floors."""
    quotient = abs(dividend) // abs(divisor)
    return quotient if (dividend < 0) == (divisor < 0) else -quotient
