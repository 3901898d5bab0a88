"""Leading the player with the mouse or a finger."""

from collections.abc import Callable
from itertools import pairwise

from retro_maze.bgi import *
from retro_maze.maze import Cell, Maze

from .moves import RUN_MS, step
from .sounds import play_on
from .state import Game
from .view import way_between

DRAG_REACH = 4  # steps: enough to round a corner, and too few to find the way for the player
LONGEST_WALK_MS = 1000


def walk_to(game: Game, cell: Cell) -> None:
    """Back to a cell already walked; or else in a straight line, as far as the way is open."""
    board, walk = game.board, game.board.walk
    if board.look.in_corridor or not board.look.view.shows(cell):
        return
    walked, (x, y) = walk.walked, walk.position
    across, down = way_between(walk.position, cell)
    if cell in walked:
        follow(game, way_to(walk.puzzle.maze, walk.position, cell, lambda on, _: on in walked))
    elif not (across and down):
        length = abs(across + down)
        follow(
            game, [(x + n * across // length, y + n * down // length) for n in range(length + 1)]
        )


def drag_to(game: Game, cell: Cell) -> None:
    walk = game.board.walk
    if not game.board.look.in_corridor:
        follow(game, way_to(walk.puzzle.maze, walk.position, cell, lambda _, n: n <= DRAG_REACH))


def way_to(maze: Maze, start: Cell, goal: Cell, may_use: Callable[[Cell, int], bool]) -> list[Cell]:
    """The shortest way over cells that are allowed at their distance. Empty if there is none."""
    came_from, queue = {start: start}, [(start, 0)]
    for cell, distance in queue:
        for beside in maze.ways_from(cell):
            if beside not in came_from and may_use(beside, distance + 1):
                came_from[beside] = cell
                queue.append((beside, distance + 1))
    way = [goal] if goal in came_from else []
    while way and way[-1] != start:
        way.append(came_from[way[-1]])
    return way[::-1]


def follow(game: Game, way: list[Cell]) -> None:
    """It is undone as one move."""
    for count, (cell, next_cell) in enumerate(pairwise(way)):
        if game.board.walk.is_won or not step(game, way_between(cell, next_cell), count > 0):
            return
        delay(min(RUN_MS, LONGEST_WALK_MS // len(way)))
        play_on(game)
