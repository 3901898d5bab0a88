"""All that the BGI remembers between two calls, from initgraph to closegraph."""

from . import constants as c
from .fonts.stroked import StrokedFont
from .modes import CGA_BRIGHT, CGA_PALETTE, VGA_MODES, Mode, first_colors
from .pc.graphics_console import GraphicsConsole
from .picture import Picture, eight_bit
from .raster.page import Page, Pen, make_brush
from .raster.text import Ratio
from .structs import (
    AspectRatio,
    Snapshot,
    fillsettingstype,
    linesettingstype,
    textsettingstype,
    viewporttype,
)

SOLID_PATTERN = b"\xff" * 8


class Screen:
    def __init__(self, mode: Mode, driver: int = c.VGA, mode_number: int = c.VGAHI) -> None:
        self.mode, self.driver, self.mode_number = mode, driver, mode_number
        self.top_color = mode.colors - 1
        self.pages = [Page(mode.width, mode.height) for _ in range(mode.pages)]
        self.page = self.visual_page = self.pages[0]  # `page` is the one drawn on
        self.console = GraphicsConsole(self.page, mode.colors)
        self.dac = first_colors(mode)
        self.aspect = AspectRatio(mode.xasp, 10000)
        self.arc_centre = 0, 0
        self.arc_shape = 0, 0, 0, 0  # the two radii and the two angles of the last curve
        self.set_defaults()

    def set_defaults(self) -> None:
        white = self.ink(c.WHITE)
        self.set_viewport(viewporttype(*self.page.whole, 1))
        self.palette = list(self.mode.palette)
        self.color, self.background = white, c.BLACK
        self.line_settings = linesettingstype(c.SOLID_LINE, 0, c.NORM_WIDTH)
        self.pen = Pen(white)
        self.fill_settings = fillsettingstype(c.SOLID_FILL, white)
        self.user_pattern = SOLID_PATTERN
        self.brush = make_brush(SOLID_PATTERN, white, self.page.width)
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

    def ink(self, color: int) -> int:
        """What lines and fills make of a colour that the mode lacks."""
        return min(color & 0xFF, self.top_color) if self.mode.is_cga else color & self.top_color

    def set_cga_colors(self, background: int, is_bright: bool, is_cyan: bool) -> None:
        """The CGA has two sets of three inks: green, red and brown, or cyan, magenta and white."""
        inks = (ink | is_cyan | (CGA_BRIGHT if is_bright else 0) for ink in (2, 4, 6))
        self.palette[:4] = CGA_PALETTE[background & 15], *inks

    def snapshot(self) -> Snapshot:
        colors = tuple(self.dac[value & 0xFF] for value in self.palette)
        return Snapshot(bytes(self.visual_page.pixels), colors)

    def still(self) -> Picture:
        pixels, palette = self.snapshot()
        return Picture(self.mode.width, pixels, eight_bit(palette))


def unstarted_screen() -> Screen:
    """Before the first initgraph, every setting is zero."""
    screen = Screen(VGA_MODES[c.VGAHI])
    screen.color, screen.user_pattern = 0, bytes(8)
    screen.viewport, screen.text_settings = viewporttype(0, 0, 0, 0, 0), textsettingstype(*[0] * 5)
    screen.line_settings, screen.fill_settings = linesettingstype(0, 0, 0), fillsettingstype(0, 0)
    return screen
