"""All that WinBGIm remembers of a window. Only the current one is on show."""

from typing import NamedTuple

from retro_maze.bgi.bits import int32
from retro_maze.bgi.machine import machine
from retro_maze.bgi.pc.monitor import with_arrow
from retro_maze.bgi.picture import Picture
from retro_maze.bgi.raster.page import Brush, Page, Point, make_brush
from retro_maze.bgi.structs import (
    arccoordstype,
    fillsettingstype,
    linesettingstype,
    textsettingstype,
    viewporttype,
)

from . import constants as c
from .colors import Palette
from .inbox import Inbox

PAGES = 4
SOLID = b"\xff" * 8


class Fill(NamedTuple):
    rows: bytes
    color: int


class NoWindowError(RuntimeError):
    def __init__(self) -> None:
        super().__init__("there is no window to draw in: call initwindow or initgraph first")


class Window:
    def __init__(self, width: int, height: int, title: str, is_buffered: bool) -> None:
        self.title, self.is_buffered, self.is_open = title, is_buffered, True
        self.pages = [Page(width, height) for _ in range(PAGES)]
        self.palette, self.inbox = Palette(), Inbox()
        self.siblings = [self]  # all the program's windows, by number
        self.arc = arccoordstype(0, 0, 0, 0, 0, 0)
        self.font: textsettingstype | None = None  # until settextstyle, it is the system's
        self.user_pattern = bytes(8)
        self.set_defaults()

    def set_defaults(self) -> None:
        self.page, self.visual_page = self.pages[self.is_buffered], self.pages[0]
        self.set_viewport(viewporttype(0, 0, self.page.width, self.page.height, 0))
        self.color = self.ink = c.WHITE
        self.background = c.BLACK
        self.line_settings = linesettingstype(c.SOLID_LINE, 0, c.NORM_WIDTH)
        self.fill_settings = fillsettingstype(c.SOLID_FILL, c.WHITE)
        self.fills = dict.fromkeys(self.pages, Fill(SOLID, c.WHITE))  # each page has its own
        self.xored: set[Page] = set()
        self.text_settings = textsettingstype(
            c.DEFAULT_FONT, c.HORIZ_DIR, 1, c.LEFT_TEXT, c.TOP_TEXT
        )
        self.user_scale = 1, 1

    def set_viewport(self, viewport: viewporttype) -> None:
        self.viewport, self.left, self.top, self.x, self.y = viewport, *viewport[:2], 0, 0
        _, _, last_x, last_y = whole = self.page.whole
        right, bottom = min(viewport.right - 1, last_x), min(viewport.bottom - 1, last_y)
        for page in self.pages:
            page.clip = (
                (max(self.left, 0), max(self.top, 0), right, bottom) if viewport.clip else whole
            )

    def place(self, x: float, y: float) -> Point:
        return int32(x) + self.left, int32(y) + self.top

    def brush(self, fill: Fill | None = None) -> Brush:
        """A pattern's gaps have the background colour."""
        rows, color = fill or self.fills[self.page]
        ink, paper = map(self.palette.index_of, (color, self.background))
        return make_brush(rows, ink, self.page.width, paper)

    def still(self) -> Picture:
        return Picture(self.page.width, bytes(self.visual_page.pixels), self.palette.as_bytes())

    def picture(self) -> Picture:
        """With the pointer, once the hand has moved it."""
        picture, mouse = self.still(), machine.mouse
        if mouse.is_finger or not (mouse.moved_x or mouse.moved_y):
            return picture
        return picture._replace(pixels=with_arrow(picture.pixels, picture.width, mouse.x, mouse.y))


def open_window() -> Window | None:
    window = machine.display
    return window if isinstance(window, Window) and window.is_open else None


def active_window() -> Window:
    if not (window := open_window()):
        raise NoWindowError
    return window
