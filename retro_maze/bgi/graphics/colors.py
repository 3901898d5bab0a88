"""The drawing colour and the palette. A change of palette recolours what is already drawn."""

from collections.abc import Sequence

from ..constants import MAXCOLORS
from ..machine import active_screen, latest_screen, machine
from ..modes import CGA_BRIGHT, DEFAULT_PALETTE
from ..raster.page import Pen
from ..structs import palettetype


def setcolor(color: int) -> None:
    """void setcolor(int color)

    The low four bits are drawn, or with the CGA at most its top colour. `getcolor` returns the
    whole number.
    """
    screen = active_screen()
    screen.color = machine.to_int(color)
    screen.pen = Pen(screen.ink(screen.color), *screen.pen[1:])


def getcolor() -> int:
    """int getcolor(void)"""
    return latest_screen().color


def setbkcolor(color: int) -> None:
    """void setbkcolor(int color)

    Changes no pixel: it copies that palette entry into entry 0. `BLACK` always gives black.
    """
    screen, color = active_screen(), machine.to_int(color)
    if 0 <= color <= MAXCOLORS:
        screen.background = color
        if screen.mode.is_cga:
            first_ink = screen.palette[1]
            screen.set_cga_colors(color, bool(first_ink & CGA_BRIGHT), bool(first_ink & 1))
        else:
            screen.palette[0] = screen.palette[color] if color else 0


def getbkcolor() -> int:
    """int getbkcolor(void)"""
    return latest_screen().background


def getmaxcolor() -> int:
    """int getmaxcolor(void)"""
    return machine.screen.top_color if machine.screen else MAXCOLORS


def setpalette(colornum: int, color: int) -> None:
    """void setpalette(int colornum, int color)

    `color` is an EGA value from 0 to 63, such as `EGA_BROWN`; a higher one is black. An entry
    above 15 is ignored, and so is every entry with the CGA.
    """
    screen, colornum = latest_screen(), machine.to_int(colornum)
    if 0 <= colornum <= MAXCOLORS and not screen.mode.is_cga:
        screen.palette[colornum] = machine.to_int(color)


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
    screen = latest_screen()
    return palettetype(16, tuple(range(16) if screen.mode.is_cga else screen.palette[:16]))


def getdefaultpalette() -> palettetype:
    """struct palettetype *getdefaultpalette(void)"""
    return palettetype(16, machine.screen.mode.palette[:16] if machine.screen else DEFAULT_PALETTE)


def getpalettesize() -> int:
    """int getpalettesize(void)"""
    return 1 if machine.screen and machine.screen.mode.is_cga else MAXCOLORS + 1
