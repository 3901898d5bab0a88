"""The inside of a polygon."""

from collections import defaultdict
from collections.abc import Sequence

from .page import Brush, Page, Point, divide


def fill_polygon(page: Page, corners: Sequence[Point], brush: Brush) -> None:
    """Fill between the first and second edge that a row crosses, the third and fourth, and so on.

    An edge does not count on its last row, so the polygon's bottom row is left to its outline.
    """
    _, top, _, bottom = page.clip
    crossings: defaultdict[int, list[int]] = defaultdict(list)
    for (x1, y1), (x2, y2) in zip(corners, [*corners[1:], *corners[:1]], strict=True):
        if y1 > y2:
            x1, y1, x2, y2 = x2, y2, x1, y1
        for y in range(max(y1, top), min(y2, bottom + 1)):
            crossings[y].append(x1 + divide((y - y1) * (x2 - x1), y2 - y1))
    for y, xs in crossings.items():
        xs.sort()
        for left, right in zip(xs[::2], xs[1::2], strict=True):
            page.fill(left, y, right, y, brush)
