"""Circles, ellipses and their parts. Angles are degrees, anticlockwise from three o'clock."""

from math import trunc

from .. import pace
from ..constants import EMPTY_FILL, grError
from ..machine import active_screen, latest_screen, machine
from ..raster.curves import Ellipse, draw_sector, draw_thick_arc, draw_thin_arc, fill_ellipse
from ..raster.page import divide, signed, unsigned
from ..structs import AspectRatio, arccoordstype

MAX_RADIUS = 32767


def circle(x: float, y: float, radius: float) -> None:
    """void circle(int x, int y, int radius)

    The aspect ratio scales its height. No line style dashes it.
    """
    arc(x, y, 0, 360, radius)


def arc(x: float, y: float, stangle: float, endangle: float, radius: float) -> None:
    """void arc(int x, int y, int stangle, int endangle, int radius)

    May pass through 0°. A thin arc of one degree is a pixel. Equal angles draw nothing when
    thin, and the whole circle when thick.
    """
    ellipse(x, y, stangle, endangle, radius, _upright_radius(radius))


def ellipse(
    x: float, y: float, stangle: float, endangle: float, xradius: float, yradius: float
) -> None:
    """void ellipse(int x, int y, int stangle, int endangle, int xradius, int yradius)

    In every curve, a negative radius draws nothing, and one above 32767 raises `ValueError`.
    """
    if curve := _curve(x, y, xradius, yradius):
        _draw_arc(curve, _as_int(stangle), _as_int(endangle))


def fillellipse(x: float, y: float, xradius: float, yradius: float) -> None:
    """void fillellipse(int x, int y, int xradius, int yradius)

    Filled, then outlined.
    """
    screen = active_screen()
    if curve := _curve(x, y, xradius, yradius):
        fill_ellipse(screen.page, curve, screen.brush)
        if machine.is_paced:
            pace.ellipse_inside(curve.xradius, curve.yradius)
        _draw_arc(curve, 0, 360)


def pieslice(x: float, y: float, stangle: float, endangle: float, radius: float) -> None:
    """void pieslice(int x, int y, int stangle, int endangle, int radius)

    A `sector` of a circle.
    """
    sector(x, y, stangle, endangle, radius, _upright_radius(radius))


def sector(
    x: float, y: float, stangle: float, endangle: float, xradius: float, yradius: float
) -> None:
    """void sector(int x, int y, int stangle, int endangle, int xradius, int yradius)

    The angles are taken without a sign, modulo 360, but an end of 360 stays. It then runs from
    the smaller to the larger. `EMPTY_FILL` leaves the inside as it is.
    """
    screen, curve = active_screen(), _curve(x, y, xradius, yradius)
    if curve is None:
        return
    start, end = unsigned(machine.to_int(stangle)) % 360, unsigned(machine.to_int(endangle))
    start, end = sorted((start, end if end == 360 else end % 360))
    brush = None if screen.fill_settings.pattern == EMPTY_FILL else screen.brush
    draw_sector(screen.page, curve, start, end, screen.pen, brush)
    screen.arc_centre = machine.to_int(x), machine.to_int(y)
    screen.arc_shape = curve.xradius, curve.yradius, start, end
    if machine.is_paced:
        pace.sector(curve.xradius, curve.yradius, end - start)


def getarccoords() -> arccoordstype:
    """void getarccoords(struct arccoordstype *arccoords)

    The centre and the two ends of the last curve.
    """
    screen = active_screen()
    xradius, yradius, start, end = screen.arc_shape
    first, last = Ellipse(*screen.arc_centre, xradius, yradius).points_at((start, end))
    return arccoordstype(*screen.arc_centre, *first, *last)


def setaspectratio(xasp: int, yasp: int) -> None:
    """void setaspectratio(int xasp, int yasp)

    A circle's upright radius is `radius * xasp / yasp`. A `yasp` of 0 is `grError`.
    """
    screen = latest_screen()
    if machine.to_int(yasp):
        screen.aspect = AspectRatio(machine.to_int(xasp), machine.to_int(yasp))
    else:
        machine.error = grError


def getaspectratio() -> AspectRatio:
    """void getaspectratio(int *xasp, int *yasp)"""
    return latest_screen().aspect


def _upright_radius(radius: float) -> int:
    xasp, yasp = active_screen().aspect
    return divide(machine.to_int(radius) * abs(xasp), abs(yasp))


def _curve(x: float, y: float, xradius: float, yradius: float) -> Ellipse | None:
    """None for a negative radius, which draws nothing."""
    screen, xradius, yradius = active_screen(), machine.to_int(xradius), machine.to_int(yradius)
    if xradius > MAX_RADIUS or yradius > MAX_RADIUS:
        raise ValueError(f"radius {max(xradius, yradius)} is more than an int holds ({MAX_RADIUS})")
    if xradius < 0 or yradius < 0:
        return None
    return Ellipse(
        machine.to_int(x) + screen.left, machine.to_int(y) + screen.top, xradius, yradius
    )


def _draw_arc(curve: Ellipse, start: int, end: int) -> None:
    screen = active_screen()
    screen.arc_centre = curve.x - screen.left, curve.y - screen.top
    if screen.pen.thick:
        draw_thick_arc(screen.page, curve, start, end, screen.pen)
    elif start != end:
        draw_thin_arc(screen.page, curve, start, end, screen.color & screen.top_color)  # as pixels
    else:
        return  # Nothing is drawn, and getarccoords keeps the last arc's ends.
    screen.arc_shape = curve.xradius, curve.yradius, start, end
    if machine.is_paced:
        pace.arc(curve.xradius, curve.yradius, (end - start) % 360 or 360)


def _as_int(angle: float) -> int:
    """A thick arc counts through every degree, so its angles are held to 16 bits, as C's were."""
    return signed(trunc(angle))
