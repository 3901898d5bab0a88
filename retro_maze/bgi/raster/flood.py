"""Flood fill, a run at a time. A run is a stretch of one row between border pixels."""

from .page import WIDTH, Brush, Page

BLANK_ROW = bytes(WIDTH)


def flood_fill(page: Page, x: int, y: int, border: int, brush: Brush) -> None:
    """Spread up and down from (x, y), through every colour but the border's."""
    left, top, right, bottom = page.clip
    if not (left <= x <= right and top <= y <= bottom):
        return
    pixels = page.pixels
    unvisited = pixels.translate(bytes(color != border for color in range(256)))
    to_search = [(y, x, x + 1)]  # stretches of rows that touch a filled run
    while to_search:
        y, start, stop = to_search.pop()
        row, paint = y * WIDTH, brush[y & 7]
        while (seed := unvisited.find(1, row + start, row + stop)) >= 0:
            run_start = unvisited.rfind(0, row + left, seed) + 1 or row + left
            run_stop = unvisited.find(0, seed, row + right + 1)
            if run_stop < 0:
                run_stop = row + right + 1
            unvisited[run_start:run_stop] = BLANK_ROW[: run_stop - run_start]
            x1, x2 = run_start - row, run_stop - row
            run = paint[x1:x2]
            # Borland takes a run that already shows the pattern for one that it has filled,
            # and goes no further that way. A blank row of the pattern is exempt.
            if pixels.startswith(run, run_start) and paint != BLANK_ROW:
                continue
            pixels[run_start:run_stop] = run
            if y > top:
                to_search.append((y - 1, x1, x2))
            if y < bottom:
                to_search.append((y + 1, x1, x2))
