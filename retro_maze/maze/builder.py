"""Chen Chang's way to build a maze.

A cell's state says which of its own walls are open: 0 neither, 1 down, 2 right, 3 both.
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

from .array import Cell, Maze, check_number, check_size
from .marks import Marks

Rule = Literal["start", "extend", "jump"]


def build(maze: Maze, marks: Marks, number: int) -> Iterator[tuple[Rule, Cell]]:
    """Yields each current cell once it is marked, with the rule that chose it."""
    random, state = Rand(number).random, maze.cells
    rule: Rule = "start"
    # Step 1 (第1步): pick any cell.
    x, y = random(maze.width), random(maze.height)
    while True:
        # Step 2 (第2步): mark the current cell.
        unmarked = marks.mark((x, y))
        yield rule, (x, y)
        # Step 3 (第3步): if it is extendable, pick a new cell (新格子). There are four cases.
        if unmarked:
            new_x, new_y = unmarked[random(len(unmarked))]
            if new_x < x:  # 1. To the left: the new cell opens right.
                state[new_y][new_x] = 2
            elif new_y < y:  # 2. Above: the new cell opens down.
                state[new_y][new_x] = 1
            elif new_x > x:  # 3. To the right. A state that is not 0 can only be 1, open down.
                state[y][x] = 3 if state[y][x] else 2
            else:  # 4. Below. A state that is not 0 can only be 2, open right.
                state[y][x] = 3 if state[y][x] else 1
            rule, x, y = "extend", new_x, new_y
        elif marks.extendable:  # It is not extendable: pick one of all that are.
            rule, (x, y) = "jump", marks.extendable_cell(random(len(marks.extendable)))
        else:
            return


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
