"""How a round begins and ends."""

import time

from retro_maze import storage
from retro_maze.bgi import *
from retro_maze.maze import Puzzle, Recipe, Walk

from .keeping import save_board, say, tell_problems
from .language import tr
from .state import Board, Game, Outcome, Screen


def random_number() -> int:
    return 256 * random(256) + random(256)  # one rand() has only 15 bits


def today() -> str:
    date = getdate()
    return f"{date.da_year:04}-{date.da_mon:02}-{date.da_day:02}"


def order(game: Game, recipe: Recipe, may_replace: bool = True) -> Screen:
    """`may_replace` is false where the player was not asked about the unfinished round."""
    game.wanted, game.may_replace = recipe, may_replace
    return Screen.BUILD


def order_any(game: Game, width: int, height: int) -> Screen:
    return order(game, Recipe(width, height, random_number()))


def begin(game: Game, puzzle: Puzzle) -> None:
    old = game.unfinished
    if old and not game.may_replace and old.walk.puzzle == puzzle:
        if old.walk.log:
            say(game, tr("Resumed. Home starts again.", "继续上次的进度。按 Home 从头再走。"))
        resume(game, old)
        return
    board = Board(Walk(puzzle), game.settings.lantern)
    board.helped = storage.was_shown(game.folder, puzzle)
    if old and old.walk.log and not game.may_replace:
        english = "Your first step here replaces the unfinished game."
        say(game, tr(english, "移动第一步后，上次未完成的一局将被替换。"))
    else:
        game.unfinished = board
    resume(game, board)


def resume(game: Game, board: Board) -> None:
    game.board, game.is_in_play, game.save_due = board, True, board.seconds + 1
    board.lantern = game.settings.lantern


def start_again(board: Board, puzzle: Puzzle) -> None:
    """From the entrance, which may be a new one. The maze has been seen, so the clock runs on."""
    board.walk, board.guide, board.shows_solution = Walk(puzzle), {}, False


def leave(game: Game) -> None:
    save_board(game)
    game.is_in_play = False


def finish(game: Game) -> Outcome:
    """Store a win."""
    board, puzzle = game.board, game.board.walk.puzzle
    game.is_in_play, game.unfinished = False, None
    storage.forget_game(game.folder)
    if board.helped:
        return Outcome("helped")
    if puzzle.number is None or not puzzle.has_usual_ends:
        return Outcome("own maze")

    size = puzzle.maze.width, puzzle.maze.height
    seconds, steps = round(board.seconds, 2), board.walk.steps
    result = storage.Result(*size, puzzle.number, seconds, steps, puzzle.shortest, today())
    win = storage.Win(result, "", board.by_lantern, time.time())
    is_stored = storage.add_win(game.folder, win)
    ranked = storage.ranking(storage.stored_wins(game.folder, size).get(size, []))
    tell_problems(game)
    if not is_stored:
        return Outcome("unsaved")
    return Outcome("ranked", 1 + ranked.index(win)) if win in ranked else Outcome("won before")
