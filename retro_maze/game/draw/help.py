"""The list of keys."""

from retro_maze.bgi import *

from ..language import tr
from .widgets import any_key_hint, draw_page, language_hint, write


def draw_help() -> None:
    arrows = tr("Arrows", "方向键")
    rows = [
        (f"{arrows} WASD", tr("Walk", "移动")),
        (f"Shift+{arrows}", tr("Run to the next junction", "跑到下一个岔路口")),
        (
            tr("Mouse", "鼠标"),
            tr(
                "Click a cell in line to walk; right is Esc",
                "点击同一直线上的格子走过去；右键是 Esc",
            ),
        ),
        ("Backspace", tr("Undo a step or a run", "撤销一步或一次快跑")),
        (
            "H",
            tr("Hint: the next few cells (the maze will not rank)", "提示下面几步（不再计成绩）"),
        ),
        (
            "Space",
            tr("Show or hide the solution (it will not rank)", "显示或隐藏答案（不再计成绩）"),
        ),
        ("T", tr("Lantern: show only what you have seen", "灯笼模式：只显示见过的地方")),
        (
            "V",
            tr(
                "Corridor view: up walks, the other arrows turn", "走廊图：上键前进，其余方向键转向"
            ),
        ),
        ("Home", tr("Back to the entrance; the clock runs on", "回到入口，计时不清零")),
        ("P End", tr("Pause", "暂停")),
        ("Enter", tr("New maze", "新迷宫")),
        ("N", tr("Type in a friend's maze, or any size", "自定义迷宫：朋友的迷宫，或任意大小")),
        ("E", tr("Put the entrance and exit on any cells", "把入口和出口放在任意格子")),
        ("F", tr("Put them as far apart as can be", "把入口和出口放在相距最远的两格")),
        ("F2", tr("Save the maze as a picture or a file", "把迷宫存为图片或文件")),
        language_hint()[:2],
        ("M", tr("Sound on or off", "打开或关闭声音")),
        ("Alt+Enter", tr("Full screen", "全屏")),
        ("Esc", tr("Back to the menu; the round is kept", "回到菜单，进度会保留")),
    ]
    draw_page(tr("Keys", "按键"), [any_key_hint(tr("Back", "返回"))])
    for row, (key, action) in enumerate(rows):
        write(200, 42 + 22 * row, key, YELLOW, 2, RIGHT_TEXT)
        write(220, 42 + 22 * row, action, WHITE)
