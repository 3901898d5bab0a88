"""What the keys do inside the maze: walking, running, the lantern, and help with the way."""

from itertools import pairwise

from retro_maze.bgi import *
from retro_maze.maze import Direction, solve

from .draw.board import draw_board, draw_cells
from .draw.screen import draw_step
from .keeping import mark_helped, save_settings
from .keys import VK_SPACE
from .sounds import BUMP, play_on, play_tune
from .state import Game

HINT_CELLS = 6
RUN_MS = 14
SOLUTION_MS, SOLUTION_CELL_MS = 2500, 40  # at most, for the whole and for one cell


def move(game: Game, direction: Direction, runs: bool) -> None:
    if not step(game, direction):
        return
    while runs and step(game, None):
        delay(RUN_MS)
        play_on(game)


def step(game: Game, direction: Direction | None) -> bool:
    """One cell that way, or with None, on along the passage. False if it cannot be made."""
    board, walk = game.board, game.board.walk
    before, trail_length = walk.position, len(walk.trail)
    if not (walk.step(direction) if direction else walk.run_on()):
        if direction and (before, direction) != board.last_bump:  # a held key sounds once
            board.last_bump = before, direction
            play_tune(game, BUMP)
        return False
    board.last_bump = None
    board.by_lantern &= board.lantern
    if not board.shows_solution and board.guide.get(before) == walk.position:
        del board.guide[before]  # a hint is used up as it is followed
    has_scrolled = board.view.follow(walk.position, walk.puzzle.maze)
    has_closed_a_loop = len(walk.trail) < trail_length - 1
    draw_step(board, before, is_all_new=has_scrolled or has_closed_a_loop)
    return True


def toggle_lantern(game: Game) -> None:
    board = game.board
    board.lantern = game.settings.lantern = not board.lantern
    board.by_lantern &= not board.walk.log
    save_settings(game)


def give_hint(game: Game) -> None:
    board, walk = game.board, game.board.walk
    mark_helped(game, board)
    way = solve(walk.puzzle.maze, walk.position, walk.puzzle.exit)
    board.guide, board.shows_solution = dict(pairwise(way[: HINT_CELLS + 1])), False


def toggle_solution(game: Game) -> None:
    """The part in sight appears cell by cell; any key but Space hurries it."""
    board = game.board
    board.guide, board.shows_solution = {}, not board.shows_solution
    if not board.shows_solution:
        return
    mark_helped(game, board)
    draw_board(board)
    solution = list(pairwise(board.walk.puzzle.solution))
    in_sight = [link for link in solution if all(map(board.view.shows, link))]
    for cell, next_cell in in_sight:
        if bioskey(1) == VK_SPACE:  # held down, it would hide the solution at once
            bioskey(0)
        elif bioskey(1):
            break
        board.guide[cell] = next_cell
        draw_cells(board, min(cell, next_cell), max(cell, next_cell))
        delay(min(SOLUTION_MS // len(in_sight), SOLUTION_CELL_MS))
        play_on(game)
    board.guide = dict(solution)
