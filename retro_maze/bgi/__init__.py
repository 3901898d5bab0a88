"""Turbo C's library: graphics.h, conio.h, stdio.h, bios.h, dos.h, stdlib.h and time.h.

    from retro_maze.bgi import *

    initgraph(DETECT)
    circle(320, 240, 100)
    getch()
    closegraph()

The C-named functions are in the modules named after headers, the pixel algorithms in raster/,
the imitated hardware in pc/, and all that touches pyxel in host/.
"""

from typing import TYPE_CHECKING

from .bios import bioskey, biostime
from .conio import *
from .constants import *
from .constants import _NOCURSOR, _NORMALCURSOR, _SOLIDCURSOR
from .dos import (
    delay,
    disable,
    enable,
    getdate,
    gettime,
    getvect,
    inportb,
    int86,
    nosound,
    outportb,
    setvect,
    sleep,
    sound,
)
from .exports import public_names
from .extras import (
    configure_window,
    feed_keys,
    glyph_pixels,
    set_window_title,
    snapshot,
    use_16_bits,
    use_gamepad,
    use_period_clock,
)
from .graphics.colors import (
    getbkcolor,
    getcolor,
    getdefaultpalette,
    getmaxcolor,
    getpalette,
    getpalettesize,
    setallpalette,
    setbkcolor,
    setcolor,
    setpalette,
    setrgbpalette,
)
from .graphics.curves import (
    arc,
    circle,
    ellipse,
    fillellipse,
    getarccoords,
    getaspectratio,
    pieslice,
    sector,
    setaspectratio,
)
from .graphics.images import getimage, imagesize, putimage
from .graphics.linking import (
    ATT_driver,
    ATT_driver_far,
    CGA_driver,
    CGA_driver_far,
    EGAVGA_driver,
    EGAVGA_driver_far,
    Herc_driver,
    Herc_driver_far,
    IBM8514_driver,
    IBM8514_driver_far,
    PC3270_driver,
    PC3270_driver_far,
    _graphfreemem,
    _graphgetmem,
    gothic_font,
    gothic_font_far,
    installuserdriver,
    registerbgidriver,
    registerbgifont,
    registerfarbgidriver,
    registerfarbgifont,
    sansserif_font,
    sansserif_font_far,
    setgraphbufsize,
    small_font,
    small_font_far,
    triplex_font,
    triplex_font_far,
)
from .graphics.shapes import (
    bar,
    bar3d,
    drawpoly,
    fillpoly,
    floodfill,
    getpixel,
    line,
    linerel,
    lineto,
    putpixel,
    rectangle,
)
from .graphics.styles import (
    getfillpattern,
    getfillsettings,
    getlinesettings,
    setfillpattern,
    setfillstyle,
    setlinestyle,
    setwritemode,
)
from .graphics.system import (
    closegraph,
    detectgraph,
    getdrivername,
    getgraphmode,
    getmaxmode,
    getmaxx,
    getmaxy,
    getmodename,
    getmoderange,
    graphdefaults,
    grapherrormsg,
    graphresult,
    initgraph,
    restorecrtmode,
    setactivepage,
    setgraphmode,
    setvisualpage,
)
from .graphics.text import (
    gettextsettings,
    installuserfont,
    outtext,
    outtextxy,
    settextjustify,
    settextstyle,
    setusercharsize,
    textheight,
    textwidth,
)
from .graphics.viewport import (
    cleardevice,
    clearviewport,
    getviewsettings,
    getx,
    gety,
    moverel,
    moveto,
    setviewport,
)
from .host.headless import OutOfKeysError
from .host.script import KeyScriptError
from .interrupts import REGS, UnsupportedInterruptError
from .machine import GraphicsNotInitializedError
from .stdio import fflush, getchar, gets, printf, putchar, puts, scanf, sprintf, sscanf, stdin
from .stdlib import atof, atoi, atol, itoa, ltoa, rand, random, randomize, srand, ultoa
from .structs import (
    AspectRatio,
    DosDate,
    DosTime,
    DriverAndMode,
    ModeRange,
    Snapshot,
    arccoordstype,
    fillsettingstype,
    linesettingstype,
    palettetype,
    pointtype,
    text_info,
    textsettingstype,
    viewporttype,
)
from .time_h import clock

if not TYPE_CHECKING:
    __all__ = public_names(globals())
