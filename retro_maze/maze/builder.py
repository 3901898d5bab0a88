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

from collections.abc import Iterator
from typing import Literal

from retro_maze.rand import Rand

from .array import OPEN_DOWN, OPEN_RIGHT, Cell, Maze, check_number, check_size
from .marks import Marks

Rule = Literal["start", "extend", "jump"]


def build(maze: Maze, marks: Marks, number: int) -> Iterator[tuple[Rule, Cell]]:
    """The three steps. Yields each new current cell, with the rule that chose it."""
    random = Rand(number).random
    rule: Rule = "start"
    current = random(maze.width), random(maze.height)  # 1. Pick any cell.
    while True:
        unmarked = marks.mark(current)  # 2. Mark it.
        yield rule, current
        if unmarked:  # 3. It is extendable: open the way to a neighbour.
            neighbour = unmarked[random(len(unmarked))]
            open_way(maze, current, neighbour)
            rule, current = "extend", neighbour
        elif marks.extendable:  # It is not: pick one of all that are.
            rule, current = "jump", marks.extendable_cell(random(len(marks.extendable)))
        else:
            return


def open_way(maze: Maze, one: Cell, other: Cell) -> None:
    """The wall between two neighbours belongs to the left or the upper one."""
    x, y = min(one, other)
    maze.cells[y][x] |= OPEN_RIGHT if one[1] == other[1] else OPEN_DOWN


class Builder:
    """A maze under construction. Between two steps, its arrays are there to be looked at."""

    def __init__(self, width: int, height: int, number: int) -> None:
        check_size(width, height)
        check_number(number)
        self.width, self.height, self.number = width, height, number
        self.maze = Maze([[0] * width for _ in range(height)])
        self._marks = Marks(width, height)
        self.marks = self._marks.array

    @property
    def marked_count(self) -> int:
        return self._marks.count

    @property
    def extendable(self) -> list[Cell]:
        return list(map(self._marks.extendable_cell, range(len(self._marks.extendable))))

    def steps(self) -> Iterator[tuple[Rule, Cell]]:
        return build(self.maze, self._marks, self.number)


def generate(width: int, height: int, number: int) -> Maze:
    """The maze that this size and number stand for."""
    builder = Builder(width, height, number)
    for _ in builder.steps():
        pass
    return builder.maze
