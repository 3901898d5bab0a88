"""The maze of the day, and the puzzle of the day."""

from retro_maze.maze.daily import daily_recipe

from ..courses import begin_daily_puzzle, daily_course
from ..days import read_diary, today
from ..draw.daily import MAZE, PUZZLE, draw_daily
from ..draw.widgets import draw_notice
from ..input import get_key
from ..keys import *
from ..language import tr
from ..persistence import read_again, standing_in, tell_problems
from ..rounds import request_maze, resume
from ..state import Game, Screen
from .dialogs import confirm_new_maze
from .help import do_common_key


def daily(game: Game) -> Screen:
    diary, chosen = read_diary(game, today()), MAZE
    stars = max(standing_in(game, daily_course(game, diary.day)).stars)
    tell_problems(game)
    while True:
        draw_daily(diary, stars, chosen)
        if game.notices:
            draw_notice(game.notices.popleft())
        key = get_key(game)
        if key in ARROWS or key == VK_TAB:
            chosen = PUZZLE if chosen == MAZE else MAZE
        elif key in ROWS or key in POINTS:
            chosen = row_of(key)
        elif key in COMMON_KEYS:
            do_common_key(game, key)
        elif key == VK_ESC:
            return Screen.MENU
        if key in (VK_ENTER, VK_SPACE) or key in ROWS:
            read_again(game)
            if chosen == PUZZLE:
                return begin_daily_puzzle(game, today())
            if game.unfinished and game.unfinished.day == today():
                resume(game, game.unfinished)
                return Screen.PLAY
            if confirm_new_maze(game, tr("Today's maze?", "开始每日迷宫？")):
                return request_maze(game, daily_recipe(today()))
