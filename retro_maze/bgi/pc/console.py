"""What the BIOS could do on either kind of screen: keep a cursor, put a cell, scroll, and print."""

from abc import ABC, abstractmethod

from ..constants import WHITE
from ..raster.page import Box
from .cells import Cell, cells_of

TAB_STOP = 8


class Console(ABC):
    """Columns and rows count from 0."""

    empty_attribute: int  # of the row that printing scrolls in

    def __init__(self, columns: int, rows: int, cell_height: int) -> None:
        self.columns, self.rows, self.cell_height = columns, rows, cell_height
        self.whole: Box = 0, 0, columns - 1, rows - 1
        self.column = self.row = 0

    @abstractmethod
    def put(self, column: int, row: int, cell: Cell) -> None: ...

    @abstractmethod
    def clear(self, box: Box, attribute: int) -> None: ...

    @abstractmethod
    def copy_row(self, source: int, target: int, left: int, right: int) -> None: ...

    @abstractmethod
    def printing_attribute(self, ink: int) -> int:
        """What `write` gives the cell at the cursor."""

    def scroll_up(self, box: Box, attribute: int) -> None:
        left, top, right, bottom = box
        for row in range(top, bottom):
            self.copy_row(row + 1, row, left, right)
        self.clear((left, bottom, right, bottom), attribute)

    def scroll_down(self, box: Box, attribute: int) -> None:
        left, top, right, bottom = box
        for row in range(bottom, top, -1):
            self.copy_row(row - 1, row, left, right)
        self.clear((left, top, right, top), attribute)

    def write(self, text: str, ink: int = WHITE, attribute: int | None = None) -> None:
        """As DOS printed: over the whole screen, whatever window and colours conio.h has set."""
        for char in text:
            if char == "\n":
                self._new_line()
            elif char == "\r":
                self.column = 0
            elif char == "\b":
                self.column = max(self.column - 1, 0)
            elif char == "\t":
                self.write(" " * (TAB_STOP - self.column % TAB_STOP), ink, attribute)
            elif char != "\a":
                self._print(char, self.printing_attribute(ink) if attribute is None else attribute)

    def rub_out(self) -> None:
        """Take back the last character printed, even from the end of the row above."""
        place = max(self.row * self.columns + self.column - 1, 0)
        self.row, self.column = divmod(place, self.columns)
        self.put(self.column, self.row, *cells_of(" ", self.printing_attribute(WHITE)))

    def _print(self, char: str, attribute: int) -> None:
        cells = cells_of(char, attribute)
        if self.column + len(cells) > self.columns:
            self._new_line()
        for cell in cells:
            self.put(self.column, self.row, cell)
            self.column += 1
        if self.column == self.columns:
            self._new_line()

    def _new_line(self) -> None:
        self.column = 0
        if self.row < self.rows - 1:
            self.row += 1
        else:
            self.scroll_up(self.whole, self.empty_attribute)
