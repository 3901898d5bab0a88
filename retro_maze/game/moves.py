"""What the keys do inside the maze: walking, running, the lantern, and help with the way."""

from itertools import pairwise

from retro_maze.bgi import *
from retro_maze.maze import DOWN, LEFT, RIGHT, Direction, solve

from .draw.board import draw_board, draw_cells
from .draw.corridor import draw_corridor
from .draw.panel import draw_progress
from .draw.screen import draw_game_title
from .keys import VK_SPACE
from .language import tr
from .persistence import change_settings, say
from .sounds import play_on, play_tune
from .state import Board, Game
from .story import color_name
from .tunes import BUMP, LOCKED
from .view import ahead, turned, way_between

HINT_CELLS = 6
RUN_MS, CORRIDOR_RUN_MS = 14, 70
QUARTER_TURNS = {LEFT: -1, RIGHT: 1, DOWN: 2}
SOLUTION_MS, SOLUTION_CELL_MS = 2500, 40  # at most, for the whole and for one cell


def step(game: Game, direction: Direction | None, carries_on: bool = False) -> bool:
    """One cell that way, or with None, on along the passage. False if it cannot be made."""
    board, walk = game.board, game.board.walk
    before, trail_length, things = walk.position, len(walk.trail), board.mode.things(board)
    if not (walk.step(direction, carries_on) if direction else walk.run_on()):
        if direction:
            bump(game, direction)
        return False
    board.last_bump, board.facing = None, way_between(before, walk.position)
    board.by_lantern &= board.lantern
    if (thing := things.get(walk.position)) and thing.kind.tune:
        play_tune(game, thing.kind.tune)
    if not board.shows_solution and board.guide.get(before) == walk.position:
        del board.guide[before]  # a hint is used up as it is followed
    has_scrolled = board.view.follow(walk.position, walk.puzzle.maze)
    has_closed_a_loop = len(walk.trail) < trail_length - 1
    if board.in_corridor:
        draw_corridor(board)
    elif has_scrolled or has_closed_a_loop or board.lantern:
        draw_board(board)
    else:
        draw_cells(board, min(before, walk.position), max(before, walk.position))
    draw_progress(board)
    return True


def run_on(game: Game) -> None:
    """To the next junction."""
    while step(game, None):
        delay(CORRIDOR_RUN_MS if game.board.in_corridor else RUN_MS)
        play_on(game)


def turn(board: Board, arrow: Direction) -> None:
    board.facing = turned(board.facing, QUARTER_TURNS[arrow])
    draw_corridor(board)
    draw_progress(board)


def bump(game: Game, direction: Direction) -> None:
    board, walk = game.board, game.board.walk
    if board.last_bump == (walk.position, direction):  # a held key sounds once
        return
    board.last_bump, cell = (walk.position, direction), ahead(walk.position, direction)
    if cell in walk.puzzle.maze.ways_from(walk.position):
        color = color_name(board.quest.door_at(cell))
        say(game, tr(f"Locked. Find the {color} key.", f"门锁着，先去找{color}的钥匙。"), True)
        draw_game_title(game)
        play_tune(game, LOCKED)
    else:
        play_tune(game, BUMP)


def toggle_lantern(game: Game) -> None:
    board = game.board
    board.lantern = not board.lantern
    board.by_lantern &= not board.walk.log
    change_settings(game, lantern=board.lantern)


def give_hint(board: Board, length: int = HINT_CELLS) -> None:
    walk = board.walk
    way = solve(walk.puzzle.maze, walk.position, walk.goal)
    board.guide, board.shows_solution = dict(pairwise(way[: length + 1])), False


def toggle_solution(game: Game) -> None:
    """The part in sight appears cell by cell; any key but Space hurries it."""
    board, maze = game.board, game.board.walk.puzzle.maze
    if not board.mode.has_one_solution:
        give_hint(board, 0 if len(board.guide) > HINT_CELLS else maze.width * maze.height)
        return
    board.guide, board.shows_solution = {}, not board.shows_solution
    if not board.shows_solution:
        return
    solution = list(pairwise(board.walk.puzzle.solution))
    in_sight = []
    if not board.in_corridor:
        in_sight = [link for link in solution if all(map(board.view.shows, link))]
        draw_board(board)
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
