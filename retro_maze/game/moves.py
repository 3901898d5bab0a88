"""What the keys do inside the maze: walking, running, the lantern, and help with the way."""

from itertools import pairwise

from retro_maze.bgi import *
from retro_maze.maze import Direction, solve

from .draw.screen import redraw
from .keys import VK_SPACE
from .language import tr
from .persistence import change_settings, say
from .sounds import play_on, play_tune
from .state import Board, Game
from .story import color_name
from .tunes import BUMP, LOCKED
from .view import ahead, way_between

HINT_CELLS = 6
RUN_MS, CORRIDOR_RUN_MS = 14, 70
SOLUTION_MS, SOLUTION_CELL_MS = 2500, 40  # at most, for the whole and for one cell


def step(game: Game, direction: Direction | None, carries_on: bool = False) -> bool:
    """One cell that way, or with None, on along the passage. False if it cannot be made."""
    board, look, walk = game.board, game.board.look, game.board.walk
    before, things = walk.position, board.mode.things(board)
    if not (walk.step(direction, carries_on) if direction else walk.run_on()):
        if direction:
            bump(game, direction)
        return False
    look.last_bump, look.facing = None, way_between(before, walk.position)
    board.by_lantern &= look.lantern
    if (thing := things.get(walk.position)) and thing.kind.tune:
        play_tune(game, thing.kind.tune)
    if not look.shows_solution and look.guide.get(before) == walk.position:
        del look.guide[before]  # a hint is used up as it is followed
    redraw(game)
    return True


def run_on(game: Game) -> None:
    """To the next junction."""
    while step(game, None):
        delay(CORRIDOR_RUN_MS if game.board.look.in_corridor else RUN_MS)
        play_on(game)


def bump(game: Game, direction: Direction) -> None:
    board, walk = game.board, game.board.walk
    if board.look.last_bump == (walk.position, direction):  # a held key sounds once
        return
    board.look.last_bump, cell = (walk.position, direction), ahead(walk.position, direction)
    if cell in walk.puzzle.maze.ways_from(walk.position):
        color = color_name(board.quest.door_at(cell))
        say(game, tr(f"Locked. Find the {color} key.", f"门锁着，先去找{color}的钥匙。"), True)
        play_tune(game, LOCKED)
    else:
        play_tune(game, BUMP)


def toggle_lantern(game: Game) -> None:
    board = game.board
    board.look.lantern = not board.look.lantern
    board.by_lantern &= not board.walk.log
    change_settings(game, lantern=board.look.lantern)


def give_hint(board: Board, length: int = HINT_CELLS) -> None:
    walk = board.walk
    way = solve(walk.puzzle.maze, walk.position, walk.goal)
    board.look.guide, board.look.shows_solution = dict(pairwise(way[: length + 1])), False


def toggle_solution(game: Game) -> None:
    """The part in sight appears cell by cell; any key but Space hurries it."""
    board, maze = game.board, game.board.walk.puzzle.maze
    if not board.mode.has_one_solution:
        give_hint(board, 0 if len(board.look.guide) > HINT_CELLS else maze.width * maze.height)
        return
    board.look.guide, board.look.shows_solution = {}, not board.look.shows_solution
    if not board.look.shows_solution:
        return
    solution = list(pairwise(board.walk.puzzle.solution))
    in_sight = [link for link in solution if all(map(board.look.view.shows, link))]
    for cell, next_cell in [] if board.look.in_corridor else in_sight:
        if bioskey(1) == VK_SPACE:  # held down, it would hide the solution at once
            bioskey(0)
        elif bioskey(1):
            break
        board.look.guide[cell] = next_cell
        redraw(game)
        delay(min(SOLUTION_MS // len(in_sight), SOLUTION_CELL_MS))
        play_on(game)
    board.look.guide = dict(solution)
