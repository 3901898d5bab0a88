"""The list of keys, and the keys that work on every screen."""

from retro_maze.bgi import *

from .keys import VK_F1, letter_of, read_key
from .language import set_language, tr
from .state import Game
from .ui import draw_page, language_hint, write


def do_common_key(game: Game, key: int) -> bool:
    """True if the key was one of them, and the screen must be drawn again."""
    if key == VK_F1:
        show_help()
    elif letter_of(key) == "l":
        game.settings.language = tr("zh", "en")
        set_language(game.settings.language)
        game.save_settings()
    elif letter_of(key) == "m":
        game.settings.muted = not game.settings.muted
        game.save_settings()
    else:
        return False
    return True


def show_help() -> None:
    arrows = tr("Arrows", "方向键")
    rows = [
        (f"{arrows} WASD", tr("Walk", "行走")),
        (f"Shift+{arrows}", tr("Run to the next junction", "跑到下一个岔路口")),
        ("Backspace", tr("Undo a step or a run", "撤销一步或一次快跑")),
        (
            "H",
            tr(
                "Hint: the next few cells (the round will not rank)",
                "提示：接下来的几格（不计成绩）",
            ),
        ),
        (
            "Space",
            tr("Show or hide the solution (the round will not rank)", "显示或隐藏路径（不计成绩）"),
        ),
        ("T", tr("Lantern: show only what you have seen", "灯笼模式：只显示见过的地方")),
        ("Home", tr("Start this maze again", "从头再走这个迷宫")),
        ("End", tr("Pause", "暂停")),
        ("Enter", tr("New maze", "新迷宫")),
        ("N", tr("Type in a friend's maze, or any size", "输入朋友的迷宫，或任意大小")),
        ("E", tr("Put the entrance and exit on any cells", "把入口和出口放在任意格子")),
        ("F", tr("Put them as far apart as can be", "把入口和出口放在相距最远的两格")),
        ("F2", tr("Save the maze as a picture or a file", "把迷宫存为图片或文件")),
        language_hint(),
        ("M", tr("Sound on or off", "打开或关闭声音")),
        ("Alt+Enter", tr("Full screen", "全屏")),
        ("Esc", tr("Back to the menu; the round is kept", "回到菜单，进度会保留")),
    ]
    draw_page(tr("Keys", "按键"), [(tr("Any key", "任意键"), tr("Back", "返回"))])
    for row, (key, action) in enumerate(rows):
        write(200, 48 + 24 * row, key, YELLOW, 2, RIGHT_TEXT)
        write(220, 48 + 24 * row, action, WHITE)
    read_key()
