"""The list of the keys that work just now."""

from retro_maze.bgi import *

from ..keys import *
from ..language import keyed, tr
from .spots import add_spot, words
from .widgets import KEYS_TOP, Hint, any_key_hint, draw_page, language_hint, write

TALLEST_ROW = 32
MOUSE = "Mouse", "鼠标"


def draw_help(own_keys: list[Hint]) -> list[int]:
    """Returns the key that each row stands for."""
    hints = [*own_keys, *common_keys()]
    hints = keyed(hints, [h._replace(name="") for h in hints if h.key or h.name in MOUSE])
    draw_page(tr("Keys", "按键"), [any_key_hint(tr("Back", "返回"))])
    height = min((KEYS_TOP - 36) // len(hints), TALLEST_ROW)
    for row, hint in enumerate(hints):
        top = 32 + height * row
        write(200, top + height // 2, hint.name, YELLOW, 2, RIGHT_TEXT)
        write(220, top + height // 2, hint.action, WHITE)
        add_spot((0, top, 639, top + height - 1), VK_ROW + row)
    words["keys"] = "\n".join(f"{hint.name} {hint.action}".strip() for hint in hints)
    return [hint.key for hint in hints]


def menu_keys() -> list[Hint]:
    return [
        Hint(tr("Arrows WASD", "方向键 WASD"), tr("Choose", "选择")),
        Hint("Enter", tr("Take what is chosen", "确定")),
        Hint("Esc", tr("Go back", "返回")),
        Hint(
            tr("Mouse", "鼠标"),
            keyed(
                tr("Left chooses; right goes back", "左键选择，右键返回"),
                tr("Tap to choose", "轻点选择"),
            ),
        ),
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


def common_keys() -> list[Hint]:
    return [
        language_hint(),
        Hint("M", tr("Sound on or off", "打开或关闭声音"), VK_M),
        Hint("Alt+Enter", tr("Full screen", "全屏")),
    ]
