"""How a round of any mode is asked for, taken up and left."""

from datetime import date

from retro_maze.bgi import *
from retro_maze.maze import Puzzle, Recipe
from retro_maze.storage.players import last_played, note_last_played

from .persistence import save_board
from .state import Board, Game, Screen, first_facing


def random_number() -> int:
    return 256 * random(256) + random(256)  # one rand() has only 15 bits


def request_maze(
    game: Game, recipe: Recipe, has_given_up_unfinished: bool = True, day: date | None = None
) -> Screen:
    """The flag is false where the player was not asked about the unfinished round."""
    game.next_maze, game.next_day = recipe, day
    game.has_given_up_unfinished = has_given_up_unfinished
    return Screen.BUILD


def request_any_maze(game: Game, width: int, height: int) -> Screen:
    return request_maze(game, Recipe(width, height, random_number()))


def resume(game: Game, board: Board) -> Screen:
    game.saved_log, game.is_following = board.walk.log, False
    game.board, game.is_in_play, game.save_due = board, True, board.seconds + 1
    game.shared = board.walk.puzzle
    kind = board.mode.kind(board)
    if kind != last_played(game.folder, game.player.name):
        note_last_played(game.folder, game.player.name, kind)
    return board.mode.screen


def start_again(game: Game, puzzle: Puzzle) -> None:
    """From the entrance, which may be a new one. The maze has been seen, so the clock runs on."""
    board = game.board
    board.walk = board.mode.fresh_walk(board, puzzle)
    board.look.guide, board.look.shows_solution, board.look.facing = (
        {},
        False,
        first_facing(board.walk),
    )
    game.shared = puzzle


def leave(game: Game) -> None:
    save_board(game)
    game.is_in_play = False
    game.shared = None
