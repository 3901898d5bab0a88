"""Straight lines: thickness, clipping, Bresenham's steps, dashes and XOR."""

from collections.abc import Iterable, Sequence
from itertools import pairwise

from .page import INK, SOLID, WIDTH, Box, Page, Pen, Point, divide

OFF_LEFT, OFF_RIGHT, OFF_TOP, OFF_BOTTOM = 1, 2, 4, 8


def draw_line(page: Page, x1: int, y1: int, x2: int, y2: int, pen: Pen) -> None:
    """A thick line is three thin ones side by side, each clipped by itself."""
    if not pen.thick:
        _draw_thin_line(page, x1, y1, x2, y2, pen)
    elif abs(x2 - x1) >= abs(y2 - y1):
        for offset in -1, 0, 1:
            _draw_thin_line(page, x1, y1 + offset, x2, y2 + offset, pen)
    else:
        for offset in -1, 0, 1:
            _draw_thin_line(page, x1 + offset, y1, x2 + offset, y2, pen)


def draw_polyline(page: Page, points: Iterable[Point], pen: Pen) -> None:
    """Each side is a whole line: dashes start afresh, and XOR flips a corner twice."""
    for (x1, y1), (x2, y2) in pairwise(points):
        draw_line(page, x1, y1, x2, y2, pen)


def _draw_thin_line(page: Page, x1: int, y1: int, x2: int, y2: int, pen: Pen) -> None:
    left, top, right, bottom = page.clip
    if not (left <= x1 <= right and left <= x2 <= right and top <= y1 <= bottom >= y2 >= top):
        clipped = _clip(x1, y1, x2, y2, page.clip)
        if clipped is None:
            return
        x1, y1, x2, y2 = clipped
    if y1 > y2:  # A line is drawn from its upper end, and its dashes are counted from there.
        x1, y1, x2, y2 = x2, y2, x1, y1

    color, dashes, _, xor = pen
    pixels = page.pixels
    if dashes == SOLID and not xor and (x1 == x2 or y1 == y2):  # one slice holds it all
        if x1 > x2:
            x1, x2 = x2, x1
        stride = 1 if y1 == y2 else WIDTH
        pixels[y1 * WIDTH + x1 : y2 * WIDTH + x2 + 1 : stride] = INK[color] * (
            x2 - x1 + y2 - y1 + 1
        )
        return
    for count, place in enumerate(_bresenham(x1, y1, x2, y2)):
        if dashes >> (count & 15) & 1:  # lowest bit first
            pixels[place] = pixels[place] ^ color if xor else color


def _bresenham(x1: int, y1: int, x2: int, y2: int) -> Sequence[int]:
    """The places in the page of a downward line's pixels. A tie steps the minor axis."""
    place = y1 * WIDTH + x1
    major, major_step = abs(x2 - x1), 1 if x2 >= x1 else -1
    minor, minor_step = y2 - y1, WIDTH
    if minor > major:
        major, major_step, minor, minor_step = minor, minor_step, major, major_step
    places = []
    error = 2 * minor - major
    for _ in range(major + 1):
        places.append(place)
        if error >= 0:
            place += minor_step
            error -= 2 * major
        place += major_step
        error += 2 * minor
    return places


def _clip(x1: int, y1: int, x2: int, y2: int, box: Box) -> Box | None:
    """Cohen-Sutherland: move the ends onto the box's edges.

    The moved ends are rounded, so a clipped line is not quite a part of the unclipped one.
    """
    left, top, right, bottom = box
    dx, dy = x2 - x1, y2 - y1  # the first slope serves for every move

    def outside(x: int, y: int) -> int:
        across = OFF_LEFT if x < left else OFF_RIGHT if x > right else 0
        return across | (OFF_TOP if y < top else OFF_BOTTOM if y > bottom else 0)

    def moved(x: int, y: int, sides: int) -> Point:
        if sides & (OFF_LEFT | OFF_RIGHT):
            edge = left if sides & OFF_LEFT else right
            return edge, y + divide((edge - x) * dy, dx)
        edge = top if sides & OFF_TOP else bottom
        return x + divide((edge - y) * dx, dy), edge

    while True:
        first, second = outside(x1, y1), outside(x2, y2)
        if first & second:
            return None
        if first:
            x1, y1 = moved(x1, y1, first)
        elif second:
            x2, y2 = moved(x2, y2, second)
        else:
            return x1, y1, x2, y2
