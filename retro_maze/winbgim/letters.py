"""Stand-ins for Windows's fonts. A text is as high as it was there, and about as wide."""

from functools import lru_cache
from itertools import product
from string import ascii_letters, ascii_lowercase
from typing import NamedTuple

from retro_maze.bgi.fonts.bitmap import CODES, Bitmap, console_glyph, default_glyph
from retro_maze.bgi.fonts.catalog import FontCatalog
from retro_maze.bgi.raster.lines import draw_line
from retro_maze.bgi.raster.page import Page, Pen

from . import constants as c

SYSTEM_FONT, SYSTEM_HEIGHT, SYSTEM_SPACE = -1, 16, 4
BASELINE, CAPITALS = 0.8, 0.64  # of the height
LARGEST_SIDE = 512
# The width and the height of a letter, by size from 1.
ROMAN = (13, 18), (14, 20), (16, 23), (22, 31), (29, 41), (36, 51), (44, 62), (55, 77), (66, 93), (88, 124)  # fmt: skip  # noqa: E501
SMALL = (3, 5), (4, 6), (4, 6), (6, 9), (8, 12), (10, 15), (12, 18), (15, 22), (18, 27), (24, 36)
USUAL = (11, 19), (12, 21), (14, 24), (19, 32), (25, 42), (31, 53), (38, 64), (47, 80), (57, 96), (76, 128)  # fmt: skip  # noqa: E501
SIZES = {
    c.DEFAULT_FONT: tuple((8 * size, 8 * size) for size in range(1, 11)),
    c.TRIPLEX_FONT: ROMAN,
    c.SMALL_FONT: SMALL,
    c.GOTHIC_FONT: tuple((wide, high) for (wide, _), (_, high) in zip(ROMAN, USUAL, strict=True)),
    c.TRIPLEX_SCR_FONT: ROMAN,
}
# Windows had plain letters under most of these names.
SHAPES = {
    c.TRIPLEX_FONT: c.COMPLEX_FONT,
    c.SCRIPT_FONT: c.SCRIPT_FONT,
    c.EUROPEAN_FONT: c.COMPLEX_FONT,
}
_catalog = FontCatalog()


class Face(NamedTuple):
    font: int
    width: int  # of a usual letter
    height: int


SYSTEM = Face(SYSTEM_FONT, SYSTEM_HEIGHT // 2, SYSTEM_HEIGHT)


def face_of(font: int, size: int, user_scale: tuple[int, int]) -> Face:
    # WinBGIm's table has a row for each font, so a size above 10 is read from a later font's.
    rows_on, size = divmod(max(size, 0), len(USUAL) + 1)
    if rows_on and not size:
        return SYSTEM
    width, height = SIZES.get(font + rows_on, USUAL)[size - 1 if size else 3]
    if size <= 0:
        width, height = width * user_scale[0], height * user_scale[1]
    if size <= 0 and (font == c.DEFAULT_FONT or not (width > 0 and height > 0)):
        return SYSTEM
    return Face(font, min(width, LARGEST_SIDE), min(height, LARGEST_SIDE))


@lru_cache(maxsize=256)
def lettered(text: str, face: Face) -> Bitmap:
    columns = b"".join([_letter(char, face) for char in text])
    return Bitmap(len(columns) // face.height, face.height, columns)


@lru_cache(maxsize=1024)
def _letter(char: str, face: Face) -> bytes:
    """Its columns."""
    if face.font == SYSTEM_FONT and char.isascii():
        glyph = console_glyph(char, SYSTEM_HEIGHT)
        inked = [column for column in _columns(glyph) if any(column)]
        return b"".join(inked) + bytes(SYSTEM_HEIGHT * (1 if inked else SYSTEM_SPACE))
    if face.font == c.DEFAULT_FONT and char in CODES:
        return _stretched(default_glyph(char, 1, 8), face.width, face.height)
    if not (char.isascii() and char.isprintable()):
        glyph = console_glyph(char, SYSTEM_HEIGHT)
        return _stretched(glyph, glyph.width * face.height // SYSTEM_HEIGHT, face.height)
    return _stroked(char, face)


def _columns(glyph: Bitmap) -> list[bytes]:
    starts = range(0, len(glyph.columns), glyph.height)
    return [glyph.columns[start : start + glyph.height] for start in starts]


def _stretched(glyph: Bitmap, width: int, height: int) -> bytes:
    tall = [
        bytes(each[y * glyph.height // height] for y in range(height)) for each in _columns(glyph)
    ]
    return b"".join(tall[x * glyph.width // width] for x in range(width))


def _stroked(char: str, face: Face) -> bytes:
    """Each stroke is drawn several times side by side, so that the letter looks solid."""
    glyphs = _catalog.load(SHAPES.get(face.font, c.SIMPLEX_FONT)).glyphs
    usual = ascii_letters + ascii_lowercase * 2
    across = face.width * len(usual) / sum(glyphs[ord(each)].width for each in usual) * 0.9
    up = CAPITALS * face.height / max(y for _, _, y in glyphs[ord("H")].commands)
    weight, glyph = face.height // (9 if face.font == c.BOLD_FONT else 14) or 1, glyphs[ord(char)]
    page = Page(face.height, max(round(glyph.width * across), 1))  # on its side: a row is a column
    x = y = 0
    for is_pen_down, along, rise in glyph.commands:
        to_x, to_y = round(along * across), round(BASELINE * face.height - rise * up) - weight
        for dx, dy in product(range(weight), repeat=2) if is_pen_down else ():
            draw_line(page, y + dy, x + dx, to_y + dy, to_x + dx, Pen(1))
        x, y = to_x, to_y
    return bytes(page.pixels)
