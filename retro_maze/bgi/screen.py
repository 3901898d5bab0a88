"""All that the BGI remembers between two calls, from initgraph to closegraph."""

from typing import NamedTuple

from . import constants as c
from .fonts.stroked import StrokedFont
from .pc.graphics_console import GraphicsConsole
from .raster.page import WIDTH, Page, Pen, make_brush
from .raster.text import Ratio
from .structs import (
    AspectRatio,
    Snapshot,
    fillsettingstype,
    linesettingstype,
    textsettingstype,
    viewporttype,
)


class Mode(NamedTuple):
    name: str
    height: int
    pages: int
    xasp: int


MODES = (
    Mode("640 x 200 EGA", 200, 4, 4500),
    Mode("640 x 350 EGA", 350, 2, 7750),
    Mode("640 x 480 VGA", 480, 1, 10000),
)
DEFAULT_PALETTE = (0, 1, 2, 3, 4, 5, 20, 7, 56, 57, 58, 59, 60, 61, 62, 63)
CGA_PALETTE = (0, 1, 2, 3, 4, 5, 6, 7, 16, 17, 18, 19, 20, 21, 22, 23)
SOLID_PATTERN = b"\xff" * 8


def ega_rgb(value: int) -> tuple[int, int, int]:
    """An EGA colour's six bits are rgbRGB: a capital is two thirds of full, a small one a third."""
    red, green, blue = (42 * (value >> bit & 1) + 21 * (value >> bit + 3 & 1) for bit in (2, 1, 0))
    return red, green, blue


def cga_rgb(value: int) -> tuple[int, int, int]:
    """With 200 lines, the card keeps to the CGA's 16 colours: RGB, and bit 4 for brightness."""
    return ega_rgb(DEFAULT_PALETTE[(value & 7) + (8 if value & 16 else 0)])


DEFAULT_COLORS = tuple(map(ega_rgb, DEFAULT_PALETTE))


class Screen:
    def __init__(self, driver: int, mode: int) -> None:
        self.driver, self.mode = driver, mode
        self.pages = [Page(MODES[mode].height) for _ in range(MODES[mode].pages)]
        self.page = self.visual_page = self.pages[0]  # `page` is the one drawn on
        self.console = GraphicsConsole(self.page)
        # A pixel picks one of 16 palette entries, and that picks one of the DAC's colours.
        self.dac = [(cga_rgb if mode == c.VGALO else ega_rgb)(value) for value in range(64)]
        self.dac += [(0, 0, 0)] * (256 - 64)
        self.default_palette = CGA_PALETTE if mode == c.VGALO else DEFAULT_PALETTE
        self.aspect = AspectRatio(MODES[mode].xasp, 10000)
        self.arc_centre = 0, 0
        self.arc_shape = 0, 0, 0, 0  # the two radii and the two angles of the last curve
        self.set_defaults()

    def set_defaults(self) -> None:
        self.set_viewport(viewporttype(0, 0, WIDTH - 1, self.page.height - 1, 1))
        self.palette = list(self.default_palette)
        self.color, self.background = c.WHITE, c.BLACK
        self.line_settings = linesettingstype(c.SOLID_LINE, 0, c.NORM_WIDTH)
        self.pen = Pen(c.WHITE)
        self.fill_settings = fillsettingstype(c.SOLID_FILL, c.WHITE)
        self.user_pattern = SOLID_PATTERN
        self.brush = make_brush(SOLID_PATTERN, c.WHITE)
        self.text_settings = textsettingstype(
            c.DEFAULT_FONT, c.HORIZ_DIR, 1, c.LEFT_TEXT, c.TOP_TEXT
        )
        self.bitmap_size = 1  # apart from the settings, as setusercharsize changes only those
        self.stroked_font: StrokedFont | None = None
        self.user_scale: tuple[Ratio, Ratio] = (1, 1), (1, 1)

    def set_viewport(self, viewport: viewporttype) -> None:
        self.viewport = viewport
        self.left, self.top = viewport.left, viewport.top  # added to every coordinate
        self.x = self.y = 0  # the current position
        for page in self.pages:
            page.clip = viewport[:4] if viewport.clip else page.whole

    def snapshot(self) -> Snapshot:
        colors = tuple(self.dac[value & 0xFF] for value in self.palette)
        return Snapshot(bytes(self.visual_page.pixels), colors)
