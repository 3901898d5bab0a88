"""The structs of Turbo C's headers, and what the calls with several out-parameters return."""

from typing import NamedTuple


class pointtype(NamedTuple):
    x: int
    y: int


class arccoordstype(NamedTuple):
    x: int
    y: int
    xstart: int
    ystart: int
    xend: int
    yend: int


class fillsettingstype(NamedTuple):
    pattern: int
    color: int


class linesettingstype(NamedTuple):
    linestyle: int
    upattern: int
    thickness: int


class palettetype(NamedTuple):
    size: int
    colors: tuple[int, ...]


class textsettingstype(NamedTuple):
    font: int
    direction: int
    charsize: int
    horiz: int
    vert: int


class viewporttype(NamedTuple):
    left: int
    top: int
    right: int
    bottom: int
    clip: int


class text_info(NamedTuple):
    winleft: int
    wintop: int
    winright: int
    winbottom: int
    attribute: int
    normattr: int
    currmode: int
    screenheight: int
    screenwidth: int
    curx: int
    cury: int


class DosTime(NamedTuple):
    """C's `struct time`, renamed so as not to hide Python's module."""

    ti_min: int
    ti_hour: int
    ti_hund: int
    ti_sec: int


class DosDate(NamedTuple):
    da_year: int
    da_day: int
    da_mon: int


class AspectRatio(NamedTuple):
    xasp: int
    yasp: int


class DriverAndMode(NamedTuple):
    graphdriver: int
    graphmode: int


class ModeRange(NamedTuple):
    lomode: int
    himode: int


class Snapshot(NamedTuple):
    """The visible page, row by row, and its colours as RGB from 0 to 63."""

    pixels: bytes
    palette: tuple[tuple[int, int, int], ...]
