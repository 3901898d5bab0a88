"""The welcome screen and the menu, and the maze that stands behind both."""

from functools import cache
from itertools import pairwise
from typing import NamedTuple

from retro_maze.bgi import *
from retro_maze.maze import Cell, Maze, generate, solve

from ..keys import *
from ..language import tr
from ..state import Game
from ..view import View
from .maze import draw_entrance, draw_exit, draw_links, draw_walls
from .spots import add_row, add_spot
from .widgets import *

BACKDROP = View(7, 6, 26, 24, 17)
BACKDROP_NUMBER = 1988
MAX_NOTICES = 3
MENU_LEFT, MENU_RIGHT, ROW_HEIGHT = 110, 530, 22


class MenuRow(NamedTuple):
    entry: int
    label: str
    detail: str = ""
    heading: str = ""  # of the group that this row starts


def draw_backdrop() -> None:
    maze, path = backdrop_maze()
    clear_screen()
    draw_walls(maze, BACKDROP, maze.all_cells(), colors=(LIGHTBLUE, BLUE, BLUE))
    draw_links(BACKDROP, pairwise(path), GREEN, 10)
    draw_entrance(BACKDROP, path[0])
    draw_exit(BACKDROP, path[-1])


@cache
def backdrop_maze() -> tuple[Maze, list[Cell]]:
    maze = generate(BACKDROP.columns, BACKDROP.rows, BACKDROP_NUMBER)
    return maze, solve(maze, *maze.corners)


def draw_welcome(game: Game) -> None:
    draw_backdrop()
    draw_frames(160, 120, 480, 360)
    centre(166, "迷宫探险", GREEN, 6)
    centre(212, "Maze Adventure", GREEN, 2)
    centre(254, tr("by Chen Chang", "作者：陈畅"), YELLOW, 2)
    centre(280, tr("rebuilt from his design notes", "根据他的设计笔记重制"), LIGHTGRAY)
    centre(322, tr("Press Enter", "按 Enter 开始"), WHITE, 2)
    start = Hint("Enter", tr("Start", "开始"), VK_ENTER)
    draw_keys([start, language_hint(), sound_hint(game), Hint("Esc", tr("Exit", "退出"), VK_ESC)])
    for row, notice in enumerate(list(game.notices)[:MAX_NOTICES]):
        draw_notice(notice, 372 + 26 * row)


def draw_menu(game: Game, rows: list[MenuRow], chosen: int) -> None:
    draw_backdrop()
    height = 66 + ROW_HEIGHT * (len(rows) + sum(bool(row.heading) for row in rows))
    top = (KEYS_TOP - height) // 2
    draw_frames(MENU_LEFT, top, MENU_RIGHT, top + height)
    centre(top + 32, tr("Maze Adventure", "迷宫探险"), GREEN, tr(3, 4))
    y = top + 42
    for row in rows:
        if row.heading:
            y += ROW_HEIGHT
            draw_heading(y, row.heading)
        y += ROW_HEIGHT
        is_chosen = row.entry == chosen
        paint(MENU_LEFT + 14, y - 11, MENU_RIGHT - 14, y + 10, GREEN if is_chosen else BLACK)
        add_row((MENU_LEFT, y - 11, MENU_RIGHT, y + 10), row.entry)
        write(MENU_LEFT + 28, y, row.label, WHITE if is_chosen else LIGHTGRAY, 2)
        write(MENU_RIGHT - 22, y, row.detail, YELLOW, 1, RIGHT_TEXT)
        if "◄" in row.label:
            add_size_spots(y, row.label)
    draw_keys(
        [
            Hint("▲▼", tr("Choose", "选择")),
            Hint("◄►", tr("Size", "大小"), VK_RIGHT),
            Hint("Enter", tr("Go", "确定"), VK_ENTER),
            language_hint(),
            sound_hint(game),
            Hint("F1", tr("Keys", "按键"), VK_F1),
            Hint("Esc", tr("Exit", "退出"), VK_ESC),
        ]
    )
    if game.notices:
        draw_notice(game.notices[0])


def add_size_spots(y: int, label: str) -> None:
    settextstyle(DEFAULT_FONT, HORIZ_DIR, 2)
    for arrow, key in ("◄", VK_LEFT), ("►", VK_RIGHT):
        x = MENU_LEFT + 28 + textwidth(label[: label.index(arrow)])
        add_spot((x - 12, y - 11, x + 28, y + 10), key)


def draw_heading(y: int, text: str) -> None:
    write(MENU_LEFT + 16, y, text, LIGHTCYAN)
    setcolor(BLUE)
    line(MENU_LEFT + 24 + textwidth(text), y, MENU_RIGHT - 16, y)


def sound_hint(game: Game) -> Hint:
    return Hint("M", tr("Unmute", "开声音") if game.settings.muted else tr("Mute", "静音"), VK_M)
