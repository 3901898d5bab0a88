"""The maze of the day: a calendar of the days won, and today's times."""

from datetime import date, timedelta

from retro_maze.bgi import *

from ..days import Diary
from ..keys import VK_ENTER
from ..language import exact_clock_text, tr
from .things import draw_star
from .widgets import *

WEEKS, DAY_WIDTH, DAY_HEIGHT = 5, 46, 42
CALENDAR_LEFT, CALENDAR_TOP, RIGHT_MIDDLE = 20, 130, 495
RIVALS_SHOWN = 6


def draw_daily(diary: Diary) -> None:
    play = tr("Play again", "再走一次") if diary.win else tr("Play", "开始")
    draw_page(tr("Maze of the day", "每日迷宫"), [Hint("Enter", play, VK_ENTER), back_hint()])
    centre(56, str(diary.day), YELLOW, 3)
    centre(84, tr("The same maze for everyone, all day.", "今天，所有人的迷宫都相同。"), LIGHTGRAY)
    draw_calendar(diary)
    centre(122, tr("Your run of days", "连续天数"), LIGHTCYAN, 1, RIGHT_MIDDLE)
    overprint(RIGHT_MIDDLE, 152, str(diary.run), 4)
    centre(192, tr("Your time today", "今天的用时"), LIGHTCYAN, 1, RIGHT_MIDDLE)
    time = exact_clock_text(diary.win.seconds) if diary.win else "-:--"
    centre(218, time, WHITE, 3, RIGHT_MIDDLE)
    for row, win in enumerate(diary.todays_wins[:RIVALS_SHOWN]):
        y, helped = 256 + 20 * row, tr("helped ", "已用提示 ") * win.helped
        write(375, y, f"{row + 1} {win.player or '-'}", WHITE)
        write(620, y, helped + exact_clock_text(win.seconds), LIGHTGRAY, 1, RIGHT_TEXT)
    draw_button(MIDDLE, 412, tr("Play", "开始"), True, VK_ENTER)


def draw_calendar(diary: Diary) -> None:
    for column, name in enumerate(tr("MTWTFSS", "一二三四五六日")):
        x = CALENDAR_LEFT + DAY_WIDTH * column + DAY_WIDTH // 2
        centre(CALENDAR_TOP - 12, name, LIGHTCYAN, 1, x)
    first = diary.day - timedelta(diary.day.weekday() + 7 * (WEEKS - 1))
    for offset in range((diary.day - first).days + 1):
        draw_day(diary, first + timedelta(offset), *divmod(offset, 7))


def draw_day(diary: Diary, day: date, row: int, column: int) -> None:
    left, top = CALENDAR_LEFT + DAY_WIDTH * column, CALENDAR_TOP + DAY_HEIGHT * row
    box = left + 1, top + 1, left + DAY_WIDTH - 2, top + DAY_HEIGHT - 2
    paint(*box, GREEN if day in diary.days_won else BLUE)
    write(left + 5, top + 9, str(day.day), WHITE)
    if day in diary.days_won:
        draw_star(left + 28, top + 26, 10, True)
    if day == diary.day:
        setcolor(YELLOW)
        rectangle(*box)
