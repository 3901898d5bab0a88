"""Circles, ellipses and their parts. Angles are degrees, anticlockwise from three o'clock."""

from math import trunc

from ..constants import EMPTY_FILL, grError
from ..machine import active_screen, machine
from ..raster.curves import Ellipse, draw_arc, draw_sector, fill_ellipse
from ..structs import AspectRatio, arccoordstype

MAX_RADIUS = 32767


def circle(x: float, y: float, radius: float) -> None:
    """void circle(int x, int y, int radius)

    The aspect ratio scales its height. No line style dashes it.
    """
    arc(x, y, 0, 360, radius)


def arc(x: float, y: float, stangle: float, endangle: float, radius: float) -> None:
    """void arc(int x, int y, int stangle, int endangle, int radius)

    May pass through 0°. A thin arc of one degree or none is a single pixel.
    """
    ellipse(x, y, stangle, endangle, radius, _upright_radius(radius))


def ellipse(
    x: float, y: float, stangle: float, endangle: float, xradius: float, yradius: float
) -> None:
    """void ellipse(int x, int y, int stangle, int endangle, int xradius, int yradius)

    A radius above 32767 raises `ValueError`, here and in every other curve.
    """
    screen, curve = active_screen(), _curve(x, y, xradius, yradius)
    start, end = trunc(stangle), trunc(endangle)
    sweep = min(end - start, 360) if end >= start else (end - start) % 360
    draw_arc(screen.page, curve, start, sweep, screen.pen)
    _remember_arc(curve, start, end)


def fillellipse(x: float, y: float, xradius: float, yradius: float) -> None:
    """void fillellipse(int x, int y, int xradius, int yradius)

    Filled, then outlined.
    """
    screen = active_screen()
    fill_ellipse(screen.page, _curve(x, y, xradius, yradius), screen.brush)
    ellipse(x, y, 0, 360, xradius, yradius)


def pieslice(x: float, y: float, stangle: float, endangle: float, radius: float) -> None:
    """void pieslice(int x, int y, int stangle, int endangle, int radius)

    A `sector` of a circle.
    """
    sector(x, y, stangle, endangle, radius, _upright_radius(radius))


def sector(
    x: float, y: float, stangle: float, endangle: float, xradius: float, yradius: float
) -> None:
    """void sector(int x, int y, int stangle, int endangle, int xradius, int yradius)

    Runs from the smaller angle to the larger. `EMPTY_FILL` leaves the inside as it is.
    """
    screen, curve = active_screen(), _curve(x, y, xradius, yradius)
    start, end = sorted((trunc(stangle), trunc(endangle)))
    brush = None if screen.fill_settings.pattern == EMPTY_FILL else screen.brush
    draw_sector(screen.page, curve, start, min(end, start + 360), screen.pen, brush)
    _remember_arc(curve, start, end)


def getarccoords() -> arccoordstype:
    """void getarccoords(struct arccoordstype *arccoords)

    The centre and the two ends of the last curve.
    """
    return active_screen().last_arc


def setaspectratio(xasp: int, yasp: int) -> None:
    """void setaspectratio(int xasp, int yasp)

    A circle's upright radius is `radius * xasp / yasp`. A `yasp` of 0 is `grError`.
    """
    screen = active_screen()
    if trunc(yasp):
        screen.aspect = AspectRatio(trunc(xasp), trunc(yasp))
    else:
        machine.error = grError


def getaspectratio() -> AspectRatio:
    """void getaspectratio(int *xasp, int *yasp)"""
    return active_screen().aspect


def _upright_radius(radius: float) -> int:
    xasp, yasp = active_screen().aspect
    return abs(trunc(radius) * xasp) // abs(yasp)


def _curve(x: float, y: float, xradius: float, yradius: float) -> Ellipse:
    screen = active_screen()
    xradius, yradius = abs(trunc(xradius)), abs(trunc(yradius))
    if max(xradius, yradius) > MAX_RADIUS:
        raise ValueError(f"radius {max(xradius, yradius)} is more than an int holds ({MAX_RADIUS})")
    return Ellipse(trunc(x) + screen.left, trunc(y) + screen.top, xradius, yradius)


def _remember_arc(curve: Ellipse, start: int, end: int) -> None:
    screen = active_screen()
    curve = curve._replace(x=curve.x - screen.left, y=curve.y - screen.top)
    first, last = curve.points_at((start, end))
    screen.last_arc = arccoordstype(curve.x, curve.y, *first, *last)
