"""The four states of a cell, and an array of them beside its maze."""

from retro_maze.bgi import *
from retro_maze.maze import OPEN_DOWN, OPEN_RIGHT, generate

from ..draw.maze import draw_walls
from ..draw.spots import words
from ..draw.widgets import Hint, centre, draw_page, paint, write
from ..input import get_key
from ..keys import *
from ..language import tr
from ..screens.help import do_common_key
from ..state import Game, Screen
from ..view import View
from .film import draw_numbers

STATES, SIDE = 4, 64
ARRAY_VIEW, MAZE_VIEW = View(58, 300, 34, 6, 4), View(378, 300, 34, 6, 4)


def show_states(game: Game) -> Screen:
    chosen, key = 0, NO_KEY
    while key not in (VK_ESC, VK_ENTER):
        draw_states(chosen)
        key = get_key(game)
        if key in (VK_RIGHT, VK_SPACE, VK_CLICK):
            chosen = (chosen + 1) % STATES
        elif key in (VK_LEFT, VK_BACKSPACE):
            chosen = (chosen - 1) % STATES
        elif key in COMMON_KEYS:
            do_common_key(game, key, keys())
    return Screen.BUILDING_LESSON if key == VK_ENTER else Screen.MENU


def keys() -> list[Hint]:
    return [
        Hint("◄", tr("State before", "上一种"), VK_LEFT),
        Hint("►", tr("Next state", "下一种"), VK_RIGHT),
        Hint("Enter", tr("On to the building", "接着学生成"), VK_ENTER),
        Hint("Esc", tr("Menu", "菜单"), VK_ESC),
    ]


def draw_states(chosen: int) -> None:
    """The example's cells that are in the chosen state stand out."""
    draw_page(tr("The four states", "格子的四种状态"), keys())
    intro = tr(
        "A cell owns its right and lower walls. Its state says which of them are open.",
        "每个格子只管自己右边和下边的墙，状态表示哪一面是通的。",
    )
    centre(46, intro, WHITE)
    names = tr(
        ["neither", "down", "right", "down and right"],
        ["都不通", "向下通", "向右通", "向下、向右都通"],
    )
    for state, name in enumerate(names):
        draw_state(56 + 150 * state, 74, state, RED if state == chosen else BLUE)
        centre(180, name, YELLOW, 1, 56 + 150 * state + SIDE // 2)
    note = tr(
        "The dotted walls, left and above, belong to the neighbours.",
        "虚线画的左墙和上墙属于相邻的格子。",
    )
    centre(210, note, LIGHTGRAY)
    words["caption"] = f"{intro}\n{chosen}: {names[chosen]}\n{note}"
    setcolor(BLUE)
    line(8, 234, 631, 234)
    centre(260, tr("Maze array", "迷宫数组"), LIGHTCYAN, 2, 160)
    centre(260, tr("Its maze", "对应的迷宫"), LIGHTCYAN, 2, 480)
    centre(370, "=", YELLOW, 4)
    draw_example(chosen)


def draw_state(left: int, top: int, state: int, color: int) -> None:
    right, bottom, half = left + SIDE, top + SIDE, SIDE // 2
    paint(left + 1, top + 1, right, bottom, color)
    setcolor(LIGHTGRAY)
    setlinestyle(DOTTED_LINE, 0, NORM_WIDTH)
    drawpoly(3, (left, bottom, left, top, right, top))
    setlinestyle(SOLID_LINE, 0, NORM_WIDTH)
    if state & OPEN_DOWN:
        write(left + half, bottom + 14, "▼", LIGHTGREEN, 2, CENTER_TEXT)
    else:
        paint(left, bottom - 1, right + 2, bottom + 2, WHITE)
    if state & OPEN_RIGHT:
        write(right + 6, top + half, "►", LIGHTGREEN, 2)
    else:
        paint(right - 1, top, right + 2, bottom + 2, WHITE)
    centre(top + half + 1, str(state), YELLOW, 4, left + half)


def draw_example(chosen: int) -> None:
    maze = generate(MAZE_VIEW.columns, MAZE_VIEW.rows, 1)
    for x, y in maze.all_cells():
        state, (middle_x, middle_y) = maze.cells[y][x], ARRAY_VIEW.middle((x, y))
        paint(*ARRAY_VIEW.floor((x, y)), RED if state == chosen else BLUE)
        centre(middle_y + 1, str(state), WHITE, 2, middle_x)
        paint(*MAZE_VIEW.floor((x, y), 4), RED if state == chosen else BLACK)
    draw_walls(maze, MAZE_VIEW, maze.all_cells())
    draw_numbers(ARRAY_VIEW)
    draw_numbers(MAZE_VIEW)
