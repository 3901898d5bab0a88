"""Turbo C's library: graphics.h, conio.h, stdio.h, bios.h, dos.h, stdlib.h and time.h.

    from retro_maze.bgi import *

    initgraph(DETECT)
    circle(320, 240, 100)
    getch()
    closegraph()

The C-named functions are in the modules named after headers, the pixel algorithms in raster/,
the imitated hardware in pc/, and all that touches pyxel in host/.
"""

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

# fmt: off
__all__ = [
    # bios
    "bioskey", "biostime",
    # conio
    "getch", "getche", "kbhit", "ungetch", "cgets", "getpass", "cscanf", "cprintf", "cputs",
    "putch", "clrscr", "clreol", "delline", "insline", "textcolor", "textbackground", "textattr",
    "highvideo", "lowvideo", "normvideo", "textmode", "window", "gotoxy", "wherex", "wherey",
    "gettextinfo", "_setcursortype", "set_directvideo", "set_wscroll", "gettext", "puttext",
    "movetext",
    # constants
    "BLACK", "BLUE", "GREEN", "CYAN", "RED", "MAGENTA", "BROWN", "LIGHTGRAY", "DARKGRAY",
    "LIGHTBLUE", "LIGHTGREEN", "LIGHTCYAN", "LIGHTRED", "LIGHTMAGENTA", "YELLOW", "WHITE",
    "MAXCOLORS", "EGA_BLACK", "EGA_BLUE", "EGA_GREEN", "EGA_CYAN", "EGA_RED", "EGA_MAGENTA",
    "EGA_BROWN", "EGA_LIGHTGRAY", "EGA_DARKGRAY", "EGA_LIGHTBLUE", "EGA_LIGHTGREEN",
    "EGA_LIGHTCYAN", "EGA_LIGHTRED", "EGA_LIGHTMAGENTA", "EGA_YELLOW", "EGA_WHITE",
    "CGA_LIGHTGREEN", "CGA_LIGHTRED", "CGA_YELLOW", "CGA_LIGHTCYAN", "CGA_LIGHTMAGENTA",
    "CGA_WHITE", "CGA_GREEN", "CGA_RED", "CGA_BROWN", "CGA_CYAN", "CGA_MAGENTA", "CGA_LIGHTGRAY",
    "CURRENT_DRIVER", "DETECT", "CGA", "MCGA", "EGA", "EGA64", "EGAMONO", "IBM8514", "HERCMONO",
    "ATT400", "VGA", "PC3270", "CGAC0", "CGAC1", "CGAC2", "CGAC3", "CGAHI", "MCGAC0", "MCGAC1",
    "MCGAC2", "MCGAC3", "MCGAMED", "MCGAHI", "EGALO", "EGAHI", "EGA64LO", "EGA64HI", "EGAMONOHI",
    "HERCMONOHI", "ATT400C0", "ATT400C1", "ATT400C2", "ATT400C3", "ATT400MED", "ATT400HI", "VGALO",
    "VGAMED", "VGAHI", "PC3270HI", "IBM8514LO", "IBM8514HI", "SOLID_LINE", "DOTTED_LINE",
    "CENTER_LINE", "DASHED_LINE", "USERBIT_LINE", "NORM_WIDTH", "THICK_WIDTH", "EMPTY_FILL",
    "SOLID_FILL", "LINE_FILL", "LTSLASH_FILL", "SLASH_FILL", "BKSLASH_FILL", "LTBKSLASH_FILL",
    "HATCH_FILL", "XHATCH_FILL", "INTERLEAVE_FILL", "WIDE_DOT_FILL", "CLOSE_DOT_FILL", "USER_FILL",
    "COPY_PUT", "XOR_PUT", "OR_PUT", "AND_PUT", "NOT_PUT", "DEFAULT_FONT", "TRIPLEX_FONT",
    "SMALL_FONT", "SANS_SERIF_FONT", "GOTHIC_FONT", "SCRIPT_FONT", "SIMPLEX_FONT",
    "TRIPLEX_SCR_FONT", "COMPLEX_FONT", "EUROPEAN_FONT", "BOLD_FONT", "HORIZ_DIR", "VERT_DIR",
    "USER_CHAR_SIZE", "LEFT_TEXT", "CENTER_TEXT", "RIGHT_TEXT", "BOTTOM_TEXT", "TOP_TEXT", "grOk",
    "grNoInitGraph", "grNotDetected", "grFileNotFound", "grInvalidDriver", "grNoLoadMem",
    "grNoScanMem", "grNoFloodMem", "grFontNotFound", "grNoFontMem", "grInvalidMode", "grError",
    "grIOerror", "grInvalidFont", "grInvalidFontNum", "grInvalidVersion", "RAND_MAX", "CLK_TCK",
    "CLOCKS_PER_SEC", "EOF", "BLINK", "LASTMODE", "BW40", "C40", "BW80", "C80", "MONO", "C4350",
    "_NOCURSOR", "_SOLIDCURSOR", "_NORMALCURSOR",
    # dos
    "delay", "sleep", "sound", "nosound", "gettime", "getdate", "int86", "REGS", "getvect",
    "setvect", "disable", "enable", "outportb", "inportb",
    # extras
    "snapshot", "feed_keys", "set_window_title", "use_gamepad", "configure_window", "glyph_pixels",
    "use_16_bits", "use_period_clock",
    # graphics.colors
    "setcolor", "getcolor", "setbkcolor", "getbkcolor", "getmaxcolor", "setpalette",
    "setallpalette", "setrgbpalette", "getpalette", "getdefaultpalette", "getpalettesize",
    # graphics.curves
    "circle", "arc", "ellipse", "fillellipse", "pieslice", "sector", "getarccoords",
    "setaspectratio", "getaspectratio",
    # graphics.images
    "imagesize", "getimage", "putimage",
    # graphics.linking
    "EGAVGA_driver", "EGAVGA_driver_far", "CGA_driver", "CGA_driver_far", "Herc_driver",
    "Herc_driver_far", "ATT_driver", "ATT_driver_far", "PC3270_driver", "PC3270_driver_far",
    "IBM8514_driver", "IBM8514_driver_far", "triplex_font", "triplex_font_far", "small_font",
    "small_font_far", "sansserif_font", "sansserif_font_far", "gothic_font", "gothic_font_far",
    "registerbgidriver", "registerfarbgidriver", "registerbgifont", "registerfarbgifont",
    "installuserdriver", "setgraphbufsize", "_graphgetmem", "_graphfreemem",
    # graphics.shapes
    "putpixel", "getpixel", "line", "lineto", "linerel", "rectangle", "bar", "bar3d", "drawpoly",
    "fillpoly", "floodfill",
    # graphics.styles
    "setlinestyle", "getlinesettings", "setwritemode", "setfillstyle", "setfillpattern",
    "getfillsettings", "getfillpattern",
    # graphics.system
    "initgraph", "closegraph", "detectgraph", "graphdefaults", "setgraphmode", "restorecrtmode",
    "getgraphmode", "getmaxmode", "getmoderange", "getmodename", "getdrivername", "getmaxx",
    "getmaxy", "setactivepage", "setvisualpage", "graphresult", "grapherrormsg",
    # graphics.text
    "outtextxy", "outtext", "textwidth", "textheight", "settextstyle", "settextjustify",
    "setusercharsize", "gettextsettings", "installuserfont",
    # graphics.viewport
    "setviewport", "getviewsettings", "clearviewport", "cleardevice", "moveto", "moverel", "getx",
    "gety",
    # stdio
    "printf", "sprintf", "puts", "putchar", "getchar", "gets", "scanf", "sscanf", "fflush", "stdin",
    # stdlib
    "rand", "srand", "random", "randomize", "itoa", "ltoa", "ultoa", "atoi", "atol", "atof",
    # time
    "clock",
    # structs
    "pointtype", "arccoordstype", "fillsettingstype", "linesettingstype", "palettetype",
    "textsettingstype", "viewporttype", "AspectRatio", "DriverAndMode", "ModeRange", "Snapshot",
    "text_info", "DosTime", "DosDate",
    # errors
    "GraphicsNotInitializedError", "KeyScriptError", "OutOfKeysError", "UnsupportedInterruptError",
]
# fmt: on
