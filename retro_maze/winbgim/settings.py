"""Colours, styles, pages, the viewport and the current position."""

from collections.abc import Sequence

from retro_maze.bgi.bits import int32
from retro_maze.bgi.graphics.styles import FILL_PATTERNS
from retro_maze.bgi.structs import arccoordstype, fillsettingstype, linesettingstype, viewporttype

from . import constants as c
from .window import PAGES, SOLID, Fill, active_window

PATTERNS = FILL_PATTERNS | {
    c.LINE_FILL: bytes.fromhex("00 00 00 ff 00 00 00 00"),
    c.BKSLASH_FILL: bytes.fromhex("07 83 c1 e0 70 38 1c 0e"),
    c.LTBKSLASH_FILL: bytes.fromhex("80 40 20 10 08 04 02 01"),
    c.HATCH_FILL: bytes.fromhex("08 08 08 ff 08 08 08 08"),
}


def setcolor(color: int) -> None:
    window = active_window()
    window.color = int32(color)
    window.ink = window.palette.index_of(window.color)


def getcolor() -> int:
    return active_window().color


def setbkcolor(color: int) -> None:
    """It changes no pixel. It is the colour of `cleardevice`, and behind text and patterns."""
    active_window().background = int32(color)


def getbkcolor() -> int:
    return active_window().background


def setlinestyle(style: int, pattern: int, thickness: int) -> None:
    settings = linesettingstype(int32(style), int32(pattern) & 0xFFFF, int32(thickness))
    active_window().line_settings = settings


def getlinesettings() -> linesettingstype:
    return active_window().line_settings


def setwritemode(mode: int) -> None:
    window = active_window()
    if mode in (c.COPY_PUT, c.XOR_PUT):
        (window.xored.add if mode else window.xored.discard)(window.page)


def setfillstyle(pattern: int, color: int) -> None:
    """It holds for the active page alone."""
    window, pattern, color = active_window(), int32(pattern), int32(color)
    if pattern in PATTERNS:
        is_empty = pattern == c.EMPTY_FILL
        fill = Fill(SOLID, window.background) if is_empty else Fill(PATTERNS[pattern], color)
        window.fill_settings, window.fills[window.page] = fillsettingstype(pattern, color), fill


def setfillpattern(rows: Sequence[int], color: int) -> None:
    window = active_window()
    window.user_pattern = bytes(row & 0xFF for row in rows[:8]).ljust(8, b"\0")
    window.fill_settings = fillsettingstype(c.USER_FILL, int32(color))
    window.fills = dict.fromkeys(window.pages, Fill(window.user_pattern, int32(color)))


def getfillsettings() -> fillsettingstype:
    return active_window().fill_settings


def getfillpattern() -> bytes:
    return active_window().user_pattern


def getarccoords() -> arccoordstype:
    return active_window().arc


def getmaxx() -> int:
    return active_window().page.width - 1


def getmaxy() -> int:
    return active_window().page.height - 1


def setactivepage(page: int) -> None:
    if 0 <= page < PAGES:
        active_window().page = active_window().pages[page]


def setvisualpage(page: int) -> None:
    if 0 <= page < PAGES:
        active_window().visual_page = active_window().pages[page]


def getactivepage() -> int:
    return active_window().pages.index(active_window().page)


def getvisualpage() -> int:
    return active_window().pages.index(active_window().visual_page)


def swapbuffers() -> None:
    """Shows what has been drawn, and goes on drawing on the other of the pages 0 and 1."""
    drawn = min(getactivepage(), 1)
    setvisualpage(drawn)
    setactivepage(1 - drawn)


def setviewport(left: float, top: float, right: float, bottom: float, clip: int) -> None:
    active_window().set_viewport(viewporttype(*map(int32, (left, top, right, bottom, clip))))


def getviewsettings() -> viewporttype:
    return active_window().viewport


def cleardevice() -> None:
    window = active_window()
    paper = window.palette.index_of(window.background)
    window.page.pixels[:] = bytes([paper]) * len(window.page.pixels)
    moveto(-window.left, -window.top)


def clearviewport() -> None:
    window = active_window()
    left, top, right, bottom, _ = window.viewport
    window.page.fill(left, top, right - 1, bottom - 1, window.brush(Fill(SOLID, window.background)))
    moveto(0, 0)


def moveto(x: float, y: float) -> None:
    window = active_window()
    window.x, window.y = int32(x), int32(y)


def moverel(dx: float, dy: float) -> None:
    moveto(getx() + int32(dx), gety() + int32(dy))


def getx() -> int:
    return active_window().x


def gety() -> int:
    return active_window().y
