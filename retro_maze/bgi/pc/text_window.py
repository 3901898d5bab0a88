"""What conio.h remembers, and its way of writing: in colour, inside a window."""

from .cells import NORMAL, cells_of
from .console import Console
from .text_screen import TextScreen


class TextWindow:
    """It never learns of initgraph, and so takes any screen for the text screen."""

    def __init__(self, text: TextScreen) -> None:
        self.box = text.whole
        self.attribute = NORMAL
        self.directvideo = True
        self.wscroll = 1  # the rows to go down after the last column

    def write(self, text: str, console: Console, memory: Console) -> None:
        """The cursor is the console's, and the cells go to `memory`, which may be out of sight."""
        left, _, right, _ = self.box
        for char in text:
            if char == "\n":
                self._go_down(1, console, memory)
            elif char == "\r":
                console.column = left
            elif char == "\b":
                console.column -= console.column > left
            elif char != "\a":
                cells = cells_of(char, self.attribute)
                if left < console.column == right and len(cells) > 1:
                    cells = cells_of(" ", self.attribute) + cells  # never part a Chinese character
                for cell in cells:
                    if console.column < memory.columns and console.row < memory.rows:
                        memory.put(console.column, console.row, cell)
                    console.column += 1
                    if console.column > right:
                        console.column = left
                        self._go_down(self.wscroll, console, memory)

    def _go_down(self, rows: int, console: Console, memory: Console) -> None:
        row = console.row + rows  # The cursor must not leave the screen: a frame may be shown now.
        if row > self.box[3]:
            memory.scroll_up(self.box_on(memory), self.attribute)
            row -= 1
        console.row = min(row, console.rows - 1)

    def box_on(self, console: Console) -> tuple[int, int, int, int]:
        """The window, cut to a screen that may have fewer rows than the one that it was set on."""
        left, top, right, bottom = self.box
        last_column, last_row = console.whole[2:]
        return (
            min(left, last_column),
            min(top, last_row),
            min(right, last_column),
            min(bottom, last_row),
        )
