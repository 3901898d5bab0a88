"""The first screen."""

from retro_maze.bgi import *

from .backdrop import draw_backdrop
from .help import do_common_key
from .keys import VK_ESC, read_key
from .language import tr
from .state import Game
from .ui import centre, draw_frames, draw_keys, language_hint, paint

MAX_NOTICES = 4


def show_welcome(game: Game) -> bool:
    """False to leave the program."""
    while True:
        draw_welcome(game)
        key = read_key()
        game.messages.clear()
        if not do_common_key(game, key):
            return key != VK_ESC


def draw_welcome(game: Game) -> None:
    draw_backdrop()
    draw_frames(160, 120, 480, 360)
    centre(166, "迷宫探险", GREEN, 6)
    centre(212, "Maze Adventure", GREEN, 2)
    centre(254, tr("by Chen Chang", "作者：陈畅"), YELLOW, 2)
    centre(280, tr("rebuilt from his design notes", "根据他的设计笔记重制"), LIGHTGRAY)
    centre(322, tr("Press Enter", "按 Enter 开始"), WHITE, 2)
    draw_keys([("Enter", tr("Start", "开始")), language_hint(), ("Esc", tr("Exit", "退出"))])
    for row, message in enumerate(list(game.messages)[:MAX_NOTICES]):
        paint(0, 366 + 22 * row, 639, 387 + 22 * row, RED)
        centre(377 + 22 * row, message, WHITE)
