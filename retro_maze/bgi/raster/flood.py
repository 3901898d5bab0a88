"""Flood fill, a run at a time. A run is a stretch of one row between border pixels.

The idea: paint the run that holds the starting point. Then look along the rows just above and
below it for runs that touch it, and treat each the same way, until none is left.

Borland's oddity: it keeps no record of what it has painted, and goes by the screen instead. A run
that already shows the pattern, where it touches the last one, is taken for done. So a fill can
stop short, or on some patterns never stop. We keep a record too, and so always do.
"""

from .page import Brush, Page

OPEN, CLOSED = 1, 0


def flood_fill(
    page: Page, x: int, y: int, border: int, brush: Brush, goes_by_screen: bool = True
) -> tuple[int, int]:
    """Spread from (x, y) through every colour but the border's. Counts the runs and the pixels."""
    left, top, right, bottom = page.clip
    if not (left <= x <= right and top <= y <= bottom):
        return 0, 0
    pixels, width, blank_row = page.pixels, page.width, bytes(page.width)
    # A byte for each pixel: CLOSED for the border and for what we have painted, else OPEN.
    ways = pixels.translate(bytes(CLOSED if color == border else OPEN for color in range(256)))
    to_search = [(y, x, x + 1)]  # stretches of rows: y, the first x, and the x after the last
    runs = painted = 0
    while to_search:
        y, start, stop = to_search.pop()
        row, paint = y * width, brush[y % 8]
        row_start, row_stop = row + left, row + right + 1
        at, search_stop = row + start, row + stop
        while (at := ways.find(OPEN, at, search_stop)) >= 0:
            run_start = max(ways.rfind(CLOSED, row_start, at) + 1, row_start)
            run_stop = ways.find(CLOSED, at, row_stop)
            if run_stop < 0:
                run_stop = row_stop

            looks_done = pixels.startswith(paint[at - row : min(run_stop, search_stop) - row], at)
            at = run_stop
            # A blank row of the pattern is exempt, or no sparse pattern would get past one.
            if looks_done and paint != blank_row and runs and goes_by_screen:
                continue

            runs, painted = runs + 1, painted + run_stop - run_start
            x1, x2 = run_start - row, run_stop - row
            pixels[run_start:run_stop] = paint[x1:x2]
            ways[run_start:run_stop] = blank_row[x1:x2]
            # Borland looks between a run's borders, and the box's edge counts as one.
            if goes_by_screen and (x1 == left or x2 > right):
                x1 = max(x1, left + 1)
                x2 = right + 1 if x1 >= right else max(min(x2, right), x1 + 1)
            if y > top:
                to_search.append((y - 1, x1, x2))
            if y < bottom:
                to_search.append((y + 1, x1, x2))
    return runs, painted
