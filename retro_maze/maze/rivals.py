"""Three other ways to build a maze, to set beside the author's in a lesson.

They serve that lesson only: a maze number always means the author's algorithm. Each function
gives the openings, pairs of neighbouring cells, in the order that it makes them.
"""

from collections.abc import Iterable
from itertools import pairwise

from retro_maze.rand import Rand

from .array import OPEN_DOWN, OPEN_RIGHT, Cell, Maze
from .builder import Builder

Opening = tuple[Cell, Cell]


def authors_way(width: int, height: int, number: int) -> list[Opening]:
    """Wander on; at a dead end, jump to any extendable cell."""
    steps = pairwise(Builder(width, height, number).steps())
    return [(before, cell) for (_, before), (rule, cell) in steps if rule == "extend"]


def depth_first(width: int, height: int, number: int) -> list[Opening]:
    """Wander on; at a dead end, go back to the last cell that still has a way on."""
    random = Rand(number).random
    stack = [(random(width), random(height))]
    marked, openings = set(stack), []
    while stack:
        unmarked = [cell for cell in _neighbours(stack[-1], width, height) if cell not in marked]
        if unmarked:
            cell = unmarked[random(len(unmarked))]
            openings.append((stack[-1], cell))
            marked.add(cell)
            stack.append(cell)
        else:
            stack.pop()
    return openings


def prim(width: int, height: int, number: int) -> list[Opening]:
    """Never wander: each time, open any wall between the marked cells and the rest."""
    random = Rand(number).random
    start = random(width), random(height)
    marked, openings = {start}, []
    walls = [(start, cell) for cell in _neighbours(start, width, height)]
    while walls:
        inside, outside = walls.pop(random(len(walls)))
        if outside not in marked:
            openings.append((inside, outside))
            marked.add(outside)
            walls += [(outside, cell) for cell in _neighbours(outside, width, height)]
    return openings


def wilson(width: int, height: int, number: int) -> list[Opening]:
    """Stagger from an unmarked cell until the maze is hit, and keep the way less its loops."""
    random = Rand(number).random
    marked, openings = {(random(width), random(height))}, []
    for start in [(x, y) for y in range(height) for x in range(width)]:
        left_by, cell = {}, start  # only the last way out of a cell is kept, which cuts the loops
        while cell not in marked:
            neighbours = _neighbours(cell, width, height)
            left_by[cell] = neighbours[random(len(neighbours))]
            cell = left_by[cell]
        cell = start
        while cell not in marked:
            marked.add(cell)
            openings.append((cell, left_by[cell]))
            cell = left_by[cell]
    return openings


def maze_of(width: int, height: int, openings: Iterable[Opening]) -> Maze:
    maze = Maze([[0] * width for _ in range(height)])
    for one, other in openings:
        x, y = min(one, other)  # the wall between two cells is the left or the upper one's
        maze.cells[y][x] |= OPEN_RIGHT if one[1] == other[1] else OPEN_DOWN
    return maze


def dead_end_share(maze: Maze) -> float:
    cells = maze.all_cells()
    return sum(len(maze.ways_from(cell)) == 1 for cell in cells) / len(cells)


def _neighbours(cell: Cell, width: int, height: int) -> list[Cell]:
    x, y = cell
    around = (x - 1, y), (x, y - 1), (x + 1, y), (x, y + 1)
    return [(x, y) for x, y in around if 0 <= x < width and 0 <= y < height]
