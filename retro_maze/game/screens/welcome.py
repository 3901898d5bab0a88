"""The first screen."""

from ..draw.front import draw_welcome
from ..input import get_typed_key
from ..keys import COMMON_KEYS, VK_ESC, command_of
from ..sounds import play_tune
from ..state import Game, Screen
from ..tunes import SILENCE, TITLE
from .help import do_common_key


def welcome(game: Game) -> Screen:
    play_tune(game, TITLE)
    while True:
        draw_welcome(game)
        typed = get_typed_key(game)
        key = command_of(typed)
        game.notices.clear()
        if key not in COMMON_KEYS:
            play_tune(game, SILENCE)
            return Screen.QUIT if typed == VK_ESC and not game.page else Screen.MENU
        do_common_key(game, key)
