"""WinBGIm, the graphics.h that goes with MinGW, and the little of windows.h that is used beside it.

    from retro_maze.winbgim import *

    initwindow(800, 600, "Hello")
    circle(400, 300, 100)
    getch()
    closegraph()

It draws with the algorithms of bgi/raster/, and shows its window through bgi/host/.
"""

from typing import TYPE_CHECKING

from retro_maze.bgi.exports import public_names

# fmt: off
# isort: off
from .colors import (
    BLUE_VALUE, COLOR, GREEN_VALUE, IS_BGI_COLOR, IS_RGB_COLOR, RED_VALUE, RGB, converttorgb,
    getdisplaycolor, getmaxcolor,
)
from .console import use_console
from .constants import *
from .events import (
    Beep, GetAsyncKeyState, GetCursorPos, GetTickCount, Sleep, clearmouseclick, delay, getch,
    getche, getmouseclick, ismouseclick, kbhit, mousex, mousey, registermousehandler,
    setmousequeuestatus,
)
from .images import getimage, imagesize, putimage, readimagefile, writeimagefile
from .settings import (
    cleardevice, clearviewport, getactivepage, getarccoords, getbkcolor, getcolor, getfillpattern,
    getfillsettings, getlinesettings, getmaxx, getmaxy, getviewsettings, getvisualpage, getx, gety,
    moverel, moveto, setactivepage, setbkcolor, setcolor, setfillpattern, setfillstyle,
    setlinestyle, setviewport, setvisualpage, setwritemode, swapbuffers,
)
from .shapes import (
    arc, bar, bar3d, circle, drawpoly, ellipse, fillellipse, fillpoly, floodfill, getpixel, line,
    linerel, lineto, pieslice, putpixel, rectangle, sector,
)
from .system import (
    GetSystemMetrics, closegraph, getcurrentwindow, getmaxheight, getmaxwidth, getwindowheight,
    getwindowwidth, graphdefaults, initgraph, initwindow, setcurrentwindow, setgraphmode,
)
from .text import (
    gettextsettings, outstream, outstreamxy, outtext, outtextxy, settextjustify, settextstyle,
    setusercharsize, textheight, textwidth,
)
# fmt: on

if not TYPE_CHECKING:
    __all__ = public_names(globals())
