"""Which pixels Windows takes for a thin line and for an ellipse.

Borland's are within a pixel of these. But a program that rubs out what it drew, nests circles or
floods between lines depends on the very pixels.
"""

import math
from collections.abc import Iterator
from functools import lru_cache

from retro_maze.bgi.raster.page import INK, Page, Point


def draw_thin_line(page: Page, start: Point, end: Point, ink: int) -> None:
    """A tie goes up or to the left, whichever end comes first, and clipping moves nothing."""
    (x1, y1), (x2, y2), (left, top, right, bottom) = start, end, page.clip
    if abs(x2 - x1) >= abs(y2 - y1):
        for y, first, last in _runs(start, end, range(top, bottom + 1)):
            first, last, row = max(first, left), min(last, right), y * page.width
            if first <= last:
                page.pixels[row + first : row + last + 1] = INK[ink] * (last - first + 1)
        return
    for x, first, last in _runs((y1, x1), (y2, x2), range(left, right + 1)):
        first, last, step = max(first, top), min(last, bottom), page.width
        if first <= last:
            column = slice(first * step + x, last * step + x + 1, step)
            page.pixels[column] = INK[ink] * (last - first + 1)


def _runs(start: Point, end: Point, rows: range) -> Iterator[tuple[int, int, int]]:
    """For a line that is flatter than a diagonal: each row, with its first and last column."""
    (x1, y1), (x2, y2) = sorted((start, end), key=lambda point: point[1])
    across, down, way = abs(x2 - x1), y2 - y1, 1 if x2 >= x1 else -1
    for y in range(max(y1, rows.start), min(y2 + 1, rows.stop)):
        row = y - y1
        first = (2 * row - 1) * across // (2 * down) + 1 if row else 0
        last = (2 * row + 1) * across // (2 * down) if row < down else across
        yield (y, x1 + first, x1 + last) if way > 0 else (y, x1 - last, x1 - first)


def quarter(xradius: int, yradius: int) -> list[Point]:
    """From the right of the centre round to below it. That lies between pixels, at (-½, -½)."""
    width, height = 2 * xradius - 1, 2 * yradius - 1

    def beyond(x: int, y: int) -> int:
        return (height * (2 * x + 1)) ** 2 + (width * (2 * y + 1)) ** 2 - (width * height) ** 2

    x, y, points = xradius - 1, 0, []
    while x >= 0:
        points.append((x, y))
        diagonal = beyond(x - 1, y + 1)
        x, y = x - (diagonal + beyond(x, y + 1) >= 0), y + (diagonal + beyond(x - 1, y) <= 0)
    return points


@lru_cache(maxsize=64)
def rim(start: int, end: int, xradius: int, yradius: int) -> list[Point]:
    """The pixels from the centre, anticlockwise between two angles. A whole one closes itself."""
    if not (xradius and yradius):
        return []
    lower = quarter(xradius, yradius)
    upper = [(dx, -1 - dy) for dx, dy in lower] + [(-1 - dx, -1 - dy) for dx, dy in lower[::-1]]
    ring = upper + [(-1 - dx, -1 - dy) for dx, dy in upper]
    first, stop = (_steps_to(lower, radial(xradius, yradius, angle)) for angle in (start, end))
    return (ring * 3)[first : stop if stop > first else stop + len(ring) + (stop == first)]


def radial(xradius: int, yradius: int, degrees: int) -> Point:
    angle = math.radians(degrees)
    return int(xradius * math.cos(angle)), -int(yradius * math.sin(angle))


def _steps_to(points: list[Point], toward: Point) -> int:
    """How many pixels of the whole rim lie before that direction."""
    x, y = toward
    if x >= 0:
        steps = sum(dx * abs(y) > dy * x for dx, dy in points)
        return steps if y <= 0 else 4 * len(points) - steps
    steps = sum(dx * abs(y) >= dy * -x for dx, dy in points)
    return 2 * len(points) + (-steps if y <= 0 else steps)
