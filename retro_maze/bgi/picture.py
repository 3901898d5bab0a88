"""What a window shows, and what a screenshot holds."""

from functools import lru_cache
from typing import NamedTuple

from .modes import RGB


class Picture(NamedTuple):
    width: int
    pixels: bytes  # row by row, each an index into the colours
    colors: bytes  # red, green and blue in turn, each from 0 to 255

    @property
    def height(self) -> int:
        return len(self.pixels) // self.width

    @property
    def is_blank(self) -> bool:
        return not self.pixels.strip(self.pixels[:1])


@lru_cache(maxsize=4)
def eight_bit(palette: tuple[RGB, ...]) -> bytes:
    """The VGA's levels run from 0 to 63."""
    return bytes(level << 2 | level >> 4 for color in palette for level in color)
