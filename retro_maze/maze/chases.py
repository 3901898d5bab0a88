"""The Minotaur's puzzles. A number and a depth give the same one for ever, so neither the plans
nor the order of the picks may change.

A puzzle is one of the author's mazes with some more walls opened. The search knows the fewest moves
from every start at once, so the start that is picked is proved winnable. It needs more moves than
the straight way has steps, so walking straight out loses.
"""

from functools import lru_cache
from typing import NamedTuple

from retro_maze.rand import Rand

from .array import OPEN_DOWN, OPEN_RIGHT, Cell, Maze, MazeError, check_number
from .builder import generate
from .levels import LAST_DEPTH
from .minotaur import Position, moves_to_win
from .solver import spread

CHASES_APART = 2741  # in the seeds of one adventure
OPENED_PERCENT = 20  # of the walls; with more, long puzzles grow rare
WAITING_DEPTH = 3  # the puzzle that cannot be won without waiting
FIRST_LONG_DEPTH = 5  # from here on, the moves are at least twice the straight way

# For each depth: the width, the height, and the least and the most moves that it may need.
PLANS = (
    (3, 3, 4, 5),
    (4, 3, 6, 8),
    (4, 4, 5, 8),
    (5, 4, 8, 11),
    (5, 5, 10, 13),
    (6, 5, 12, 15),
    (6, 5, 14, 17),
    (6, 6, 15, 19),
    (6, 6, 17, 21),
    (7, 6, 19, 23),
    (7, 7, 21, 25),
    (7, 7, 22, 27),
    (8, 7, 24, 29),
    (8, 7, 26, 31),
    (8, 8, 28, 34),
    (8, 8, 29, 36),
    (9, 8, 31, 39),
    (9, 8, 33, 42),
    (10, 8, 35, 48),
    (10, 8, 38, 60),
)


class Chase(NamedTuple):
    number: int
    depth: int
    maze: Maze
    entrance: Cell
    exit: Cell
    minotaur: Cell
    fewest_moves: int


def make_chase(number: int, depth: int) -> Chase:
    """`depth` counts from 1."""
    check_number(number)
    if not 1 <= depth <= LAST_DEPTH:
        raise MazeError(f"depth {depth}: the puzzles run from 1 to {LAST_DEPTH}")
    chase = _first_that_fits(number, depth)
    return chase._replace(maze=Maze([row[:] for row in chase.maze.cells]))  # the caller's own


@lru_cache(maxsize=8)
def _first_that_fits(number: int, depth: int) -> Chase:
    width, height, _, _ = PLANS[depth - 1]
    dice = Rand(number + CHASES_APART * depth)
    while True:
        maze = generate(width, height, dice.rand())
        _open_more_walls(maze, dice)
        edge = [(x, y) for x, y in maze.all_cells() if x in (0, width - 1) or y in (0, height - 1)]
        exit = edge[dice.random(len(edge))]
        if starts := _fitting_starts(maze, exit, depth):
            most = max(starts.values())
            hardest = sorted(start for start, moves in starts.items() if moves == most)
            entrance, minotaur = hardest[dice.random(len(hardest))]
            return Chase(number, depth, maze, entrance, exit, minotaur, most)


def _open_more_walls(maze: Maze, dice: Rand) -> None:
    for x, y in maze.all_cells():
        if x < maze.width - 1 and dice.random(100) < OPENED_PERCENT:
            maze.cells[y][x] |= OPEN_RIGHT
        if y < maze.height - 1 and dice.random(100) < OPENED_PERCENT:
            maze.cells[y][x] |= OPEN_DOWN


def _fitting_starts(maze: Maze, exit: Cell, depth: int) -> dict[Position, int]:
    _, _, least, most = PLANS[depth - 1]
    straight: dict[Cell, int] = {}
    for cell, before in spread(maze, exit).items():
        straight[cell] = straight.get(before, -1) + 1
    starts = {
        (player, minotaur): moves
        for (player, minotaur), moves in moves_to_win(maze, exit).items()
        if least <= moves <= most and moves > straight[player] and minotaur != exit
        if depth < FIRST_LONG_DEPTH or moves >= 2 * straight[player]
    }
    if starts and depth <= WAITING_DEPTH:  # Waiting is a lesson of its own: none before needs it.
        on_foot = moves_to_win(maze, exit, may_wait=False)
        return {
            start: moves
            for start, moves in starts.items()
            if on_foot.get(start) == (None if depth == WAITING_DEPTH else moves)
        }
    return starts
