"""What a win in a classic maze earns: a place in the ranking."""

import time

from retro_maze import storage
from retro_maze.maze import Puzzle
from retro_maze.storage.results import SUBFOLDER as RESULTS

from .days import today
from .persistence import tell_problems
from .state import Game, Outcome

MOMENT = 0.001  # seconds


def finish_round(game: Game) -> Outcome:
    game.is_in_play, game.unfinished = False, None
    storage.forget_round(game.folder, game.player.name)
    outcome = store_win(game)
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
    earlier = wins_at_size_of(game, puzzle)
    # Even if the clock has been set back, a replay must come after the first win.
    replayed = [old.won_at + MOMENT for old in earlier if old.result.number == puzzle.number]
    win = storage.Win(result, game.player.name, board.by_lantern, max([time.time(), *replayed]))
    is_stored = storage.add_win(game.folder, win)
    refused = game.page.refused_files() if game.page else []
    if not is_stored or any(name.startswith(RESULTS) for name in refused):
        return Outcome("unsaved")
    ranked = storage.ranking([*earlier, win])
    return Outcome("ranked", 1 + ranked.index(win)) if win in ranked else Outcome("won before")


def has_won_before(game: Game) -> bool:
    puzzle = game.board.walk.puzzle
    return any(
        (win.result.number, win.player) == (puzzle.number, game.player.name)
        for win in wins_at_size_of(game, puzzle)
    )


def wins_at_size_of(game: Game, puzzle: Puzzle) -> list[storage.Win]:
    size = puzzle.maze.width, puzzle.maze.height
    return storage.stored_wins(game.folder, size).get(size, [])
