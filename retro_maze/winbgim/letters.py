"""Stand-ins for Windows's fonts. Each letter is as high and as wide as it was there."""

from functools import lru_cache
from itertools import pairwise, product
from operator import ne
from typing import NamedTuple

from retro_maze.bgi.fonts import font_file
from retro_maze.bgi.fonts.bitmap import CODES, Bitmap, console_glyph, default_glyph
from retro_maze.bgi.fonts.catalog import FontCatalog
from retro_maze.bgi.raster.lines import draw_line
from retro_maze.bgi.raster.page import Page, Pen

from . import constants as c

SYSTEM_FONT, SYSTEM_HEIGHT = -1, 16
BASELINE, CAPITALS = 0.8, 0.6  # of the height
INKED, STRETCH = 0.85, 3  # the most of its width that a letter fills, and that a comma is widened
LARGEST_SIDE = 512
SIZES, USER_SIZE = 10, 4  # a size of the user's is a multiple of that one
LETTERS = [chr(code) for code in range(32, 127)]  # in a row of windows-widths.bin
ROMAN_HEIGHTS = 18, 20, 23, 31, 41, 51, 62, 77, 93, 124
USUAL_HEIGHTS = 19, 21, 24, 32, 42, 53, 64, 80, 96, 128
HEIGHTS = {
    c.DEFAULT_FONT: (8, 16, 24, 32, 40, 48, 56, 64, 72, 80),
    c.TRIPLEX_FONT: ROMAN_HEIGHTS,
    c.SMALL_FONT: (5, 6, 6, 9, 12, 15, 18, 22, 27, 36),
    c.TRIPLEX_SCR_FONT: ROMAN_HEIGHTS,
}
# Letters that cannot be read once they are narrowed. A digit holds the four pixels of a row.
SLIM = {
    "f": "006CCECCCCCC0000",
    "r": "00000AECCCCC0000",
    "t": "000CCECCCCC60000",
    "/": "0022244448880000",
    "\\": "0088844442220000",
    "*": "0000A4E4A0000000",
    '"': "0055500000000000",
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
    height: int
    widths: tuple[int, ...]  # of LETTERS


@lru_cache(maxsize=64)
def _widths(row: int, scale: int = 1) -> tuple[int, ...]:
    recorded = font_file("windows-widths.bin")[row * len(LETTERS) :][: len(LETTERS)]
    return tuple(min(width * scale, LARGEST_SIDE) for width in recorded)


def system_face() -> Face:
    return Face(SYSTEM_FONT, SYSTEM_HEIGHT, _widths(0))


def face_of(font: int, size: int, user_scale: tuple[int, int]) -> Face:
    # WinBGIm's table has a row for each font, so a size above 10 is read from a later font's.
    rows_on, size = divmod(max(size, 0), SIZES + 1)
    across, down = (1, 1) if size else user_scale
    if not size and (rows_on or font == c.DEFAULT_FONT or min(across, down) <= 0):
        return system_face()
    measured, size = min(max(font + rows_on, 0), c.BOLD_FONT), size or USER_SIZE
    height = HEIGHTS.get(measured, USUAL_HEIGHTS)[size - 1] * down
    return Face(font, min(height, LARGEST_SIDE), _widths(SIZES * measured + size, across))


@lru_cache(maxsize=256)
def lettered(text: str, face: Face) -> Bitmap:
    columns = b"".join([_letter(char, face) for char in text])
    return Bitmap(len(columns) // face.height, face.height, columns)


@lru_cache(maxsize=1024)
def _letter(char: str, face: Face) -> bytes:
    """Its columns."""
    if face.font == c.DEFAULT_FONT and char in CODES:
        return _stretched(default_glyph(char, 1, 8), face.widths[0], face.height)
    if char not in LETTERS:
        glyph = console_glyph(char, SYSTEM_HEIGHT)
        return _stretched(glyph, glyph.width * face.height // SYSTEM_HEIGHT, face.height)
    width = face.widths[LETTERS.index(char)]
    return _system_letter(char, width) if face.font == SYSTEM_FONT else _stroked(char, width, face)


def _system_letter(char: str, width: int) -> bytes:
    if char in SLIM:
        columns = [bytes(int(row, 16) >> bit & 1 for row in SLIM[char]) for bit in (3, 2, 1, 0)]
    else:
        columns = _narrowed(char, width - 1)
    before = bytes(SYSTEM_HEIGHT * ((width - len(columns)) // 2))
    return (before + b"".join(columns)).ljust(width * SYSTEM_HEIGHT, b"\0")


def _narrowed(char: str, width: int) -> list[bytes]:
    """The console's letter, less the columns that differ least from their neighbours."""
    columns = [column for column in _columns(console_glyph(char, SYSTEM_HEIGHT)) if any(column)]
    while len(columns) > width:
        changes = [sum(map(ne, one, other)) for one, other in pairwise(columns)]
        middle = (len(changes) - 1) / 2
        del columns[min(range(len(changes)), key=lambda at: (changes[at], abs(at - middle)))]
    return columns


def _columns(glyph: Bitmap) -> list[bytes]:
    starts = range(0, len(glyph.columns), glyph.height)
    return [glyph.columns[start : start + glyph.height] for start in starts]


def _stretched(glyph: Bitmap, width: int, height: int) -> bytes:
    tall = [
        bytes(each[y * glyph.height // height] for y in range(height)) for each in _columns(glyph)
    ]
    return b"".join(tall[x * glyph.width // width] for x in range(width))


def _stroked(char: str, width: int, face: Face) -> bytes:
    """Each stroke is drawn several times side by side, so that the letter looks solid."""
    glyphs = _catalog.load(SHAPES.get(face.font, c.SIMPLEX_FONT)).glyphs
    up = CAPITALS * face.height / max(y for _, _, y in glyphs[ord("H")].commands)
    weight, glyph = face.height // (9 if face.font == c.BOLD_FONT else 14) or 1, glyphs[ord(char)]
    alongs = [along for _, along, _ in glyph.commands[:-1]] or [0]  # the last only moves on
    room, span = max(INKED * width - weight, 0), max(alongs) - min(alongs)
    across = min(room / span, STRETCH * up * width / face.height) if span else 0
    left = (width - weight - across * span) / 2 - across * min(alongs)
    page = Page(face.height, width)  # on its side: a row is a column
    x = y = 0
    for is_pen_down, along, rise in glyph.commands:
        to_x = round(left + along * across)
        to_y = round(BASELINE * face.height - rise * up) - weight
        for dx, dy in product(range(weight), repeat=2) if is_pen_down else ():
            draw_line(page, y + dy, x + dx, to_y + dy, to_x + dx, Pen(1))
        x, y = to_x, to_y
    return bytes(page.pixels)
