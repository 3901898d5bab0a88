"""The end of a round."""

from ..draw.closing import draw_closing
from ..input import get_key
from ..keys import *
from ..rounds import begin, finish, order_any
from ..sounds import WIN, play_tune
from ..state import Game, Screen
from .help import do_common_key
from .saving import save_maze


def closing(game: Game) -> Screen:
    board, puzzle = game.board, game.board.walk.puzzle
    outcome = finish(game)
    board.lantern = False
    play_tune(game, WIN)
    while True:
        draw_closing(game, outcome)
        key = get_key(game)
        if game.notices:
            game.notices.popleft()
        if key == VK_ENTER:
            return order_any(game, puzzle.maze.width, puzzle.maze.height)
        if key == VK_HOME:
            begin(game, puzzle)
            return Screen.PLAY
        if key in (VK_ESC, VK_TAB):
            return Screen.MENU
        if key == VK_F2:
            save_maze(game)
        elif key in COMMON_KEYS:
            do_common_key(game, key)
