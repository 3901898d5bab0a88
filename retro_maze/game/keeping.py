"""Between the game's structs and the disk."""

from retro_maze import storage
from retro_maze.maze import Quest

from .language import set_language, tr
from .state import Board, Game, Notice


def open_game(language: str | None = None) -> Game:
    folder = storage.Folder(storage.default_home())
    game = Game(folder, storage.load_settings(folder), storage.load_player(folder))
    set_language(language or game.settings.language)
    if saved := storage.load_round(folder):
        walk, seconds, helped = saved.game
        game.unfinished = board = Board(walk, game.settings.lantern)
        board.seconds, board.by_lantern, board.day = seconds, saved.by_lantern, saved.day
        if helped or storage.was_shown(folder, walk.puzzle):
            mark_helped(game, board)
    tell_problems(game)
    return game


def save_board(game: Game) -> None:
    if not game.is_in_play:
        return
    board = game.board
    if isinstance(board.walk, Quest):
        quest = board.walk if board.walk.log and not board.walk.is_won else None
        stars = (game.progress or storage.Progress()).stars
        save_progress(game, storage.Progress(stars, quest, board.seconds))
        return
    if board.walk.log:  # A maze that is only looked at does not replace the unfinished round.
        game.unfinished = board
    if game.unfinished is board:
        saved = storage.SavedGame(board.walk, board.seconds, board.helped)
        storage.save_round(game.folder, storage.SavedRound(saved, board.by_lantern, board.day))
    tell_problems(game)


def save_progress(game: Game, progress: storage.Progress) -> None:
    game.progress = storage.save_progress(game.folder, game.player, progress)
    tell_problems(game)


def mark_helped(game: Game, board: Board) -> None:
    if isinstance(board.walk, Quest):  # in the adventure, hints are free
        return
    board.helped = True
    storage.mark_shown(game.folder, board.walk.puzzle)
    tell_problems(game)


def save_settings(game: Game) -> None:
    storage.save_settings(game.folder, game.settings)
    tell_problems(game)


def say(game: Game, text: str, is_trouble: bool = False) -> None:
    """In place of any earlier word, but not of a trouble that has yet to be read."""
    troubles = [notice for notice in list(game.notices)[1:] if notice.is_trouble]
    game.notices.clear()
    game.notices.extend([Notice(text, is_trouble), *troubles])
    game.notice_seconds = 0


def tell_problems(game: Game) -> None:
    for problem in game.folder.problems[game.problems_told :]:
        game.notices.append(Notice(problem_text(problem), is_trouble=True))
    game.problems_told = len(game.folder.problems)


def problem_text(problem: storage.Problem) -> str:
    texts = {
        "damaged": tr("A damaged file was set aside:", "文件损坏，已另存为"),
        "newer": tr("From a newer version, left untouched:", "来自更新的版本，未作改动："),
        "unreadable": tr("Cannot be read, left untouched:", "无法读取，未作改动："),
        "unwritable": tr("Cannot be saved; play goes on:", "无法保存，游戏照常进行："),
    }
    return f"{texts[problem.trouble]} {problem.file}"
