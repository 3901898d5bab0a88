"""How a round begins and ends."""

import time

from retro_maze import storage
from retro_maze.bgi import *
from retro_maze.maze import Puzzle, Quest, Recipe, Walk

from .days import is_todays, read_diary, today
from .keeping import save_board, say, tell_problems
from .language import tr
from .state import Board, Game, Outcome, Screen, first_facing


def random_number() -> int:
    return 256 * random(256) + random(256)  # one rand() has only 15 bits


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
    board.day = today() if is_todays(puzzle) else None
    if old and old.walk.log and not game.may_replace:
        english = "Your first step here replaces the unfinished game."
        say(game, tr(english, "移动第一步后，上次未完成的一局将被替换。"))
    else:
        game.unfinished = board
    resume(game, board)


def resume(game: Game, board: Board) -> None:
    game.board, game.is_in_play, game.save_due = board, True, board.seconds + 1
    if not isinstance(board.walk, Quest):  # a level has its own light
        board.lantern = game.settings.lantern


def start_again(board: Board, puzzle: Puzzle) -> None:
    """From the entrance, which may be a new one. The maze has been seen, so the clock runs on."""
    board.walk = Quest(board.walk.level) if isinstance(board.walk, Quest) else Walk(puzzle)
    board.guide, board.shows_solution, board.facing = {}, False, first_facing(board.walk)


def leave(game: Game) -> None:
    save_board(game)
    game.is_in_play = False


def finish(game: Game) -> Outcome:
    board = game.board
    game.is_in_play, game.unfinished = False, None
    storage.forget_game(game.folder)
    outcome = store_win(game)
    if board.day and board.walk.puzzle.has_usual_ends:
        win = storage.DailyWin(board.day, game.player.name, board.seconds, board.helped)
        storage.add_daily_win(game.folder, win)
        outcome = outcome._replace(run_of_days=read_diary(game, board.day).run)
    tell_problems(game)
    return outcome


def store_win(game: Game) -> Outcome:
    board, puzzle = game.board, game.board.walk.puzzle
    if board.helped:
        return Outcome("helped")
    if puzzle.number is None or not puzzle.has_usual_ends:
        return Outcome("own maze")

    size = puzzle.maze.width, puzzle.maze.height
    seconds, steps = round(board.seconds, 2), board.walk.steps
    result = storage.Result(*size, puzzle.number, seconds, steps, puzzle.shortest, str(today()))
    win = storage.Win(result, game.player.name, board.by_lantern, time.time())
    is_stored = storage.add_win(game.folder, win)
    ranked = storage.ranking(storage.stored_wins(game.folder, size).get(size, []))
    if not is_stored:
        return Outcome("unsaved")
    return Outcome("ranked", 1 + ranked.index(win)) if win in ranked else Outcome("won before")
