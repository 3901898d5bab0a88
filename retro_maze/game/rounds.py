"""How a round begins and ends."""

import time

from retro_maze import storage
from retro_maze.bgi import *
from retro_maze.maze import Puzzle, Recipe, Walk
from retro_maze.storage.courses import walk_in
from retro_maze.storage.results import SUBFOLDER as RESULTS

from .days import is_todays, read_diary, today
from .language import tr
from .persistence import note_as_last_played, save_board, say, tell_problems
from .state import Board, Game, Mode, Outcome, Screen, first_facing

MOMENT = 0.001  # seconds


def random_number() -> int:
    return 256 * random(256) + random(256)  # one rand() has only 15 bits


def request_maze(game: Game, recipe: Recipe, has_given_up_unfinished: bool = True) -> Screen:
    """The flag is false where the player was not asked about the unfinished round."""
    game.next_maze, game.has_given_up_unfinished = recipe, has_given_up_unfinished
    return Screen.BUILD


def request_any_maze(game: Game, width: int, height: int) -> Screen:
    return request_maze(game, Recipe(width, height, random_number()))


def begin(game: Game, puzzle: Puzzle) -> None:
    old = None if game.has_given_up_unfinished else game.unfinished
    if old and old.walk.puzzle == puzzle:
        if old.walk.log:
            say(game, tr("Resumed. Home starts again.", "继续上次的进度。按 Home 从头再走。"))
        resume(game, old)
        return
    board = Board(Mode.CLASSIC, Walk(puzzle), game.settings.lantern)
    board.helped = storage.was_shown(game.folder, puzzle, game.player.name)
    board.day = today() if is_todays(puzzle) else None
    if old and old.walk.log:
        english = "Your first step here replaces the unfinished game."
        say(game, tr(english, "移动第一步后，上次未完成的一局将被替换。"))
    else:
        game.unfinished = board
    resume(game, board)


def resume(game: Game, board: Board) -> None:
    game.board, game.is_in_play, game.save_due = board, True, board.seconds + 1
    if board.mode == Mode.CLASSIC:  # a level has its own light
        board.lantern = game.settings.lantern
    note_as_last_played(game, board)
    game.shared = board.walk.puzzle


def start_again(game: Game, puzzle: Puzzle) -> None:
    """From the entrance, which may be a new one. The maze has been seen, so the clock runs on."""
    board = game.board
    board.walk = Walk(puzzle) if board.mode == Mode.CLASSIC else walk_in(board.course, board.depth)
    board.guide, board.shows_solution, board.facing = {}, False, first_facing(board.walk)
    game.shared = puzzle


def leave(game: Game) -> None:
    save_board(game)
    game.is_in_play = False
    game.shared = None


def finish(game: Game) -> Outcome:
    board = game.board
    game.is_in_play, game.unfinished = False, None
    storage.forget_round(game.folder, game.player.name)
    outcome = store_win(game)
    if board.day and board.walk.puzzle.has_usual_ends:
        if not read_diary(game, board.day).win:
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
    earlier = storage.stored_wins(game.folder, size).get(size, [])
    # Even if the clock has been set back, a replay must come after the first win.
    replayed = [old.won_at + MOMENT for old in earlier if old.result.number == puzzle.number]
    win = storage.Win(result, game.player.name, board.by_lantern, max([time.time(), *replayed]))
    is_stored = storage.add_win(game.folder, win)
    refused = game.page.refused_files() if game.page else []
    if not is_stored or any(name.startswith(RESULTS) for name in refused):
        return Outcome("unsaved")
    ranked = storage.ranking([*earlier, win])
    return Outcome("ranked", 1 + ranked.index(win)) if win in ranked else Outcome("won before")
