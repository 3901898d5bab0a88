"""The game from start to end."""

import atexit
import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager

from retro_maze.bgi import *

from . import lessons
from .keeping import save_board
from .keys import GAMEPAD
from .play import play
from .screens.building import build
from .screens.closing import closing
from .screens.daily import daily
from .screens.levels import ending, levels
from .screens.menu import menu
from .screens.results import results
from .screens.welcome import welcome
from .state import Game, Screen


def main(game: Game, screen: Screen = Screen.WELCOME) -> None:
    initgraph(DETECT)
    set_window_title("Maze Adventure 迷宫探险")
    use_gamepad(GAMEPAD)
    with saved_at_the_end(game):
        while screen != Screen.QUIT:
            if screen == Screen.WELCOME:
                screen = welcome(game)
            elif screen == Screen.MENU:
                screen = menu(game)
            elif screen == Screen.BUILD:
                screen = build(game)
            elif screen == Screen.PLAY:
                screen = play(game)
            elif screen == Screen.WON:
                screen = closing(game)
            elif screen == Screen.DAILY:
                screen = daily(game)
            elif screen == Screen.LEVELS:
                screen = levels(game)
            elif screen == Screen.ENDING:
                screen = ending(game)
            elif screen == Screen.RESULTS:
                screen = results(game)
            else:
                screen = lessons.lesson(game, screen)


@contextmanager
def saved_at_the_end(game: Game) -> Iterator[None]:
    """However the program ends: by Esc or Ctrl-C, or when its window or its terminal is closed."""
    hang_up = getattr(signal, "SIGHUP", None)
    is_main_thread = threading.current_thread() is threading.main_thread()
    if not (hang_up and is_main_thread and signal.getsignal(hang_up) == signal.SIG_DFL):
        hang_up = None
    if hang_up:
        signal.signal(hang_up, lambda number, _: sys.exit(128 + number))
    atexit.register(save_board, game)  # closing the window runs atexit, but no `finally`
    try:
        yield
    finally:
        if hang_up:
            signal.signal(hang_up, signal.SIG_IGN)  # a closing terminal may send it twice
        save_board(game)
        atexit.unregister(save_board)
        closegraph()
        if hang_up:
            signal.signal(hang_up, signal.SIG_DFL)
