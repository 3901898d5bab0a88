"""Drawing ellipses, arcs and sectors, from the pixels that ellipses.py works out.

A shape's pixels do not depend on where it stands. So they are kept for the last few shapes, and
an animation that moves one about pays only for setting them.
"""

from collections.abc import Iterable
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from .ellipses import arc_offsets, offset_at, quarter
from .lines import draw_line, draw_polyline
from .page import SOLID, Brush, Page, Pen, Point, unsigned
from .polygons import fill_polygon, sides_of

SHAPES_KEPT = 64
QUADRANT = 90


class Ellipse(NamedTuple):
    x: int
    y: int
    xradius: int
    yradius: int

    def place(self, offsets: Iterable[Point]) -> list[Point]:
        return [(self.x + dx, self.y - dy) for dx, dy in offsets]

    def points_at(self, angles: Iterable[int]) -> list[Point]:
        return self.place(offset_at(self.xradius, self.yradius, angle) for angle in angles)

    def needs_clipping(self, page: Page) -> bool:
        across, down = self.xradius + 1, self.yradius + 1  # a thin one can bulge by a pixel
        return not page.holds(self.x - across, self.y - down, 2 * across + 1, 2 * down + 1)


def draw_thin_arc(page: Page, ellipse: Ellipse, start: int, end: int, color: int) -> None:
    """Plotted pixel by pixel, so it is never dashed and never XORed."""
    x, y, xradius, yradius = ellipse
    if ellipse.needs_clipping(page):
        for point in ellipse.place(arc_offsets(xradius, yradius, start, end)):
            page.plot(*point, color)
        return
    pixels, centre = page.pixels, y * page.width + x
    for distance in _arc_distances(xradius, yradius, start, end, page.width):
        pixels[centre + distance] = color


@lru_cache(maxsize=SHAPES_KEPT)
def _arc_distances(xradius: int, yradius: int, start: int, end: int, width: int) -> list[int]:
    """How far each pixel is from the centre, counted along the page's bytes."""
    return sorted({dx - dy * width for dx, dy in arc_offsets(xradius, yradius, start, end)})


def draw_thick_arc(page: Page, ellipse: Ellipse, start: int, end: int, pen: Pen) -> None:
    """One solid line for each degree. Being lines, they obey XOR."""
    # Borland compares the angles as unsigned numbers, and then counts them as signed ones.
    if unsigned(end) <= unsigned(start):
        end += 360
    points = ellipse.points_at(range(start, max(start, end) + 1))
    while len(points) > 1 and points[1] == points[0]:  # later repeats do get their dot
        del points[0]
    draw_polyline(page, points, pen._replace(dashes=SOLID))


def fill_ellipse(page: Page, ellipse: Ellipse, brush: Brush) -> None:
    x, y, xradius, yradius = ellipse
    if ellipse.needs_clipping(page):
        for dy, reach in _row_reaches(xradius, yradius):
            page.fill(x - reach, y + dy, x + reach, y + dy, brush)
        return
    pixels, width = page.pixels, page.width
    for dy, reach in _row_reaches(xradius, yradius):
        row, start, stop = (y + dy) * width, x - reach, x + reach + 1
        pixels[row + start : row + stop] = brush[(y + dy) % 8][start:stop]


@lru_cache(maxsize=SHAPES_KEPT)
def _row_reaches(xradius: int, yradius: int) -> list[tuple[int, int]]:
    """For each row above and below the centre, how far the curve reaches to either side."""
    reaches = {}
    for dx, dy in quarter(xradius, yradius):  # dx only grows, so a row's last one is its widest
        reaches[dy] = reaches[-dy] = dx
    return list(reaches.items())


def draw_sector(
    page: Page, ellipse: Ellipse, start: int, end: int, pen: Pen, brush: Brush | None
) -> None:
    """One polygon for each quadrant, with a corner at every pixel of the rim, and then the radii.

    The rim's sides are two pixels long and their dashes start afresh. Every built-in dashed style
    begins with a gap at least that long, so it draws no rim at all.
    """
    centre = ellipse.x, ellipse.y
    if start == end:
        page.plot(*centre, pen.color)
        return
    for axis in range(start // QUADRANT * QUADRANT, end, QUADRANT):
        first, last = max(start, axis), min(end, axis + QUADRANT)
        offsets = arc_offsets(ellipse.xradius, ellipse.yradius, first, last)
        rim = ellipse.place(offsets)
        if brush:
            fill_polygon(page, list(pairwise([centre, *rim, centre])), brush)
        for one, other in sides_of(rim):
            draw_line(page, *one, *other, pen)
    for point in ellipse.points_at((start, end)):
        draw_line(page, *centre, *point, pen)
