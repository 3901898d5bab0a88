"""The BIOS's text on a graphics page, where a cell is only pixels and an attribute is a colour."""

from ..constants import BLACK
from ..raster.page import Box, Page
from .cells import BLINK_BIT, CELL_WIDTH, Cell, cell_pixels
from .console import Console

CELL_HEIGHTS = {200: 8, 350: 14, 480: 16}


class GraphicsConsole(Console):
    empty_attribute = BLACK

    def __init__(self, page: Page, colors: int) -> None:
        height = CELL_HEIGHTS[page.height]
        super().__init__(page.width // CELL_WIDTH, page.height // height, height)
        self.page, self.color_bits = page, colors - 1

    def printing_attribute(self, ink: int) -> int:
        return ink

    def put(self, column: int, row: int, cell: Cell) -> None:
        """On black. The bit that blinks on the text screen means XOR here."""
        left, top = CELL_WIDTH * column, self.cell_height * row
        ink = cell.attribute & self.color_bits
        block = b"".join(cell_pixels(cell, self.cell_height, ink, BLACK))
        if cell.attribute & BLINK_BIT & ~self.color_bits:
            under = self.page.read_block(left, top, CELL_WIDTH, self.cell_height)
            block = bytes(old ^ new for old, new in zip(under, block, strict=True))
        self.page.write_block(left, top, CELL_WIDTH, block)

    def clear(self, box: Box, attribute: int) -> None:
        """The foreground colour fills it, which is why clrscr turns the screen grey."""
        left, top, right, bottom = box
        width, height = CELL_WIDTH * (right - left + 1), self.cell_height * (bottom - top + 1)
        block = bytes([attribute & self.color_bits]) * (width * height)
        self.page.write_block(CELL_WIDTH * left, self.cell_height * top, width, block)

    def copy_row(self, source: int, target: int, left: int, right: int) -> None:
        x, width, height = CELL_WIDTH * left, CELL_WIDTH * (right - left + 1), self.cell_height
        block = self.page.read_block(x, height * source, width, height)
        self.page.write_block(x, height * target, width, block)
