"""A plan is what the drawn forms are all turned into: rows of WALL, FLOOR and marks."""

import re
from collections.abc import Iterator

from ..array import OPEN_DOWN, OPEN_RIGHT, Cell, Maze, MazeError, check_size
from .ends import GOAL_MARKS, START_MARKS, Reading

WALL, FLOOR = "#", " "
Plan = list[str]  # the rows are equally long


def is_lattice(plan: Plan) -> bool:
    """Whether it has posts at even columns and rows, and cells at odd ones."""
    if min(len(plan), len(plan[0])) < 5 or not len(plan) % 2 == len(plan[0]) % 2 == 1:
        return False
    has_posts = not any(FLOOR in row[0::2] for row in plan[0::2])
    return has_posts and not any(WALL in row[1::2] for row in plan[1::2])


def is_walled_in(plan: Plan) -> bool:
    rim = "".join(plan[y][x] for x, y in _rim(plan))
    return rim.count(WALL) >= min(len(rim) - 2, 0.9 * len(rim))


def read_lattice(plan: Plan) -> Reading:
    width, height = len(plan[0]) // 2, len(plan) // 2
    check_size(width, height)
    cells = []
    for y in range(height):
        rights = plan[2 * y + 1][2:-1:2] + WALL
        downs = plan[2 * y + 2][1::2] if y < height - 1 else WALL * width
        cells.append(list(map(_state, rights, downs)))

    def cell_beside(place: Cell) -> Cell:
        return max(place[0] - 1, 0) // 2, max(place[1] - 1, 0) // 2

    gaps = [(x, y) for x, y in _rim(plan) if plan[y][x] != WALL and (x + y) % 2]
    ends = _places(plan, START_MARKS), _places(plan, GOAL_MARKS), gaps
    starts, goals, gaps = (list(dict.fromkeys(map(cell_beside, places))) for places in ends)
    return Reading(Maze(cells), starts, goals, gaps)


def read_blocks_as_cells(plan: Plan) -> Reading:
    """A block of wall becomes a cell that is closed all round."""
    width, height = len(plan[0]), len(plan)
    check_size(width, height)
    cells = []
    for row, below in zip(plan, [*plan[1:], WALL * width], strict=True):
        states = map(_state, row[1:] + WALL, below)
        cells.append([0 if block == WALL else s for block, s in zip(row, states, strict=True)])
    floor = [(x, y) for y, row in enumerate(plan) for x, block in enumerate(row) if block != WALL]
    if len(floor) < 2:
        raise MazeError("the grid of blocks is all wall")
    gaps: list[Cell] = []
    if is_walled_in(plan):
        opened = [(x, y) for x, y in _rim(plan) if plan[y][x] != WALL]
        gaps = [(x, y) for x, y in opened if (x - 1, y) not in opened and (x, y - 1) not in opened]
    corners = min(floor, key=sum), max(reversed(floor), key=sum)
    return Reading(
        Maze(cells), _places(plan, START_MARKS), _places(plan, GOAL_MARKS), gaps, corners
    )


def _state(right: str, down: str) -> int:
    return OPEN_RIGHT * (right != WALL) + OPEN_DOWN * (down != WALL)


def _places(plan: Plan, marks: str) -> list[Cell]:
    pattern = re.compile(f"[{marks}]")
    return [(mark.start(), y) for y, row in enumerate(plan) for mark in pattern.finditer(row)]


def _rim(plan: Plan) -> Iterator[Cell]:
    """The top, the left, the right and the bottom."""
    last_x, last_y = len(plan[0]) - 1, len(plan) - 1
    yield from ((x, 0) for x in range(last_x + 1))
    for x in 0, last_x:
        yield from ((x, y) for y in range(1, last_y))
    yield from ((x, last_y) for x in range(last_x + 1))
