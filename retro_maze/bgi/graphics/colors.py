"""The drawing colour and the palette. A change of palette recolours what is already drawn."""

from collections.abc import Sequence

from ..constants import MAXCOLORS
from ..machine import active_screen, machine
from ..raster.page import Pen
from ..screen import DEFAULT_PALETTE
from ..structs import palettetype


def setcolor(color: int) -> None:
    """void setcolor(int color)

    The low four bits are drawn; `getcolor` returns the whole number.
    """
    screen = active_screen()
    screen.color = machine.to_int(color)
    screen.pen = Pen(screen.color & 15, *screen.pen[1:])


def getcolor() -> int:
    """int getcolor(void)"""
    return active_screen().color


def setbkcolor(color: int) -> None:
    """void setbkcolor(int color)

    Changes no pixel: it copies that palette entry into entry 0. `BLACK` always gives black.
    """
    screen, color = active_screen(), machine.to_int(color)
    if 0 <= color <= MAXCOLORS:
        screen.background = color
        screen.palette[0] = screen.palette[color] if color else 0


def getbkcolor() -> int:
    """int getbkcolor(void)"""
    return active_screen().background


def getmaxcolor() -> int:
    """int getmaxcolor(void)"""
    return MAXCOLORS


def setpalette(colornum: int, color: int) -> None:
    """void setpalette(int colornum, int color)

    `color` is an EGA value from 0 to 63, such as `EGA_BROWN`; a higher one is black. An entry
    above 15 is ignored.
    """
    palette = active_screen().palette
    colornum = machine.to_int(colornum)
    if 0 <= colornum <= MAXCOLORS:
        palette[colornum] = machine.to_int(color)


def setallpalette(colors: Sequence[int] | palettetype) -> None:
    """void setallpalette(struct palettetype *palette)

    Takes up to 16 values, or a `palettetype`. A value of -1 keeps its entry.
    """
    values = colors.colors[: colors.size] if isinstance(colors, palettetype) else colors
    for colornum, color in enumerate(values):
        if color != -1:
            setpalette(colornum, color)


def setrgbpalette(colornum: int, red: float, green: float, blue: float) -> None:
    """void setrgbpalette(int colornum, int red, int green, int blue)

    `colornum` is an EGA value, not a palette entry: `YELLOW` is 62. Levels run from 0 to 63.
    """
    dac = active_screen().dac
    colornum = machine.to_int(colornum)
    if 0 <= colornum < len(dac):
        dac[colornum] = (
            machine.to_int(red) & 63,
            machine.to_int(green) & 63,
            machine.to_int(blue) & 63,
        )


def getpalette() -> palettetype:
    """void getpalette(struct palettetype *palette)"""
    return palettetype(getpalettesize(), tuple(active_screen().palette))


def getdefaultpalette() -> palettetype:
    """struct palettetype *getdefaultpalette(void)"""
    colors = machine.screen.default_palette if machine.screen else DEFAULT_PALETTE
    return palettetype(getpalettesize(), colors)


def getpalettesize() -> int:
    """int getpalettesize(void)"""
    return MAXCOLORS + 1
