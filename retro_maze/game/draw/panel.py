"""The side panel: the counters, what a friend needs for the same maze, and more keys."""

from retro_maze.bgi import *
from retro_maze.maze import Quest
from retro_maze.maze.notation import cell_text

from ..keys import *
from ..language import clock_text, tr
from ..state import Board
from ..view import View
from .map import draw_overview, draw_seen
from .maze import draw_entrance, draw_exit
from .spots import add_spot
from .things import draw_key
from .widgets import Hint, centre, language_hint, paint, write

LEFT, RIGHT = 499, 632
TOP, GAUGE_HEIGHT = 31, 46
STEPS, TIME, SIZE, NUMBER = range(4)
GEMS, PAR = SIZE, NUMBER  # in a level
ENDS_TOP = 214
MAP_BOX = LEFT, 254, RIGHT, 333
KEYS_BOTTOM = 452


def draw_panel(board: Board) -> None:
    puzzle = board.walk.puzzle
    draw_label(STEPS, tr("Steps", "步数"))
    draw_label(TIME, tr("Time", "时间"))
    draw_time(board)
    if isinstance(board.walk, Quest):
        draw_label(GEMS, tr("Gems", "宝石"))
        draw_label(PAR, tr("Par", "目标步数"))
        draw_value(PAR, str(board.walk.par))
    else:
        draw_label(SIZE, tr("Size", "大小"))
        draw_value(SIZE, puzzle.size)
        draw_label(NUMBER, tr("Number", "编号"))
        draw_value(NUMBER, tr("file", "文件") if puzzle.number is None else str(puzzle.number))
        draw_ends(board)
    draw_more_keys(board)
    draw_progress(board)


def draw_progress(board: Board) -> None:
    """All that a step changes in the panel."""
    draw_value(STEPS, str(board.walk.steps))
    if isinstance(board.walk, Quest):
        draw_bag(board.walk)
    if board.in_corridor:
        draw_seen(board, MAP_BOX)
    elif has_map(board):
        draw_overview(board, MAP_BOX)


def draw_bag(quest: Quest) -> None:
    draw_value(GEMS, f"{quest.treasure_count}/{len(quest.level.treasures)}")
    for n, (color, cell) in enumerate(quest.level.keys.items()):
        draw_key(LEFT + 16 + 34 * n, ENDS_TOP + 19, 14, color, quest.has_reached(cell))


def draw_time(board: Board) -> None:
    draw_value(TIME, clock_text(board.seconds))


def has_map(board: Board) -> bool:
    return board.in_corridor or board.view.scrolls(board.walk.puzzle.maze)


def draw_label(gauge: int, label: str) -> None:
    top = TOP + gauge * GAUGE_HEIGHT
    setcolor(WHITE)
    rectangle(LEFT, top, RIGHT, top + 19)
    centre(top + 10, label, WHITE, 2, (LEFT + RIGHT) // 2)
    setcolor(YELLOW)
    moveto(LEFT + 2, top + 41)
    lineto(RIGHT + 1, top + 41)
    lineto(RIGHT + 1, top + 24)


def draw_value(gauge: int, value: str) -> None:
    top = TOP + gauge * GAUGE_HEIGHT + 22
    paint(LEFT, top, RIGHT, top + 18, GREEN)
    write(RIGHT - 2, top + 10, value, WHITE, 2, RIGHT_TEXT)


def draw_ends(board: Board) -> None:
    puzzle = board.walk.puzzle
    ends = [
        (draw_entrance, tr("In", "入口"), puzzle.entrance),
        (draw_exit, tr("Out", "出口"), puzzle.exit),
    ]
    for row, (draw_sign, name, cell) in enumerate(ends):
        top = ENDS_TOP + 18 * row
        draw_sign(View(LEFT - 2, top, 16, 1, 1), (0, 0))
        write(LEFT + 22, top + 9, name, LIGHTGRAY)
        write(RIGHT, top + 9, cell_text(cell), WHITE, 1, RIGHT_TEXT)


def draw_more_keys(board: Board) -> None:
    hints = [
        Hint("Shift", tr("Run", "快跑")),
        Hint("Bksp", tr("Undo", "撤销"), VK_BACKSPACE),
        Hint("H", tr("Hint", "提示"), VK_H),
        Hint("V", tr("Above", "俯视图") if board.in_corridor else tr("Corridor", "走廊图"), VK_V),
    ]
    if not isinstance(board.walk, Quest):
        hints.append(Hint("T", tr("Lantern", "灯笼"), VK_T))
        hints.append(Hint("E", tr("In / Out", "出入口"), VK_E))
    hints.append(language_hint())
    top = MAP_BOX[3] + 3 if has_map(board) else MAP_BOX[1] + 4
    pitch = (KEYS_BOTTOM - top - 4) // len(hints)
    setcolor(DARKGRAY)
    rectangle(LEFT, top, RIGHT, KEYS_BOTTOM)
    for row, hint in enumerate(hints):
        y = top + 3 + pitch * row + pitch // 2
        write(LEFT + 8, y, hint.name, YELLOW)
        write(LEFT + 60, y, hint.action, LIGHTGRAY)
        add_spot((LEFT, y - pitch // 2, RIGHT, y + pitch // 2), hint.key)
