"""The maze of the day: a calendar of the days won, today's times, and the puzzle of the day."""

from datetime import date, timedelta

from retro_maze.bgi import *
from retro_maze.maze.quest import MOST_STARS

from ..days import Diary
from ..keys import VK_ENTER
from ..language import exact_clock_text, tr
from .spots import add_row
from .sprites import box_around, draw_hero, draw_minotaur, draw_star
from .widgets import *

WEEKS, DAY_WIDTH, DAY_HEIGHT = 5, 46, 42
CALENDAR_LEFT, CALENDAR_TOP, RIGHT_MIDDLE = 20, 130, 495
RIVALS_SHOWN = 5
MAZE, PUZZLE = range(2)


def draw_daily(diary: Diary, stars: int, chosen: int) -> None:
    """`stars` are those of today's puzzle."""
    hints = [Hint("◄►", tr("Choose", "选择")), Hint("Enter", tr("Play", "开始"), VK_ENTER)]
    draw_page(tr("Maze of the day", "每日迷宫"), [*hints, back_hint()])
    centre(56, str(diary.day), YELLOW, 3)
    centre(84, tr("The same for everyone, all day.", "今天，所有人的迷宫和谜题都相同。"), LIGHTGRAY)
    draw_calendar(diary)
    centre(122, tr("Your run of days", "连续天数"), LIGHTCYAN, 1, RIGHT_MIDDLE)
    overprint(RIGHT_MIDDLE, 152, str(diary.run), 4)
    centre(192, tr("Your time today", "今天的用时"), LIGHTCYAN, 1, RIGHT_MIDDLE)
    time = exact_clock_text(diary.win.seconds) if diary.win else "-:--"
    centre(218, time, WHITE, 3, RIGHT_MIDDLE)
    for row, win in enumerate(diary.todays_wins[:RIVALS_SHOWN]):
        y, helped = 256 + 20 * row, tr("helped ", "已用提示 ") if win.helped else ""
        write(375, y, f"{row + 1} {win.player or '-'}", WHITE)
        write(620, y, helped + exact_clock_text(win.seconds), LIGHTGRAY, 1, RIGHT_TEXT)
    left = draw_offer(MAZE, tr("The maze", "每日迷宫"), chosen)
    draw_hero(box_around(left + 40, 404, 18))
    draw_star(left + 96, 421, 10, diary.win is not None)
    left = draw_offer(PUZZLE, tr("The puzzle", "每日一题"), chosen)
    draw_minotaur(box_around(left + 40, 404, 28))
    for star in range(MOST_STARS):
        draw_star(left + 96 + 26 * star, 421, 10, star < stars)


def draw_offer(row: int, label: str, chosen: int) -> int:
    """Returns its left edge."""
    left = 20 + 310 * row
    box = left, 368, left + 290, 440
    paint(*box, GREEN if row == chosen else BLACK)
    setcolor(YELLOW if row == chosen else DARKGRAY)
    rectangle(*box)
    write(left + 86, 392, label, WHITE if row == chosen else LIGHTGRAY, 2)
    add_row(box, row)
    return left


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
