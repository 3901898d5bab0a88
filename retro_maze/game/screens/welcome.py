"""The first screen."""

from ..draw.front import draw_welcome
from ..input import get_key
from ..keys import COMMON_KEYS, VK_ESC
from ..sounds import SILENCE, TITLE, play_tune
from ..state import Game, Screen
from .help import do_common_key


def welcome(game: Game) -> Screen:
    play_tune(game, TITLE)
    while True:
        draw_welcome(game)
        key = get_key(game)
        game.notices.clear()
        if key not in COMMON_KEYS:
            play_tune(game, SILENCE)
            return Screen.QUIT if key == VK_ESC else Screen.MENU
        do_common_key(game, key)
