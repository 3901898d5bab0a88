"""Opening the stored game, and opening it again for another player or after another window."""

from retro_maze import storage
from retro_maze.maze import Walk
from retro_maze.storage.players import known_spelling, switch_player

from .language import set_language
from .modes.daily import maze_board
from .persistence import is_overtaken, mark_helped, tell_problems
from .state import Game


def open_game(language: str | None = None) -> Game:
    folder = storage.Folder(storage.default_home())
    game = Game(folder, storage.load_settings(folder), storage.load_player(folder))
    set_language(language or game.settings.language)
    load_unfinished(game)
    return game


def load_unfinished(game: Game) -> None:
    game.unfinished = None
    if saved := storage.load_round(game.folder, game.player.name):
        game.unfinished = board = maze_board(game, saved.walk, saved.day, saved.late)
        board.seconds, board.by_lantern = saved.seconds, saved.by_lantern
        if saved.helped or storage.was_shown(game.folder, saved.walk.puzzle, game.player.name):
            mark_helped(game, board)
    tell_problems(game)


def read_again(game: Game) -> None:
    """Another window or tab may have played on. What could not be saved is only in this one."""
    is_overtaken_now = game.is_in_play and is_overtaken(game)
    if is_overtaken_now or all(problem.trouble == "damaged" for problem in game.folder.problems):
        game.standings.clear()
        own = game.unfinished
        load_unfinished(game)
        if own and game.unfinished and _is_same_walk(own.walk, game.unfinished.walk):
            own.helped |= game.unfinished.helped
            game.unfinished = own  # with its view and its hint


def _is_same_walk(one: Walk, other: Walk) -> bool:
    return (one.puzzle, one.log) == (other.puzzle, other.log)


def change_player(game: Game, player: storage.Player) -> None:
    before = game.player
    if player.name != before.name:
        player = player._replace(name=known_spelling(game.folder, player.name))
    game.player = player
    switch_player(game.folder, before, player)
    if player.name != before.name:
        load_unfinished(game)
    tell_problems(game)
