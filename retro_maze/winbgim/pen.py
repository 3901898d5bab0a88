"""Windows's pen: of any thickness, with square ends, and with dashes that run on round corners."""

import math
from collections.abc import Iterator, Sequence
from itertools import cycle, groupby, pairwise

from retro_maze.bgi.raster.page import Page, Point, make_brush
from retro_maze.bgi.raster.polygons import fill_polygon
from retro_maze.bgi.structs import linesettingstype

from . import constants as c
from .outlines import draw_thin_line
from .window import SOLID, Window

# The lengths of the dashes and the gaps in turn. A dash's square ends make it longer.
DASHES = {c.DOTTED_LINE: (3, 4), c.CENTER_LINE: (3, 4, 7, 4), c.DASHED_LINE: (7, 4)}
DOT = 0.01  # the length of a dash that has none, so that its square ends still have a direction
FARTHEST = 1 << 15  # a dashed line that reaches farther is drawn solid, for it would take too long

Place = tuple[float, float]


def stroke(window: Window, points: Sequence[Point]) -> None:
    if window.page not in window.xored:
        _draw(window.page, points, window.line_settings, window.ink)
        return
    page, palette = window.page, window.palette
    marks = Page(page.width, page.height)
    marks.clip, at = page.clip, -1
    _draw(marks, points, window.line_settings, 1)
    while (at := marks.pixels.find(1, at + 1)) >= 0:
        mixed = palette.values[page.pixels[at]] ^ palette.values[window.ink]
        page.pixels[at] = palette.index_of_value(mixed)


def _draw(page: Page, points: Sequence[Point], settings: linesettingstype, ink: int) -> None:
    sides: Iterator[tuple[Place, Place]] = pairwise(points)
    lengths = _lengths(settings)
    if lengths and all(abs(x) + abs(y) < FARTHEST for x, y in points):
        sides = _dashes(points, lengths)
    for (x1, y1), (x2, y2) in sides:
        if settings.thickness > 1:
            _draw_wide(page, (x1, y1), (x2, y2), settings.thickness, ink)
        else:
            draw_thin_line(page, (round(x1), round(y1)), (round(x2), round(y2)), ink)


def _lengths(settings: linesettingstype) -> Sequence[int]:
    if settings.linestyle != c.USERBIT_LINE or settings.upattern == 0xFFFF:
        return DASHES.get(settings.linestyle, ())
    bits = f"{settings.upattern:016b}"[::-1]
    bits = bits.lstrip("0").ljust(16, "0")
    runs = [len(list(run)) + (1 if bit == "0" else -1) for bit, run in groupby(bits)]
    return (
        [*runs, 0]
        if len(runs) % 2 and settings.upattern
        else runs
        if settings.upattern
        else (0, 16)
    )


def _dashes(points: Sequence[Point], lengths: Sequence[int]) -> Iterator[tuple[Place, Place]]:
    pattern = cycle(enumerate(lengths))
    index, first = next(pattern)
    left = float(first)
    for (x1, y1), (x2, y2) in pairwise(points):
        length, done = math.hypot(x2 - x1, y2 - y1), 0.0
        while done < length:
            step = min(left, length - done)
            if index % 2 == 0:
                one, other = done / length, (done + max(step, DOT)) / length
                yield (
                    (x1 + one * (x2 - x1), y1 + one * (y2 - y1)),
                    (x1 + other * (x2 - x1), y1 + other * (y2 - y1)),
                )
            done, left = done + step, left - step
            if left <= 0:
                index, left = next(pattern)


def _draw_wide(page: Page, start: Place, end: Place, thickness: int, ink: int) -> None:
    length, half = math.dist(start, end), (thickness - 1) / 2
    dx, dy = (
        ((b - a) / length * half for a, b in zip(start, end, strict=True)) if length else (half, 0)
    )
    corners = [
        (math.floor(x + way * dx - side * dy), math.floor(y + way * dy + side * dx))
        if thickness % 2 == 0
        else (round(x + way * dx - side * dy), round(y + way * dy + side * dx))
        for (x, y), way, side in ((start, -1, -1), (start, -1, 1), (end, 1, 1), (end, 1, -1))
    ]
    sides = list(pairwise([*corners, corners[0]]))
    fill_polygon(page, sides, make_brush(SOLID, ink, page.width))
    for one, other in sides:
        draw_thin_line(page, one, other, ink)
