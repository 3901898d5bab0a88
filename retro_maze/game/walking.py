"""What the keys do inside the maze: walking, running, and help with the way."""

from itertools import pairwise

from retro_maze.bgi import *
from retro_maze.maze import Cell, Direction, solve

from .board import draw_board, draw_cells
from .keys import VK_SPACE, read_key
from .panel import draw_progress
from .round import Round
from .state import Game
from .view import View

HINT_CELLS = 6
RUN_MS = 14
SOLUTION_MS, SOLUTION_CELL_MS = 2500, 40  # at most, for the whole and for one cell


def move(game: Game, round: Round, view: View, direction: Direction, runs: bool) -> bool:
    """False if a wall is in the way."""
    walk = round.walk
    before, trail_length = walk.position, len(walk.trail)
    if not walk.step(direction):
        return False
    while True:
        show_step(game, round, view, before, trail_length)
        before, trail_length = walk.position, len(walk.trail)
        if not (runs and walk.run_on()):
            return True
        delay(RUN_MS)


def show_step(game: Game, round: Round, view: View, before: Cell, trail_length: int) -> None:
    walk, lantern = round.walk, game.settings.lantern
    if not round.shows_solution and round.guide.get(before) == walk.position:
        del round.guide[before]  # a hint is used up as it is followed
    has_scrolled = view.follow(walk.position, round.puzzle.maze)
    closed_a_loop = len(walk.trail) < trail_length - 1
    if has_scrolled or closed_a_loop or lantern:
        draw_board(round, view, lantern)
    else:
        draw_cells(round, view, lantern, min(before, walk.position), max(before, walk.position))
    draw_progress(round, view)


def give_hint(round: Round) -> None:
    way = solve(round.puzzle.maze, round.walk.position, round.puzzle.exit)
    round.shows_solution = False
    round.show_guide(way[: HINT_CELLS + 1])


def toggle_solution(game: Game, round: Round, view: View) -> None:
    """Draw the part in sight cell by cell; any key but Space hurries it."""
    round.guide, round.shows_solution = {}, not round.shows_solution
    if not round.shows_solution:
        return
    round.helped, lantern = True, game.settings.lantern
    draw_board(round, view, lantern)
    links = [link for link in pairwise(round.puzzle.solution) if all(map(view.shows, link))]
    for cell, next_cell in links:
        if bioskey(1) == VK_SPACE:  # held down, it would hide the solution at once
            read_key()
        elif bioskey(1):
            break
        round.guide[cell] = next_cell
        draw_cells(round, view, lantern, min(cell, next_cell), max(cell, next_cell))
        delay(min(SOLUTION_MS // len(links), SOLUTION_CELL_MS))
    round.show_guide(round.puzzle.solution)
