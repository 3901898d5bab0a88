"""The keys that work on every screen: the list of keys, the language and the sound."""

from ..draw.help import draw_help
from ..input import get_key
from ..keeping import save_settings
from ..keys import VK_F1, VK_L, VK_M
from ..language import set_language, tr
from ..sounds import SILENCE, play_tune
from ..state import Game


def do_common_key(game: Game, key: int) -> None:
    if key == VK_F1:
        draw_help()
        get_key(game)
    elif key == VK_L:
        game.settings.language = tr("zh", "en")
        set_language(game.settings.language)
        save_settings(game)
    elif key == VK_M:
        game.settings.muted = not game.settings.muted
        play_tune(game, SILENCE)
        save_settings(game)
