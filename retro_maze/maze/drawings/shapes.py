"""What every picture of a maze is made of."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from ..array import OPEN_DOWN, OPEN_RIGHT, Maze

PAPER, WALL, PATH, ENTRANCE, EXIT = range(5)
COLORS = ((255, 255, 255), (0, 0, 0), (85, 85, 255), (0, 170, 0), (220, 0, 0))


def walls(maze: Maze) -> Iterator[tuple[int, int, int, int]]:
    """Each straight stretch of wall, as x1, y1, x2, y2 on the grid of cell corners."""
    yield 0, 0, maze.width, 0
    yield 0, 0, 0, maze.height
    for y, row in enumerate(maze.cells, 1):
        for start, end in _closed_stretches(row, OPEN_DOWN):
            yield start, y, end, y
    for x, column in enumerate(zip(*maze.cells, strict=True), 1):
        for start, end in _closed_stretches(column, OPEN_RIGHT):
            yield x, start, x, end


def _closed_stretches(states: Sequence[int], opening: int) -> Iterator[tuple[int, int]]:
    end = 0
    for is_open, stretch in groupby(state & opening for state in states):
        start, end = end, end + len(list(stretch))
        if not is_open:
            yield start, end
