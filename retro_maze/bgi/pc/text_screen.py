"""The text screen: a buffer of cells, from which its picture is drawn."""

from functools import lru_cache

from .. import constants as c
from ..raster.page import Box
from .cells import BACKGROUND_BITS, BLINK_BIT, FOREGROUND_BITS, NORMAL, Cell, blank, cell_pixels
from .console import Console

WIDTH, HEIGHT = 640, 400  # in pixels, in every text mode
SIZES = {
    c.BW40: (40, 25),
    c.C40: (40, 25),
    c.BW80: (80, 25),
    c.C80: (80, 25),
    c.MONO: (80, 25),
    c.C4350: (80, 50),
}


class TextScreen(Console):
    empty_attribute = NORMAL

    def __init__(self, mode: int) -> None:
        columns, rows = SIZES[mode]
        super().__init__(columns, rows, HEIGHT // rows)
        self.mode = mode
        self.cells = [[blank(NORMAL)] * columns for _ in range(rows)]
        self.unseen: dict[int, Cell] = {}
        self.cursor_type = c._NORMALCURSOR
        self.blinks = True  # else an attribute's top bit makes its background bright

    def printing_attribute(self, ink: int) -> int:
        """A cell keeps its colours."""
        return self.cells[self.row][self.column].attribute

    def put(self, column: int, row: int, cell: Cell) -> None:
        self.cells[row][column] = cell

    def clear(self, box: Box, attribute: int) -> None:
        left, top, right, bottom = box
        for row in self.cells[top : bottom + 1]:
            row[left : right + 1] = [blank(attribute)] * (right - left + 1)

    def copy_row(self, source: int, target: int, left: int, right: int) -> None:
        self.cells[target][left : right + 1] = self.cells[source][left : right + 1]

    def holds(self, box: Box) -> bool:
        left, top, right, bottom = box
        return 0 <= left <= right < self.columns and 0 <= top <= bottom < self.rows

    def cell_at(self, place: int) -> Cell:
        """Places count along the rows, as in video memory, which goes on past the screen."""
        row, column = divmod(place, self.columns)
        if 0 <= row < self.rows:
            return self.cells[row][column]
        return self.unseen.get(place, blank(NORMAL))

    def put_at(self, place: int, cell: Cell) -> None:
        row, column = divmod(place, self.columns)
        if 0 <= row < self.rows:
            self.cells[row][column] = cell
        else:
            self.unseen[place] = cell

    def read_box(self, box: Box) -> list[Cell]:
        left, top, right, bottom = box
        return [cell for row in self.cells[top : bottom + 1] for cell in row[left : right + 1]]

    def write_box(self, box: Box, cells: list[Cell]) -> None:
        left, top, right, bottom = box
        width = right - left + 1
        for index, row in enumerate(self.cells[top : bottom + 1]):
            row[left : right + 1] = cells[index * width : (index + 1) * width]

    def pixels(self, blink_is_lit: bool = True) -> bytes:
        look = self.cell_height, self.blinks, blink_is_lit
        return b"".join([_row_pixels(tuple(row), *look) for row in self.cells])


@lru_cache(maxsize=256)  # from one frame to the next, most rows stay as they are
def _row_pixels(cells: tuple[Cell, ...], height: int, blinks: bool, blink_is_lit: bool) -> bytes:
    glyphs = []
    for cell in cells:
        ink = cell.attribute & FOREGROUND_BITS
        paper = (cell.attribute & BACKGROUND_BITS if blinks else cell.attribute) >> 4
        is_hidden = blinks and cell.attribute & BLINK_BIT and not blink_is_lit
        glyphs.append(cell_pixels(cell, height, paper if is_hidden else ink, paper))
    pixels = b"".join([glyph[y] for y in range(height) for glyph in glyphs])
    if len(pixels) == WIDTH * height:
        return pixels
    doubled = bytearray(2 * len(pixels))  # with 40 columns, every pixel is two wide
    doubled[0::2] = doubled[1::2] = pixels
    return bytes(doubled)
