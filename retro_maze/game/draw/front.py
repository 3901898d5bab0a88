"""The welcome screen and the menu, and the maze that stands behind both."""

from functools import cache
from itertools import pairwise
from typing import NamedTuple

from retro_maze.bgi import *
from retro_maze.maze import Cell, Maze, generate, solve

from ..keys import *
from ..language import keyed, tr
from ..state import Game
from ..view import View
from .maze import draw_entrance, draw_exit, draw_links, draw_walls
from .spots import add_row, add_spot
from .widgets import *

BACKDROP = View(7, 6, 26, 24, 17)
BACKDROP_NUMBER = 1988
MAX_NOTICES = 3
MENU_LEFT, MENU_RIGHT, ROW_HEIGHT = 110, 530, 34


class MenuRow(NamedTuple):
    entry: int
    label: str
    detail: str = ""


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
    centre(322, keyed(tr("Press Enter", "按 Enter 开始"), tr("Tap to start", "轻点开始")), WHITE, 2)
    start = Hint("Enter", tr("Start", "开始"), VK_ENTER)
    draw_keys([start, language_hint(), sound_hint(game), *exit_hints(game)])
    for row, notice in enumerate(list(game.notices)[:MAX_NOTICES]):
        draw_notice(notice, 372 + 26 * row)


def draw_menu(game: Game, title: str | None, rows: list[MenuRow], chosen: int) -> None:
    """Only a menu that lies one step down has a title."""
    draw_backdrop()
    height = 78 + ROW_HEIGHT * len(rows)
    top = (KEYS_TOP - height) // 2
    draw_frames(MENU_LEFT, top, MENU_RIGHT, top + height)
    centre(top + 36, title or tr("Maze Adventure", "迷宫探险"), GREEN, tr(3, 4))
    for place, row in enumerate(rows):
        draw_menu_row(row, top + 80 + ROW_HEIGHT * place, row.entry == chosen)
    draw_keys(
        [
            Hint("Enter", tr("Go", "确定"), VK_ENTER),
            language_hint(),
            Hint("F1", tr("Keys", "按键"), VK_F1),
            sound_hint(game),
            *([back_hint()] if title else exit_hints(game)),
        ]
    )
    if game.notices:
        draw_notice(game.notices[0])


def draw_menu_row(row: MenuRow, y: int, is_chosen: bool) -> None:
    top, bottom, right = y - ROW_HEIGHT // 2, y + ROW_HEIGHT // 2 - 1, MENU_RIGHT - 22
    paint(MENU_LEFT + 14, top + 2, MENU_RIGHT - 14, bottom - 2, GREEN if is_chosen else BLACK)
    add_row((MENU_LEFT, top, MENU_RIGHT, bottom), row.entry)
    write(MENU_LEFT + 28, y, row.label, WHITE if is_chosen else LIGHTGRAY, 2)
    has_arrows = row.detail.startswith("◄")
    write(right, y, row.detail, YELLOW, 2 if has_arrows else 1, RIGHT_TEXT)
    if has_arrows:
        left = right - textwidth(row.detail)
        add_spot((left - 12, top, left + 28, bottom), VK_LEFT)
        add_spot((right - 28, top, MENU_RIGHT, bottom), VK_RIGHT)


def exit_hints(game: Game) -> list[Hint]:
    """A page is left by closing it."""
    return [] if game.page else [Hint("Esc", tr("Exit", "退出"), VK_ESC)]


def sound_hint(game: Game) -> Hint:
    return Hint("M", tr("Unmute", "开声音") if game.settings.muted else tr("Mute", "静音"), VK_M)
