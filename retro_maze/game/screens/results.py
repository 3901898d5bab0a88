"""The best results, a size to a page."""

from retro_maze.storage import ranking, stored_wins

from ..draw.results import draw_results
from ..draw.widgets import draw_notice
from ..input import get_key
from ..keys import *
from ..persistence import tell_problems
from ..state import Game, Screen
from .help import do_common_key


def results(game: Game) -> Screen:
    by_size = {size: ranking(wins) for size, wins in stored_wins(game.folder).items()}
    tell_problems(game)
    usual = game.settings.width, game.settings.height
    sizes = list(by_size) or [usual]
    page = sizes.index(usual) if usual in sizes else 0
    while True:
        draw_results(sizes[page], by_size.get(sizes[page], []))
        if game.notices:
            draw_notice(game.notices.popleft())
        key = get_key(game)
        if key in (VK_ESC, VK_ENTER):
            return Screen.MENU
        if key in (VK_LEFT, VK_UP):
            page = (page - 1) % len(sizes)
        elif key in (VK_RIGHT, VK_DOWN):
            page = (page + 1) % len(sizes)
        elif key in COMMON_KEYS:
            do_common_key(game, key)
