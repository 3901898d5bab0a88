"""Pixels, lines and shapes. A box leaves out its right column and its bottom row, as in Windows."""

import math
from collections.abc import Sequence
from itertools import pairwise

from retro_maze.bgi.bits import int32
from retro_maze.bgi.raster.flood import flood_fill
from retro_maze.bgi.raster.page import Point
from retro_maze.bgi.raster.polygons import fill_polygon
from retro_maze.bgi.structs import arccoordstype

from . import constants as c
from . import outlines
from .pen import stroke
from .settings import getx, gety, moveto
from .window import Window, active_window

OUTSIDE = -1
RISE = math.tan(math.radians(30))  # of the back of a bar, for each pixel of its depth
LARGEST_RADIUS = 32767
CHORD = 4  # pixels; a thick or dashed curve is drawn as lines this long


def putpixel(x: float, y: float, color: int) -> None:
    window = active_window()
    window.page.plot(*window.place(x, y), window.palette.index_of(int32(color)))


def getpixel(x: float, y: float) -> int:
    """-1 outside the window, or outside a viewport that clips."""
    window = active_window()
    page, (x, y) = window.page, window.place(x, y)
    is_inside = page.holds(x, y, 1, 1)
    return window.palette.color_of(page.pixels[y * page.width + x]) if is_inside else OUTSIDE


def line(x1: float, y1: float, x2: float, y2: float) -> None:
    drawpoly(2, (x1, y1, x2, y2))


def lineto(x: float, y: float) -> None:
    line(getx(), gety(), x, y)
    moveto(x, y)


def linerel(dx: float, dy: float) -> None:
    lineto(getx() + int32(dx), gety() + int32(dy))


def rectangle(left: float, top: float, right: float, bottom: float) -> None:
    drawpoly(5, (left, top, right, top, right, bottom, left, bottom, left, top))


def drawpoly(count: int, points: Sequence[float]) -> None:
    window = active_window()
    stroke(window, _corners(window, count, points))


def fillpoly(count: int, points: Sequence[float]) -> None:
    window = active_window()
    _fill_and_outline(window, _corners(window, count, points))


def _corners(window: Window, count: int, values: Sequence[float]) -> list[Point]:
    return [window.place(values[2 * n], values[2 * n + 1]) for n in range(int32(count))]


def _fill_and_outline(window: Window, corners: list[Point]) -> None:
    closed = corners + corners[:1]
    fill_polygon(window.page, pairwise(closed), window.brush())
    stroke(window, closed)


def bar(left: float, top: float, right: float, bottom: float) -> None:
    window = active_window()
    (x1, y1), (x2, y2) = window.place(left, top), window.place(right, bottom)
    if x1 != x2 and y1 != y2:
        window.page.fill(min(x1, x2), min(y1, y2), max(x1, x2) - 1, max(y1, y2) - 1, window.brush())


def bar3d(left: float, top: float, right: float, bottom: float, depth: float, has_top: int) -> None:
    left, top, right, bottom, depth = map(int32, (left, top, right, bottom, depth))
    bar(left, top, right, bottom)
    rectangle(min(left, right), min(top, bottom), max(left, right) - 1, max(top, bottom) - 1)
    back, rise = right + depth, int(depth * RISE)
    if depth:
        drawpoly(4, (right, bottom, back, bottom - rise, back, top - rise, right, top))
    if has_top:
        drawpoly(3, (back, top - rise, left + depth, top - rise, left, top))


def floodfill(x: float, y: float, border: int) -> None:
    window = active_window()
    fence = window.palette.index_of(int32(border))
    flood_fill(window.page, *window.place(x, y), fence, window.brush(), goes_by_screen=False)


def circle(x: float, y: float, radius: float) -> None:
    ellipse(x, y, 0, 0, radius, radius)


def arc(x: float, y: float, start: float, end: float, radius: float) -> None:
    ellipse(x, y, start, end, radius, radius)
    x, y = int32(x), int32(y)
    (x1, y1), (x2, y2) = (
        outlines.radial(int32(radius), int32(radius), int32(a)) for a in (start, end)
    )
    active_window().arc = arccoordstype(x, y, x + x1, y + y1, x + x2, y + y2)


def ellipse(x: float, y: float, start: float, end: float, xradius: float, yradius: float) -> None:
    """It runs anticlockwise, and equal angles give the whole of it."""
    window = active_window()
    _outline(window, _rim(window, x, y, start, end, xradius, yradius))


def fillellipse(x: float, y: float, xradius: float, yradius: float) -> None:
    window = active_window()
    rim, brush = _rim(window, x, y, 0, 0, xradius, yradius), window.brush()
    rows: dict[int, list[int]] = {}
    for across, down in rim:
        rows.setdefault(down, []).append(across)
    for down, xs in rows.items():
        window.page.fill(min(xs), down, max(xs), down, brush)
    _outline(window, rim)


def pieslice(x: float, y: float, start: float, end: float, radius: float) -> None:
    sector(x, y, start, end, radius, radius)


def sector(x: float, y: float, start: float, end: float, xradius: float, yradius: float) -> None:
    window, centre = active_window(), active_window().place(x, y)
    if rim := _rim(window, x, y, start, end, xradius, yradius):
        fill_polygon(window.page, pairwise([centre, *rim, centre]), window.brush())
        _outline(window, rim)
        stroke(window, [rim[-1], centre, rim[0]])


def _outline(window: Window, rim: list[Point]) -> None:
    style, _, thickness = window.line_settings
    if style != c.SOLID_LINE or thickness > 1:
        stroke(window, rim[::CHORD] + rim[-1:])
    elif window.page in window.xored:
        stroke(window, rim)
    else:
        for x, y in rim:
            window.page.plot(x, y, window.ink)


def _rim(window: Window, x: float, y: float, *shape: float) -> list[Point]:
    (x, y), (start, end, xradius, yradius) = window.place(x, y), map(int32, shape)
    if max(abs(xradius), abs(yradius)) > LARGEST_RADIUS:
        return []
    return [(x + dx, y + dy) for dx, dy in outlines.rim(start, end, abs(xradius), abs(yradius))]
