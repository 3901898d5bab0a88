"""The BIOS's teletype on a graphics screen: white on black, 80 columns, scrolling."""

from ..fonts.bitmap import console_glyph
from .page import WIDTH, Page

COLUMNS = 80
CELL_HEIGHTS = {200: 8, 350: 14, 480: 16}
WHITE_ON_BLACK = bytes.maketrans(b"\1", b"\x0f")


class Console:
    """The cursor counts from 0. Viewports and colours mean nothing here."""

    def __init__(self, page: Page) -> None:
        self.page = page
        self.cell_height = CELL_HEIGHTS[page.height]
        self.rows = page.height // self.cell_height
        self.column = self.row = 0

    def write(self, text: str) -> None:
        for char in text:
            if char == "\n":
                self._new_line()
            elif char == "\r":
                self.column = 0
            elif char == "\b":
                self.column = max(self.column - 1, 0)
            elif char == "\t":
                self.write(" " * (8 - self.column % 8))
            elif char != "\a":
                self._print(char)

    def _print(self, char: str) -> None:
        glyph = console_glyph(char, self.cell_height)
        cells = glyph.width // 8
        if self.column + cells > COLUMNS:
            self._new_line()
        block = glyph.rows().translate(WHITE_ON_BLACK)
        self.page.write_block(8 * self.column, self.cell_height * self.row, glyph.width, block)
        self.column += cells
        if self.column == COLUMNS:
            self._new_line()

    def _new_line(self) -> None:
        self.column = 0
        if self.row < self.rows - 1:
            self.row += 1
        else:
            line = WIDTH * self.cell_height
            self.page.pixels[:] = self.page.pixels[line:] + bytes(line)
