"""The calendar of the days won, and for the chosen day its result, its maze and its puzzle."""

from datetime import date, timedelta

from retro_maze.bgi import *
from retro_maze.maze.quest import MOST_STARS
from retro_maze.storage import DailyWin

from ..days import Day, Diary, result_line
from ..keys import VK_DOWN, VK_ENTER, VK_ROW, VK_UP
from ..language import exact_clock_text, tr
from .spots import add_row, add_spot
from .sprites import box_around, draw_hero, draw_minotaur, draw_star
from .widgets import *

WEEKS, DAY_WIDTH, DAY_HEIGHT = 5, 46, 42
CALENDAR_LEFT, CALENDAR_TOP, RIGHT_MIDDLE = 20, 130, 495
ON_TIME, LATE, UNWON = GREEN, MAGENTA, BLUE
RIVALS_SHOWN = 5
MAZE, PUZZLE, FIRST_DAY_ROW = range(3)


def days_shown(today: date) -> list[date]:
    """From a Monday to today."""
    return [today - timedelta(back) for back in range(today.weekday() + 7 * (WEEKS - 1), -1, -1)]


def draw_daily(diary: Diary, day: Day, chosen: int) -> None:
    hints = [
        Hint("▲", tr("Day before", "前一天"), VK_UP),
        Hint("▼", tr("Day after", "后一天"), VK_DOWN),
        Hint("◄►", tr("Choose", "选择")),
        Hint("Enter", tr("Play", "开始"), VK_ENTER),
    ]
    draw_page(tr("Maze of the day", "每日迷宫"), [*hints, back_hint()])
    centre(50, str(day.day), YELLOW, 3)
    draw_result(day, diary.today)
    draw_calendar(diary, day.day)
    centre(122, tr("Your run of days", "连续天数"), LIGHTCYAN, 1, RIGHT_MIDDLE)
    overprint(RIGHT_MIDDLE, 152, str(diary.run), 4)
    centre(192, tr("Your time in the maze", "迷宫用时"), LIGHTCYAN, 1, RIGHT_MIDDLE)
    centre(218, exact_clock_text(day.maze.seconds) if day.maze else "-:--", WHITE, 3, RIGHT_MIDDLE)
    draw_rivals([win for win in diary.all_players_wins if win.day == day.day])
    left = draw_offer(MAZE, tr("The maze", "每日迷宫"), chosen)
    draw_hero(box_around(left + 40, 404, 18))
    draw_star(left + 96, 421, 10, day.maze is not None)
    left = draw_offer(PUZZLE, tr("The puzzle", "每日一题"), chosen)
    draw_minotaur(box_around(left + 40, 404, 28))
    for star in range(MOST_STARS):
        draw_star(left + 96 + 26 * star, 421, 10, bool(day.puzzle and star < max(day.puzzle.stars)))


def draw_result(day: Day, today: date) -> None:
    if day.is_won:
        line = result_line(day)
        lines = [line] if len(line.encode("gbk")) < 80 else line.split(": ")
        for row, text in enumerate(lines):
            centre(90 - 6 * len(lines) + 14 * row, text, WHITE)
    elif day.day < today and day.is_begun_on_time:
        english = "Begun on its day. Finish it, and it still counts as on time."
        centre(84, tr(english, "当天已经开始，现在完成仍算当天过关。"), LIGHTGRAY)
    elif day.day < today:
        english = "A missed day. It is marked as late, and does not mend the run."
        centre(84, tr(english, "错过的一天。可以补玩，但不计入连续天数。"), LIGHTGRAY)
    else:
        english = "The same for everyone, all day. Either one keeps your run going."
        centre(84, tr(english, "今天所有人的迷宫和谜题都相同，过一样就算连续。"), LIGHTGRAY)


def draw_rivals(wins: list[DailyWin]) -> None:
    if len(wins) == 1 and not wins[0].player:  # it would only repeat the time above
        return
    for row, win in enumerate(wins[:RIVALS_SHOWN]):
        remark = tr("late ", "补玩 ") if win.late else tr("helped ", "已用提示 ") * win.helped
        write(354, 256 + 20 * row, f"{row + 1} {win.player or '-'}", WHITE)
        write(632, 256 + 20 * row, remark + exact_clock_text(win.seconds), LIGHTGRAY, 1, RIGHT_TEXT)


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


def draw_calendar(diary: Diary, chosen: date) -> None:
    for column, name in enumerate(tr("MTWTFSS", "一二三四五六日")):
        x = CALENDAR_LEFT + DAY_WIDTH * column + DAY_WIDTH // 2
        centre(CALENDAR_TOP - 12, name, LIGHTCYAN, 1, x)
    for place, day in enumerate(days_shown(diary.today)):
        draw_day(diary.day_of(day), place, is_chosen=day == chosen)
    legend = (ON_TIME, tr("won on the day", "当天过关")), (LATE, tr("won late", "补玩过关"))
    for column, (color, label) in enumerate(legend):
        left = CALENDAR_LEFT + 1 + 4 * DAY_WIDTH * column
        paint(left, 348, left + 11, 359, color)
        write(left + 18, 354, label, LIGHTGRAY)


def draw_day(day: Day, place: int, is_chosen: bool) -> None:
    """A face for its maze, and a bull's head for its puzzle."""
    row, column = divmod(place, 7)
    left, top = CALENDAR_LEFT + DAY_WIDTH * column, CALENDAR_TOP + DAY_HEIGHT * row
    box = left + 1, top + 1, left + DAY_WIDTH - 2, top + DAY_HEIGHT - 2
    paint(*box, ON_TIME if day.is_on_time else LATE if day.is_won else UNWON)
    write(left + 5, top + 9, str(day.day.day), WHITE)
    if day.maze:
        draw_hero(box_around(left + 11, top + 28, 7))
    if day.puzzle:
        draw_minotaur(box_around(left + 31, top + 26, 12))
    if is_chosen:
        setcolor(YELLOW)
        rectangle(*box)
        rectangle(left, top, left + DAY_WIDTH - 1, top + DAY_HEIGHT - 1)
    add_spot(box, VK_ROW + FIRST_DAY_ROW + place)
