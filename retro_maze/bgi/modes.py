"""The modes of the graphics screen, and the colours that each starts with."""

from typing import NamedTuple

from . import constants as c

RGB = tuple[int, int, int]  # each from 0 to 63

# A pixel picks an entry of the palette, and that picks one of the DAC's 256 colours.
DEFAULT_PALETTE = (0, 1, 2, 3, 4, 5, 20, 7, 56, 57, 58, 59, 60, 61, 62, 63)
CGA_PALETTE = (0, 1, 2, 3, 4, 5, 6, 7, 16, 17, 18, 19, 20, 21, 22, 23)
CGA_BRIGHT = 16

GREYS = 0, 5, 8, 11, 14, 17, 20, 24, 28, 32, 36, 40, 45, 50, 56, 63
# Mode 13h has nine rings of 24 hues. Each is mixed from five levels.
RINGS = (
    (0, 16, 31, 47, 63), (31, 39, 47, 55, 63), (45, 49, 54, 58, 63),
    (0, 7, 14, 21, 28), (14, 17, 21, 24, 28), (20, 22, 24, 26, 28),
    (0, 4, 8, 12, 16), (8, 10, 12, 14, 16), (11, 12, 13, 15, 16),
)  # fmt: skip
RED_ROUND_THE_RING = (0, 1, 2, 3, *[4] * 9, 3, 2, 1, *[0] * 8)


class Mode(NamedTuple):
    number: int  # the BIOS's
    name: str
    width: int
    height: int
    colors: int
    pages: int
    xasp: int
    palette: tuple[int, ...]

    @property
    def is_cga(self) -> bool:
        """Its pixels are packed into bytes, and its colours come as a set."""
        return self.colors < 16


def _cga(number: int, *inks: int) -> Mode:
    palette = (0, *inks, *CGA_PALETTE[4:])
    return Mode(4, f"320 x 200 CGA C{number}  ", 320, 200, 4, 1, 8333, palette)


CGA_MODES = (
    _cga(0, 18, 20, 22),
    _cga(1, 19, 21, 23),
    _cga(2, 2, 4, 6),
    _cga(3, 3, 5, 7),
    Mode(6, "640 x 200 CGA     ", 640, 200, 2, 1, 4167, (0, *[23] * 15)),
    Mode(0x11, "640 x 480 MCGA    ", 640, 480, 2, 1, 10000, (0, *[63] * 15)),
)
VGA_MODES = (
    Mode(0x0E, "640 x 200 EGA", 640, 200, 16, 4, 4500, CGA_PALETTE),
    Mode(0x10, "640 x 350 EGA", 640, 350, 16, 2, 7750, DEFAULT_PALETTE),
    Mode(0x12, "640 x 480 VGA", 640, 480, 16, 1, 10000, DEFAULT_PALETTE),
)
DRIVER_MODES = {
    c.CGA: CGA_MODES[:5],
    c.MCGA: CGA_MODES,
    c.EGA: VGA_MODES[:2],
    c.EGA64: tuple(mode._replace(pages=1) for mode in VGA_MODES[:2]),
    c.VGA: VGA_MODES,
}
BIOS_MODES = {
    mode.number: mode
    for mode in (
        CGA_MODES[1],
        CGA_MODES[1]._replace(number=5),
        *CGA_MODES[4:],
        *VGA_MODES,
        Mode(0x0D, "320 x 200 EGA", 320, 200, 16, 8, 8333, CGA_PALETTE),
        Mode(0x13, "320 x 200 VGA", 320, 200, 256, 1, 8333, tuple(range(256))),
    )
}


def ega_rgb(value: int) -> RGB:
    """An EGA colour's six bits are rgbRGB: a capital is two thirds of full, a small one a third."""
    red, green, blue = (42 * (value >> bit & 1) + 21 * (value >> bit + 3 & 1) for bit in (2, 1, 0))
    return red, green, blue


def cga_rgb(value: int) -> RGB:
    """With 200 lines, the card keeps to the CGA's 16 colours: RGB, and bit 4 for brightness."""
    return ega_rgb(DEFAULT_PALETTE[(value & 7) + (8 if value & CGA_BRIGHT else 0)])


DEFAULT_COLORS = tuple(map(ega_rgb, DEFAULT_PALETTE))


def first_colors(mode: Mode) -> list[RGB]:
    """What the BIOS puts into the DAC."""
    if mode.colors == 256:
        steps = RED_ROUND_THE_RING  # green is a third of the way round behind it, and blue ahead
        colors = [*DEFAULT_COLORS, *((grey, grey, grey) for grey in GREYS)]
        colors += [
            (ring[steps[hue]], ring[steps[hue - 8]], ring[steps[hue - 16]])
            for ring in RINGS
            for hue in range(len(steps))
        ]
    else:
        colors = list(map(cga_rgb if mode.height == 200 else ega_rgb, range(64)))
    return colors + [(0, 0, 0)] * (256 - len(colors))
