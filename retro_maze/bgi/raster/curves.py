"""Ellipses, arcs and sectors.

Angles are whole degrees, anticlockwise from three o'clock. An offset is a point counted from
the centre, with y pointing up.
"""

import math
from collections.abc import Iterable
from typing import NamedTuple

from .lines import draw_line, draw_polyline
from .page import SOLID, Brush, Page, Pen, Point
from .polygons import fill_polygon

# Times 32768 and cut toward zero. The rounding only keeps sin 30° from falling short of a half.
SINES = [int(round(math.sin(math.radians(angle)) * 32768, 6)) for angle in range(360)]


class Ellipse(NamedTuple):
    x: int
    y: int
    xradius: int
    yradius: int

    def offset_at(self, angle: int) -> Point:
        """The shift floors, so these points lean down and to the left of the true curve."""
        sine, cosine = SINES[angle % 360], SINES[(angle + 90) % 360]
        return self.xradius * cosine >> 15, self.yradius * sine >> 15

    def place(self, offsets: Iterable[Point]) -> list[Point]:
        return [(self.x + dx, self.y - dy) for dx, dy in offsets]

    def points_at(self, angles: Iterable[int]) -> list[Point]:
        return self.place(map(self.offset_at, angles))


def draw_arc(page: Page, ellipse: Ellipse, start: int, sweep: int, pen: Pen) -> None:
    """No arc is dashed. A thin one is plotted, and a thick one is lines, which obey XOR."""
    if not pen.thick:
        for x, y in ellipse.place(_arc_offsets(ellipse, _quarter(ellipse), start, sweep)):
            page.plot(x, y, pen.color)
        return
    points = ellipse.points_at(range(start, start + sweep + 1))
    while len(points) > 1 and points[1] == points[0]:  # later repeats do get their dot
        del points[0]
    draw_polyline(page, points, pen._replace(dashes=SOLID))


def fill_ellipse(page: Page, ellipse: Ellipse, brush: Brush) -> None:
    x, y = ellipse.x, ellipse.y
    widest = {dy: dx for dx, dy in _quarter(ellipse)}
    for dy, dx in widest.items():
        page.fill(x - dx, y - dy, x + dx, y - dy, brush)
        page.fill(x - dx, y + dy, x + dx, y + dy, brush)


def draw_sector(
    page: Page, ellipse: Ellipse, start: int, end: int, pen: Pen, brush: Brush | None
) -> None:
    """One polygon for each quadrant, with a corner at every pixel of the rim.

    The rim's sides are two pixels long and their dashes start afresh. Every built-in dashed style
    begins with a gap at least that long, so it draws no rim at all.
    """
    quarter = _quarter(ellipse)
    rims = []
    for axis in range(start // 90 * 90, end, 90):
        first, last = max(start, axis), min(end, axis + 90)
        offsets = _arc_offsets(ellipse, quarter, first, last - first)
        rims.append(ellipse.place(dict.fromkeys(offsets)))
    if brush:
        for rim in rims:
            fill_polygon(page, [*rim, (ellipse.x, ellipse.y)], brush)
    for rim in rims:
        draw_polyline(page, rim, pen)
    for x, y in ellipse.points_at((start, end)):
        draw_line(page, ellipse.x, ellipse.y, x, y, pen)


def _quarter(ellipse: Ellipse) -> list[Point]:
    """The offsets of the pixels from twelve o'clock to three. A radius of 0 counts as 1."""
    xradius, yradius = ellipse.xradius or 1, ellipse.yradius or 1
    # The curve is a·x² + b·y² = scale. Borland keeps a and b to two decimal places.
    scale = 100 * max(xradius, yradius) ** 2
    a, b = scale // xradius**2, scale // yradius**2
    x, y = 0, yradius
    error = b * y * y - scale
    offsets = []
    while True:  # the flat part: x always steps
        offsets.append((x, y))
        x_cost, y_gain = a * (2 * x + 1), b * (2 * y - 1)
        if 2 * (error + x_cost) >= y_gain:
            y, error = y - 1, error - y_gain
        x, error = x + 1, error + x_cost
        if a * x >= b * y:
            break
    while y >= 0:  # the steep part: y always steps
        offsets.append((x, y))
        x_cost, y_gain = a * (2 * x + 1), b * (2 * y - 1)
        if error - y_gain + x_cost // 2 <= 0:
            x, error = x + 1, error + x_cost
        y, error = y - 1, error - y_gain
    return offsets


def _arc_offsets(ellipse: Ellipse, quarter: list[Point], start: int, sweep: int) -> list[Point]:
    """Those of the whole ellipse's pixels that lie between the arc's two ends."""
    if sweep < 2:  # So short an arc is only its end point.
        return [ellipse.offset_at(start + sweep)]
    whole = [offset for x, y in quarter for offset in ((x, y), (-x, y), (-x, -y), (x, -y))]
    first, last = _bearing(ellipse.offset_at(start)), _bearing(ellipse.offset_at(start + sweep))
    if first == last and sweep > 180:
        return whole
    if first <= last:
        return [offset for offset in whole if first <= _bearing(offset) <= last]
    return [offset for offset in whole if not last < _bearing(offset) < first]


def _bearing(offset: Point) -> tuple[int, int]:
    """Borland's stand-in for an angle: the quadrant, then a sum that grows along the curve."""
    x, y = offset
    if y >= 0:
        return (1, y - x) if x >= 0 else (2, -x - y)
    return (3, x - y) if x < 0 else (4, x + y)
