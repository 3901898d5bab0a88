"""Pixels, lines, and shapes with straight sides."""

from collections.abc import Sequence
from itertools import pairwise

from .. import pace
from ..constants import EMPTY_FILL
from ..machine import active_screen, machine
from ..raster.flood import flood_fill
from ..raster.lines import draw_line
from ..raster.page import Point, unsigned
from ..raster.polygons import Side, fill_polygon, sides_of
from .viewport import getx, gety, moveto


def putpixel(x: float, y: float, color: int) -> None:
    """void putpixel(int x, int y, int color)"""
    screen = active_screen()
    x, y = machine.to_int(x) + screen.left, machine.to_int(y) + screen.top
    page = screen.page
    left, top, right, bottom = page.clip
    if left <= x <= right and top <= y <= bottom:  # Page.plot, less the cost of one more call
        page.pixels[y * page.width + x] = machine.to_int(color) & screen.top_color
    if machine.is_paced:
        pace.spend(pace.PUTPIXEL)


def getpixel(x: float, y: float) -> int:
    """unsigned getpixel(int x, int y)

    0 off the screen.
    """
    screen = active_screen()
    x, y = machine.to_int(x) + screen.left, machine.to_int(y) + screen.top
    if machine.is_paced:
        pace.spend(pace.GETPIXEL)
    page = screen.page
    return page.pixels[y * page.width + x] if 0 <= x < page.width and 0 <= y < page.height else 0


def line(x1: float, y1: float, x2: float, y2: float) -> None:
    """void line(int x1, int y1, int x2, int y2)

    Both ends are drawn. The current position stays.
    """
    screen = active_screen()
    x1, y1 = machine.to_int(x1) + screen.left, machine.to_int(y1) + screen.top
    x2, y2 = machine.to_int(x2) + screen.left, machine.to_int(y2) + screen.top
    draw_line(screen.page, x1, y1, x2, y2, screen.pen)
    if machine.is_paced:
        pace.lines([((x1, y1), (x2, y2))])


def lineto(x: float, y: float) -> None:
    """void lineto(int x, int y)

    Drawn from its far end, which is where a level line's dashes start.
    """
    line(x, y, getx(), gety())
    moveto(x, y)


def linerel(dx: float, dy: float) -> None:
    """void linerel(int dx, int dy)"""
    lineto(getx() + machine.to_int(dx), gety() + machine.to_int(dy))


def rectangle(left: float, top: float, right: float, bottom: float) -> None:
    """void rectangle(int left, int top, int right, int bottom)

    Four lines, so in XOR mode the corners vanish.
    """
    _draw_through(left, top, right, top, right, bottom, left, bottom, left, top)


def bar(left: float, top: float, right: float, bottom: float) -> None:
    """void bar(int left, int top, int right, int bottom)

    Filled, with no outline. The corners may come in any order.
    """
    screen = active_screen()
    left, top = machine.to_int(left) + screen.left, machine.to_int(top) + screen.top
    right, bottom = machine.to_int(right) + screen.left, machine.to_int(bottom) + screen.top
    screen.page.fill(left, top, right, bottom, screen.brush)
    if machine.is_paced:
        pace.bar((left, top), (right, bottom))


def bar3d(left: float, top: float, right: float, bottom: float, depth: float, topflag: int) -> None:
    """void bar3d(int left, int top, int right, int bottom, int depth, int topflag)

    Only the front is filled. The back stands `depth` to the right and three quarters of it up.
    """
    left, right = sorted((machine.to_int(left), machine.to_int(right)))
    top, bottom = sorted((machine.to_int(top), machine.to_int(bottom)))
    bar(left + 1, top + 1, right - 1, bottom - 1)
    # Borland compares these without their signs, so a negative edge changes places.
    if left < 0 <= right:
        left, right = right, left
    if top < 0 <= bottom:
        top, bottom = bottom, top
    rectangle(left, top, right, bottom)
    depth = machine.to_int(depth)
    if depth:
        rise = unsigned(3 * depth) // 4  # for a negative depth, far off the top of the screen
        _draw_through(right, bottom, right + depth, bottom - rise, right + depth, top - rise)
        if topflag:
            _draw_through(right + depth, top - rise, left + depth, top - rise, left, top)
            line(right, top, right + depth, top - rise)


def drawpoly(numpoints: int, polypoints: Sequence[float]) -> None:
    """void drawpoly(int numpoints, int *polypoints)

    Takes x, y, x, y, … To close the shape, repeat the first point; the point after
    that starts a new shape.
    """
    _draw_sides(_sides(_corners(numpoints, polypoints)))


def fillpoly(numpoints: int, polypoints: Sequence[float]) -> None:
    """void fillpoly(int numpoints, int *polypoints)

    Closes the shape itself. `EMPTY_FILL` leaves the inside as it is, and colour 0 the outline.
    """
    screen = active_screen()
    corners = _corners(numpoints, polypoints)
    sides = _sides(corners + corners[:1])
    if screen.fill_settings.pattern != EMPTY_FILL:
        fill_polygon(screen.page, sides, screen.brush)
        if machine.is_paced:
            pace.polygon_inside(corners)
    if screen.color:
        _draw_sides(sides)


def floodfill(x: float, y: float, border: int) -> None:
    """void floodfill(int x, int y, int border)

    Spreads up to the border colour, but not through a stretch that already shows the fill.
    """
    screen = active_screen()
    x, y = machine.to_int(x) + screen.left, machine.to_int(y) + screen.top
    border = machine.to_int(border) & (3 if screen.mode.is_cga else screen.top_color)
    runs, pixels = flood_fill(screen.page, x, y, screen.ink(border), screen.brush)
    if machine.is_paced:
        pace.flood(runs, pixels)


def _draw_through(*values: float) -> None:
    _draw_sides(list(pairwise(_corners(len(values) // 2, values))))


def _sides(corners: list[Point]) -> list[Side]:
    """An outline that goes nowhere is a dot."""
    if len(corners) > 1 and len(set(corners)) == 1:
        return [(corners[0], corners[0])]
    return sides_of(corners)


def _draw_sides(sides: list[Side]) -> None:
    screen = active_screen()
    for one, other in sides:
        draw_line(screen.page, *one, *other, screen.pen)
    if machine.is_paced:
        pace.lines(sides)


def _corners(count: int, values: Sequence[float]) -> list[Point]:
    screen, count = active_screen(), machine.to_int(count)
    if len(values) < 2 * count:
        raise ValueError(f"{count} points take {2 * count} numbers, and there are {len(values)}")
    return [
        (
            machine.to_int(values[2 * n]) + screen.left,
            machine.to_int(values[2 * n + 1]) + screen.top,
        )
        for n in range(count)
    ]
