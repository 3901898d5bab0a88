"""The calendar, from which a day's maze and its puzzle are played."""

from datetime import date, timedelta

from retro_maze.maze.daily import daily_recipe

from ..days import Day, read_diary, result_line, today
from ..draw.daily import FIRST_DAY_ROW, MAZE, PUZZLE, days_shown, draw_daily
from ..draw.widgets import draw_notice
from ..input import get_key
from ..keys import *
from ..language import tr
from ..loading import read_again
from ..modes.classic import resume_unfinished
from ..modes.daily import begin_daily_puzzle
from ..persistence import tell_problems
from ..rounds import request_maze
from ..state import Game, Screen
from .dialogs import confirm_new_maze
from .help import do_common_key


def daily(game: Game) -> Screen:
    diary = read_diary(game)
    days = days_shown(diary.today)
    day = diary.day_of(game.chosen_day if game.chosen_day in days else diary.today)
    chosen, screen = first_unwon(day), Screen.DAILY
    tell_problems(game)
    while screen == Screen.DAILY:
        game.shared = result_line(day) if day.is_won else None
        draw_daily(diary, day, chosen)
        if game.notices:
            draw_notice(game.notices.popleft())
        key, wanted = get_key(game), day.day
        if key in (VK_LEFT, VK_RIGHT, VK_TAB):
            chosen = PUZZLE if chosen == MAZE else MAZE
        elif key in (VK_UP, VK_DOWN):
            wanted += timedelta(-1 if key == VK_UP else 1)
        elif key in ROWS and row_of(key) >= FIRST_DAY_ROW:
            wanted = days[row_of(key) - FIRST_DAY_ROW]
        elif key in POINTS:
            chosen = row_of(key)
        elif key in (VK_ENTER, VK_SPACE) or key in ROWS:
            chosen, game.shared = row_of(key) if key in ROWS else chosen, None
            screen = play_day(game, day.day if day.day != diary.today else None, chosen)
        elif key in COMMON_KEYS:
            do_common_key(game, key)
        elif key == VK_ESC:
            game.shared, game.chosen_day, screen = None, None, Screen.MENU
        if wanted != day.day and wanted in days:
            day = diary.day_of(wanted)
            chosen = first_unwon(day)
    return screen


def first_unwon(day: Day) -> int:
    return PUZZLE if day.maze and not day.puzzle else MAZE


def play_day(game: Game, missed_day: date | None, chosen: int) -> Screen:
    day = missed_day or today()  # which may have changed while the calendar stood open
    read_again(game)
    if chosen == PUZZLE:
        return begin_daily_puzzle(game, day)
    if game.unfinished and game.unfinished.day == day:
        return resume_unfinished(game, game.unfinished)
    if confirm_new_maze(game, tr("The day's maze?", "开始每日迷宫？")):
        return request_maze(game, daily_recipe(day), day=day)
    return Screen.DAILY
