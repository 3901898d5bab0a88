"""Chen Chang's way to build a maze.

A cell is extendable (可延伸格子) when it is marked and has an unmarked neighbour.

1. Pick any cell as the current cell (当前格子).
2. Mark the current cell.
3. If it is extendable, open the way to one of its unmarked neighbours, which becomes current.
   If not, pick one of all extendable cells as current. Go to 2. When there is none, stop.

Why exactly one path joins any two cells: the first marked cell alone is a tree. Each opening
joins one unmarked cell to a marked one, which hangs a leaf on the tree and cannot close a loop.
While any cell is unmarked, some marked cell borders on one and is extendable, so building stops
only when the tree holds every cell.

The order of the random picks is what a maze number means. It must never change.
"""

from bisect import bisect_left, insort
from collections.abc import Iterator
from typing import Literal

from retro_maze.rand import Rand

from .array import OPEN_DOWN, OPEN_RIGHT, Cell, Maze, check_number, check_size

Rule = Literal["start", "extend", "jump"]


class Builder:
    """A maze under construction. Between two steps, its arrays are there to be looked at."""

    def __init__(self, width: int, height: int, number: int) -> None:
        check_size(width, height)
        check_number(number)
        self.width, self.height = width, height
        self.maze = Maze([[0] * width for _ in range(height)])
        self.marks = [[0] * width for _ in range(height)]  # 标记数组
        self.marked_count = 0
        self._random = Rand(number).random
        # The extendable cells as y * width + x. Kept sorted, they stand in the order that a
        # row-by-row scan would find them in, without a scan at every dead end.
        self._extendable: list[int] = []
        self._unmarked_beside = [[0] * width for _ in range(height)]  # kept for marked cells

    @property
    def extendable(self) -> list[Cell]:
        return [(place % self.width, place // self.width) for place in self._extendable]

    def steps(self) -> Iterator[tuple[Rule, Cell]]:
        """Build the maze, yielding each new current cell with the rule that chose it."""
        random = self._random
        current = random(self.width), random(self.height)  # step 1
        rule: Rule = "start"
        while True:
            unmarked = self._mark(current)  # step 2
            yield rule, current
            if unmarked:  # step 3
                neighbour = unmarked[random(len(unmarked))]
                self._open_way(current, neighbour)
                rule, current = "extend", neighbour
            elif self._extendable:
                y, x = divmod(self._extendable[random(len(self._extendable))], self.width)
                rule, current = "jump", (x, y)
            else:
                return

    def _mark(self, cell: Cell) -> list[Cell]:
        """Mark a cell, and list its unmarked neighbours: left, up, right, down."""
        x, y = cell
        marks, width, height = self.marks, self.width, self.height
        is_new = not marks[y][x]
        unmarked = []
        for next_x, next_y in (x - 1, y), (x, y - 1), (x + 1, y), (x, y + 1):
            if not (0 <= next_x < width and 0 <= next_y < height):
                continue
            if not marks[next_y][next_x]:
                unmarked.append((next_x, next_y))
            elif is_new:
                self._unmarked_beside[next_y][next_x] -= 1
                if self._unmarked_beside[next_y][next_x] == 0:
                    del self._extendable[bisect_left(self._extendable, next_y * width + next_x)]
        if is_new:
            marks[y][x] = 1
            self.marked_count += 1
            self._unmarked_beside[y][x] = len(unmarked)
            if unmarked:
                insort(self._extendable, y * width + x)
        return unmarked

    def _open_way(self, current: Cell, new: Cell) -> None:
        (x, y), (new_x, new_y) = current, new
        cells = self.maze.cells
        if new_x < x:
            cells[new_y][new_x] = OPEN_RIGHT
        elif new_y < y:
            cells[new_y][new_x] = OPEN_DOWN
        elif new_x > x:
            cells[y][x] |= OPEN_RIGHT
        else:
            cells[y][x] |= OPEN_DOWN


def generate(width: int, height: int, number: int) -> Maze:
    """The maze that this size and number stand for."""
    builder = Builder(width, height, number)
    for _ in builder.steps():
        pass
    return builder.maze
