"""The sides and the inside of a polygon.

The idea is the even-odd rule. Walk along a row from the left: the first side that you cross takes
you inside, the second outside again, and so on.

Borland's oddity: coming back to its first point ends an outline, and the next point starts
another with no line between. That is how a polygon gets a hole.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from .page import Brush, Page, Point, divide

Side = tuple[Point, Point]


def sides_of(points: Sequence[Point]) -> list[Side]:
    sides = []
    first = last = None
    has_left_first = False
    for point in points:
        if first is None or last is None:
            first, has_left_first = point, False
        elif point != first or has_left_first:  # repeats of the first point are passed over
            sides.append((last, point))
            has_left_first = True
            if point == first:
                first = None
        last = point
    return sides


def fill_polygon(page: Page, sides: Iterable[Side], brush: Brush) -> None:
    """A side does not count on its last row, so the polygon's bottom row is left to its outline."""
    _, top, _, bottom = page.clip
    crossings: defaultdict[int, list[int]] = defaultdict(list)  # for each row, the sides' x
    for (x1, y1), (x2, y2) in sides:
        if y1 > y2:
            x1, y1, x2, y2 = x2, y2, x1, y1
        for y in range(max(y1, top), min(y2, bottom + 1)):
            crossings[y].append(x1 + divide((y - y1) * (x2 - x1), y2 - y1))
    for y, xs in crossings.items():
        xs.sort()
        entries, exits = xs[0::2], xs[1::2]
        # An outline that was left open gives an entry with no exit, which fills nothing.
        for entry, exit in zip(entries, exits, strict=False):
            page.fill_row(y, entry, exit, brush)
