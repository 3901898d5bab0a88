"""Between the game's structs and the disk."""

from retro_maze import storage
from retro_maze.maze import Walk
from retro_maze.storage.courses import Course, Standing, load_standing, save_standing
from retro_maze.storage.players import last_played, note_last_played, switch_player

from .language import set_language, tr
from .state import Board, Game, Mode, Notice


def open_game(language: str | None = None) -> Game:
    folder = storage.Folder(storage.default_home())
    game = Game(folder, storage.load_settings(folder), storage.load_player(folder))
    set_language(language or game.settings.language)
    load_unfinished(game)
    return game


def load_unfinished(game: Game) -> None:
    game.unfinished = None
    if saved := storage.load_round(game.folder, game.player.name):
        walk, seconds, helped, *_ = saved
        game.unfinished = board = Board(Mode.CLASSIC, walk, game.settings.lantern)
        board.seconds, board.by_lantern, board.day = seconds, saved.by_lantern, saved.day
        if helped or storage.was_shown(game.folder, walk.puzzle, game.player.name):
            mark_helped(game, board)
    tell_problems(game)


def read_again(game: Game) -> None:
    """Another window or tab may have played on. What could not be saved is only in this one."""
    if all(problem.trouble == "damaged" for problem in game.folder.problems):
        game.standings.clear()
        own = game.unfinished
        load_unfinished(game)
        if own and game.unfinished and _is_same_walk(own.walk, game.unfinished.walk):
            own.helped |= game.unfinished.helped
            game.unfinished = own  # with its view and its hint


def _is_same_walk(one: Walk, other: Walk) -> bool:
    return (one.puzzle, one.log) == (other.puzzle, other.log)


def change_player(game: Game, player: storage.Player) -> None:
    before, game.player = game.player.name, player
    switch_player(game.folder, before, player)
    if player.name != before:
        load_unfinished(game)
    tell_problems(game)


def save_board(game: Game) -> None:
    if not game.is_in_play:
        return
    board, name = game.board, game.player.name
    if board.mode == Mode.CLASSIC:
        if board.walk.log:  # A maze that is only looked at does not replace the unfinished round.
            game.unfinished = board
        if game.unfinished is not board:
            return
        state = board.walk, board.seconds, board.helped, board.by_lantern, board.day
        storage.save_round(game.folder, storage.SavedRound(*state), name)
    else:
        standing = Standing(standing_in(game, board.course).stars)
        if (board.walk.log or board.helped) and not board.walk.is_won:
            standing = Standing(
                standing.stars, board.depth, board.walk.log, board.seconds, board.helped
            )
        store_standing(game, board.course, standing)
    tell_problems(game)


def note_as_last_played(game: Game, board: Board) -> None:
    what = "" if board.mode == Mode.CLASSIC else board.course.kind
    if what != last_played(game.folder, game.player.name):
        note_last_played(game.folder, game.player.name, what)


def standing_in(game: Game, course: Course) -> Standing:
    if course not in game.standings:
        game.standings[course] = load_standing(game.folder, course) or Standing()
        tell_problems(game)
    return game.standings[course]


def store_standing(game: Game, course: Course, standing: Standing) -> None:
    game.standings[course] = save_standing(game.folder, course, standing)
    tell_problems(game)


def mark_helped(game: Game, board: Board) -> None:
    board.helped = True
    if board.mode == Mode.CLASSIC:
        storage.mark_shown(game.folder, board.walk.puzzle, game.player.name)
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
