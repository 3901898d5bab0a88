"""The maze of the day."""

from retro_maze.maze.daily import daily_recipe

from ..days import read_diary, today
from ..draw.daily import draw_daily
from ..draw.widgets import draw_notice
from ..input import get_key
from ..keeping import tell_problems
from ..keys import *
from ..language import tr
from ..rounds import order, resume
from ..state import Game, Screen
from .dialogs import may_replace
from .help import do_common_key


def daily(game: Game) -> Screen:
    diary = read_diary(game, today())
    tell_problems(game)
    while True:
        draw_daily(diary)
        if game.notices:
            draw_notice(game.notices.popleft())
        key = get_key(game)
        if key in (VK_ENTER, VK_SPACE):
            if game.unfinished and game.unfinished.day == today():
                resume(game, game.unfinished)
                return Screen.PLAY
            if may_replace(game, tr("Today's maze?", "开始每日迷宫？")):
                return order(game, daily_recipe(today()))
        elif key in COMMON_KEYS:
            do_common_key(game, key)
        elif key == VK_ESC:
            return Screen.MENU
