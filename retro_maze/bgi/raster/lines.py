"""Straight lines: thickness, clipping, Bresenham's steps, dashes and XOR.

Bresenham's idea: a line has one pixel for each step along its longer, major, axis. Now and then
it must step along the minor axis too. A running `error` says when: it is how far the true line
has drifted past the middle between two pixels, scaled so that it is always a whole number.

Borland's oddities: a line is always drawn from its upper end, so that is where its dashes start;
and it is clipped first, with its new ends rounded, so the part that shows can move by a pixel.
"""

from collections.abc import Iterable
from itertools import pairwise

from .page import INK, SOLID, Box, Page, Pen, Point, divide

OFF_LEFT, OFF_RIGHT, OFF_TOP, OFF_BOTTOM = 1, 2, 4, 8
DASH_BITS = 16
WORTH_A_SLICE = 6  # pixels in a run; fewer are quicker set one by one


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


def bresenham(place: int, major: int, major_step: int, minor: int, minor_step: int) -> list[int]:
    """The places in the page of a line's pixels.

    `major` and `minor` are its lengths along the two axes, and the steps are what one pixel along
    each adds to a place.
    """
    places = []
    error = 2 * minor - major
    for _ in range(major + 1):
        places.append(place)
        if error >= 0:  # at the middle or past it: a tie steps too
            place += minor_step
            error -= 2 * major
        place += major_step
        error += 2 * minor
    return places


def _draw_thin_line(page: Page, x1: int, y1: int, x2: int, y2: int, pen: Pen) -> None:
    left, top, right, bottom = page.clip
    starts_inside = left <= x1 <= right and top <= y1 <= bottom
    ends_inside = left <= x2 <= right and top <= y2 <= bottom
    if not (starts_inside and ends_inside):
        clipped = _clip(x1, y1, x2, y2, page.clip)
        if clipped is None:
            return
        x1, y1, x2, y2 = clipped
    if y1 > y2:
        x1, y1, x2, y2 = x2, y2, x1, y1

    start = y1 * page.width + x1
    across, across_step = abs(x2 - x1), 1 if x2 >= x1 else -1
    down = y2 - y1
    if across >= down:
        major, major_step, minor, minor_step = across, across_step, down, page.width
    else:
        major, major_step, minor, minor_step = down, page.width, across, across_step

    color, dashes, _, xor = pen
    pixels = page.pixels
    if dashes == SOLID and not xor and major >= WORTH_A_SLICE * minor:
        _draw_runs(pixels, start, major, major_step, minor, minor_step, color)
        return
    for count, place in enumerate(bresenham(start, major, major_step, minor, minor_step)):
        is_in_a_dash = dashes >> (count % DASH_BITS) & 1  # the lowest bit comes first
        if is_in_a_dash:
            pixels[place] = pixels[place] ^ color if xor else color


def _draw_runs(
    pixels: bytearray,
    place: int,
    major: int,
    major_step: int,
    minor: int,
    minor_step: int,
    color: int,
) -> None:
    """The same pixels as `bresenham`'s, set a straight run at a time.

    The nth minor step comes at the first pixel where the true line has drifted by n - ½.
    """
    drawn = 0
    for n in range(1, minor + 2):
        # (n - ½) · major / minor, rounded up. The last run goes on to the line's end.
        run_end = ((2 * n - 1) * major + 2 * minor - 1) // (2 * minor) if n <= minor else major + 1
        length = run_end - drawn
        last = place + (length - 1) * major_step
        if major_step > 0:
            pixels[place : last + 1 : major_step] = INK[color] * length
        else:
            pixels[last : place + 1] = INK[color] * length
        place, drawn = last + major_step + minor_step, run_end


def _clip(x1: int, y1: int, x2: int, y2: int, box: Box) -> Box | None:
    """Cohen and Sutherland's way: slide an end that is outside along the line to the box's edge.

    If both ends are ever beyond the same edge, the line misses the box.
    """
    left, top, right, bottom = box
    dx, dy = x2 - x1, y2 - y1  # the first slope serves for every move

    def edges_crossed(x: int, y: int) -> int:
        edges = 0
        if x < left:
            edges |= OFF_LEFT
        elif x > right:
            edges |= OFF_RIGHT
        if y < top:
            edges |= OFF_TOP
        elif y > bottom:
            edges |= OFF_BOTTOM
        return edges

    def moved(x: int, y: int, edges: int) -> Point:
        if edges & (OFF_LEFT | OFF_RIGHT):
            edge = left if edges & OFF_LEFT else right
            return edge, y + divide((edge - x) * dy, dx)
        edge = top if edges & OFF_TOP else bottom
        return x + divide((edge - y) * dx, dy), edge

    while True:
        first, second = edges_crossed(x1, y1), edges_crossed(x2, y2)
        if first & second:
            return None
        if first:
            x1, y1 = moved(x1, y1, first)
        elif second:
            x2, y2 = moved(x2, y2, second)
        else:
            return x1, y1, x2, y2
