"""The keys that work on every screen: the list of keys, the language and the sound."""

from ..draw.help import draw_help, menu_keys
from ..draw.widgets import Hint
from ..input import get_key
from ..keys import *
from ..language import set_language, tr
from ..persistence import change_settings
from ..sounds import play_tune
from ..state import Game
from ..tunes import SILENCE


def do_common_key(game: Game, key: int, own_keys: list[Hint] | None = None) -> None:
    """`own_keys` are those of a screen that is neither a round nor a menu."""
    if key == VK_F1:
        keys = draw_help(own_keys or (game.board.mode.keys() if game.is_in_play else menu_keys()))
        key = get_key(game)
        if key in ROWS:  # so that a mouse or a finger reaches every key
            game.pending_key = keys[row_of(key)]
    elif key == VK_L:
        change_settings(game, language=tr("zh", "en"))
        set_language(game.settings.language)
    elif key == VK_M:
        change_settings(game, muted=not game.settings.muted)
        play_tune(game, SILENCE)
