"""The list of the keys that work just now."""

from retro_maze.bgi import *

from ..keys import *
from ..language import tr
from ..state import Mode
from .spots import add_spot
from .widgets import KEYS_TOP, Hint, any_key_hint, draw_page, language_hint, write

TALLEST_ROW = 32


def draw_help(mode: Mode | None) -> list[int]:
    """None is for any screen but a round's. Returns the key that each row stands for."""
    hints = [*keys_in(mode), *common_keys()]
    draw_page(tr("Keys", "按键"), [any_key_hint(tr("Back", "返回"))])
    height = min((KEYS_TOP - 36) // len(hints), TALLEST_ROW)
    for row, hint in enumerate(hints):
        top = 32 + height * row
        write(200, top + height // 2, hint.name, YELLOW, 2, RIGHT_TEXT)
        write(220, top + height // 2, hint.action, WHITE)
        add_spot((0, top, 639, top + height - 1), VK_ROW + row)
    return [hint.key for hint in hints]


def keys_in(mode: Mode | None) -> list[Hint]:
    if mode is None:
        return menu_keys()
    if mode == Mode.CHASE:
        return chase_keys()
    return walking_keys() + (classic_keys() if mode == Mode.CLASSIC else level_keys())


def menu_keys() -> list[Hint]:
    return [
        Hint(tr("Arrows WASD", "方向键 WASD"), tr("Choose", "选择")),
        Hint("Enter", tr("Take what is chosen", "确定")),
        Hint("Esc", tr("Go back", "返回")),
        Hint(tr("Mouse", "鼠标"), tr("Left chooses; right goes back", "左键选择，右键返回")),
    ]


def walking_keys() -> list[Hint]:
    mouse = tr(
        "Drag to lead; click a cell in line, or one walked",
        "拖动带路，或点击同一直线上、走过的格子",
    )
    view = tr("Corridor: up walks, the other arrows turn", "第一人称：上键前进，其余方向键转向")
    return [
        Hint(tr("Arrows WASD", "方向键 WASD"), tr("Walk", "移动")),
        Hint(tr("Shift+Arrow", "Shift+方向键"), tr("Run to the next junction", "跑到下一个岔路口")),
        Hint(tr("Mouse", "鼠标"), mouse),
        Hint("Backspace", tr("Undo a step or a run", "撤销一步或一次快跑"), VK_BACKSPACE),
        Hint("V", view, VK_V),
        Hint(
            "Home", tr("Back to the entrance; the clock runs on", "回到入口，计时不清零"), VK_HOME
        ),
        Hint("P End", tr("Pause", "暂停"), VK_P),
    ]


def classic_keys() -> list[Hint]:
    unranked = tr(" (it will not rank)", "（不再计成绩）")
    return [
        Hint("H", tr("Hint: the next few cells", "提示下面几步") + unranked, VK_H),
        Hint("Space", tr("Show or hide the solution", "显示或隐藏答案") + unranked, VK_SPACE),
        Hint("T", tr("Lantern: show only what you have seen", "灯笼：只显示见过的地方"), VK_T),
        Hint("Enter", tr("New maze", "新迷宫"), VK_ENTER),
        Hint(
            "N", tr("Type in a friend's maze, or any size", "自定义迷宫：朋友的，或任意大小"), VK_N
        ),
        Hint("E", tr("Put the entrance and exit on any cells", "把入口和出口放在任意格子"), VK_E),
        Hint("F", tr("Put them as far apart as can be", "把入口和出口放在相距最远的两格"), VK_F),
        Hint("F2", tr("Save the maze as a picture or a file", "把迷宫存为图片或文件"), VK_F2),
        Hint("Esc", tr("Back to the menu; the round is kept", "回到菜单，进度会保留"), VK_ESC),
    ]


def level_keys() -> list[Hint]:
    cost = tr(" (costs the third star)", "（会失去第三颗星）")
    return [
        Hint("H", tr("Hint: the next few cells", "提示下面几步") + cost, VK_H),
        Hint("Space", tr("Show the way", "指路") + cost, VK_SPACE),
        Hint("Esc", tr("Back to the map; the level is kept", "回到地图，进度会保留"), VK_ESC),
    ]


def chase_keys() -> list[Hint]:
    mouse = tr(
        "Click in line to step; click yourself to wait", "点击同一直线上的格子走一步，点自己则等待"
    )
    return [
        Hint(
            tr("Arrows WASD", "方向键 WASD"),
            tr("Take one step; he takes two", "你走一步，他走两步"),
        ),
        Hint("Space", tr("Wait a turn", "原地等一回合"), VK_SPACE),
        Hint(tr("Mouse", "鼠标"), mouse),
        Hint("Backspace", tr("Undo a move", "撤销一步"), VK_BACKSPACE),
        Hint("H", tr("Hint: the next move (costs a star)", "提示下一步（会失去一颗星）"), VK_H),
        Hint("Home", tr("Start again", "从头再来"), VK_HOME),
        Hint("P End", tr("Pause", "暂停"), VK_P),
        Hint("Esc", tr("Go back; the puzzle is kept", "返回，进度会保留"), VK_ESC),
    ]


def common_keys() -> list[Hint]:
    return [
        language_hint(),
        Hint("M", tr("Sound on or off", "打开或关闭声音"), VK_M),
        Hint("Alt+Enter", tr("Full screen", "全屏")),
    ]
