"""Small questions put over another screen."""

from retro_maze.bgi import *

from .backdrop import draw_backdrop
from .board import BOARD_MIDDLE, cover_board, draw_dialog
from .keys import VK_ENTER, VK_ESC, VK_TAB, direction_of, letter_of, read_key
from .language import tr
from .state import Game
from .ui import MIDDLE, centre, draw_keys, overprint, paint


def may_discard(game: Game, question: str, in_menu: bool = False) -> bool:
    """Ask before a round in progress is thrown away. Enter alone answers no."""
    if game.round is None or not game.round.is_begun:
        return True
    x = MIDDLE if in_menu else BOARD_MIDDLE
    if in_menu:
        draw_backdrop()
    else:
        cover_board()
    top = draw_dialog(150, x)
    centre(top + 38, question, YELLOW, 2, x)
    centre(
        top + 68, tr("The unfinished round will be lost.", "未完成的这一局将会丢失。"), WHITE, 1, x
    )
    draw_keys(
        [
            ("Y", tr("Yes", "是")),
            ("N", tr("No", "否")),
            ("◄►", tr("Choose", "选择")),
            ("Enter", tr("Confirm", "确定")),
        ]
    )
    is_yes = False
    while True:
        draw_button(x - 70, top + 110, tr("Yes", "是"), is_yes)
        draw_button(x + 70, top + 110, tr("No", "否"), not is_yes)
        key = read_key()
        if key == VK_ENTER:
            return is_yes
        if key == VK_ESC or letter_of(key) in "yn":
            return letter_of(key) == "y"
        if key == VK_TAB or direction_of(key):
            is_yes = not is_yes


def draw_button(x: int, y: int, label: str, is_chosen: bool) -> None:
    paint(x - 50, y - 13, x + 50, y + 12, GREEN if is_chosen else BLACK)
    setcolor(YELLOW if is_chosen else DARKGRAY)
    rectangle(x - 50, y - 13, x + 50, y + 12)
    centre(y, label, WHITE if is_chosen else LIGHTGRAY, 2, x)


def pause() -> None:
    cover_board()
    top = draw_dialog(120)
    overprint(BOARD_MIDDLE, top + 45, tr("Paused", "暂停"), 4)
    centre(top + 90, tr("Press any key to go on", "按任意键继续"), GREEN, 1, BOARD_MIDDLE)
    draw_keys([(tr("Any key", "任意键"), tr("Go on", "继续"))])
    read_key()


def draw_choices(left: int, top: int, right: int, labels: list[str], chosen: int) -> None:
    for row, label in enumerate(labels):
        y = top + 26 * row
        paint(left, y - 12, right, y + 11, GREEN if row == chosen else BLACK)
        centre(y, label, WHITE if row == chosen else LIGHTGRAY, 2, (left + right) // 2)
