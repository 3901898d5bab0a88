"""Between the game's structs and the disk."""

from retro_maze import storage
from retro_maze.storage.courses import Course, Standing, load_standing, save_standing

from .draw.widgets import Notice
from .language import tr
from .state import Board, Game


def save_board(game: Game) -> None:
    """A game that is merely left open writes nothing over what another has played."""
    if not game.is_in_play or is_overtaken(game):
        return
    board = game.board
    if not game.is_following or board.walk.log != game.saved_log:
        board.mode.save(game, board)
        game.saved_log, game.is_following = board.walk.log, False
        tell_problems(game)


def is_overtaken(game: Game) -> bool:
    """Whether another game has stored progress since the last move here."""
    board = game.board
    return board.walk.log == game.saved_log and game.folder.has_news(board.mode.file(game))


def standing_in(game: Game, course: Course) -> Standing:
    if course not in game.standings:
        game.standings[course] = load_standing(game.folder, course) or Standing()
        tell_problems(game)
    return game.standings[course]


def store_standing(game: Game, course: Course, standing: Standing) -> None:
    game.standings[course] = save_standing(game.folder, course, standing)
    tell_problems(game)


def mark_helped(game: Game, board: Board) -> None:
    board.helped, game.is_following = True, False
    board.mode.note_help(game, board)
    tell_problems(game)


def change_settings(game: Game, **changes: object) -> None:
    vars(game.settings).update(changes)
    storage.save_settings(game.folder, **changes)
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
