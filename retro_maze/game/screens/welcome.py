"""The first screen."""

from ..draw.front import draw_welcome
from ..input import get_key
from ..keys import COMMON_KEYS, VK_ESC
from ..state import Game, Screen
from .help import do_common_key


def welcome(game: Game) -> Screen:
    while True:
        draw_welcome(game)
        key = get_key(game)
        game.notices.clear()
        if key not in COMMON_KEYS:
            return Screen.QUIT if key == VK_ESC else Screen.MENU
        do_common_key(game, key)
