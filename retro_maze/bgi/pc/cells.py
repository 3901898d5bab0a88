"""A cell of the text screen, and its pixels."""

from functools import lru_cache
from typing import NamedTuple

from ..fonts.bitmap import CODES, UNKNOWN, console_glyph, is_chinese, plain_sign

CELL_WIDTH = 8
# An attribute's bits: blink, three of background, four of foreground.
BLINK_BIT, BACKGROUND_BITS, FOREGROUND_BITS, BRIGHT_BIT = 0x80, 0x70, 0x0F, 0x08
NORMAL = 0x07  # light grey on black


class Cell(NamedTuple):
    """A Chinese character takes two cells, whose codes are its two bytes in GB 2312."""

    code: int
    attribute: int
    hanzi: str = ""
    half: int = 0


def blank(attribute: int) -> Cell:
    return Cell(ord(" "), attribute)


def cells_of(char: str, attribute: int) -> list[Cell]:
    if is_chinese(char):
        codes = plain_sign(char).encode("gb2312")
        return [Cell(code, attribute, char, half) for half, code in enumerate(codes)]
    return [Cell(CODES.get(char, CODES[UNKNOWN]), attribute)]


@lru_cache(maxsize=4096)
def cell_pixels(cell: Cell, height: int, ink: int, paper: int) -> tuple[bytes, ...]:
    """The cell's rows of colour indexes, from the top."""
    glyph = console_glyph(cell.hanzi or bytes([cell.code]).decode("cp437"), height)
    pixels = glyph.rows().translate(bytes.maketrans(b"\0\1", bytes([paper, ink])))
    starts = range(CELL_WIDTH * cell.half, len(pixels), glyph.width)
    return tuple(pixels[start : start + CELL_WIDTH] for start in starts)
