"""The side panel: the counters, what a friend needs for the same maze, and three buttons."""

from retro_maze.bgi import *
from retro_maze.maze.notation import cell_text

from ..keys import *
from ..language import clock_text, keyed, tr
from ..state import Board
from ..view import View
from .map import draw_overview, draw_seen
from .maze import draw_entrance, draw_exit
from .spots import add_key, words
from .sprites import box_around, draw_key, draw_minotaur
from .widgets import Hint, centre, paint, write

LEFT, RIGHT = 499, 632
TOP, GAUGE_HEIGHT = 31, 46
STEPS, TIME, SIZE, NUMBER = range(4)
PAR, GEMS = SIZE, NUMBER  # in a level
FEWEST = TIME  # in a chase
ENDS_TOP = 214
MAP_BOX = LEFT, 254, RIGHT, 361
BUTTONS_TOP, BUTTON_HEIGHT = 367, 29


def draw_panel(board: Board) -> None:
    draw_label(STEPS, tr("Steps", "步数"))
    if board.mode.is_timed:
        draw_label(TIME, tr("Time", "时间"))
        draw_time(board)
    board.mode.draw_gauges(board)
    draw_progress(board)


def draw_maze_gauges(board: Board) -> None:
    puzzle = board.walk.puzzle
    draw_label(SIZE, tr("Size", "大小"))
    draw_value(SIZE, puzzle.size)
    draw_label(NUMBER, tr("Number", "编号"))
    draw_value(NUMBER, tr("file", "文件") if puzzle.number is None else str(puzzle.number))
    draw_ends(board)


def draw_level_gauges(board: Board) -> None:
    draw_label(PAR, tr("Par", "目标步数"))
    draw_value(PAR, str(board.quest.par))
    if board.quest.level.treasures:
        draw_label(GEMS, tr("Gems", "宝石"))


def draw_puzzle_gauges(board: Board) -> None:
    draw_label(FEWEST, tr("Fewest", "最少步数"))
    draw_value(FEWEST, str(board.hunt.chase.fewest_moves))
    draw_his_rules()


def draw_progress(board: Board) -> None:
    """All that a step changes in the panel."""
    draw_value(STEPS, str(board.walk.steps))
    board.mode.draw_progress(board)
    if board.look.in_corridor:
        draw_seen(board, MAP_BOX)
    elif has_map(board):
        draw_overview(board, MAP_BOX)


def draw_bag(board: Board) -> None:
    quest = board.quest
    if quest.level.treasures:
        draw_value(GEMS, f"{quest.treasure_count}/{len(quest.level.treasures)}")
    for n, (color, cell) in enumerate(quest.level.keys.items()):
        draw_key(LEFT + 16 + 34 * n, ENDS_TOP + 19, 14, color, quest.has_reached(cell))


def draw_time(board: Board) -> None:
    draw_value(TIME, clock_text(board.seconds))


def has_map(board: Board) -> bool:
    return board.look.in_corridor or board.look.view.scrolls(board.walk.puzzle.maze)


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


def draw_his_rules() -> None:
    middle = (LEFT + RIGHT) // 2
    draw_minotaur(box_around(middle, 158, 28))
    english = "Two steps a turn", "toward you:", "first sideways,", "else up or down."
    chinese = "每回合朝你走两步", "能横着走就横着走", "不行就竖着走", "都不行就不动"
    for row, text in enumerate(tr(english, chinese)):
        centre(204 + 20 * row, text, LIGHTGRAY, 1, middle)
    english_flag = "The flag wins at", "once, even if he", "stands on it."
    flag = tr(english_flag, ("踏上旗子立即获胜", "哪怕他正站在", "旗子上"))
    words["rules"] = " ".join([*tr(english, chinese), *flag])
    for row, text in enumerate(flag):
        centre(300 + 20 * row, text, LIGHTCYAN, 1, middle)


def view_button(board: Board) -> Hint:
    view = tr("Above", "俯视图") if board.look.in_corridor else tr("Corridor", "第一人称")
    return Hint("V", view, VK_V)


def draw_buttons(board: Board) -> None:
    """They never move, so that a second click does what the first did."""
    hints = [
        Hint("Bksp", tr("Undo", "撤销"), VK_BACKSPACE),
        Hint("H", tr("Hint", "提示"), VK_H),
        board.mode.third_button(board),
    ]
    for row, hint in enumerate(hints):
        top = BUTTONS_TOP + BUTTON_HEIGHT * row
        box = LEFT, top, RIGHT, top + BUTTON_HEIGHT - 4
        paint(*box, BLACK)
        setcolor(DARKGRAY)
        rectangle(*box)
        write(LEFT + 8, top + 13, keyed(hint.name, ""), YELLOW)
        write(LEFT + 60, top + 13, hint.action, LIGHTGRAY)
        add_key(box, hint.key, hint.action)
