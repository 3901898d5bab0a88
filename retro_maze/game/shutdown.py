"""Saving the round in play, however the program ends."""

import atexit
import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager

from retro_maze.bgi import *

from .persistence import save_board
from .state import Game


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
        configure_window()
        closegraph()
        if hang_up:
            signal.signal(hang_up, signal.SIG_DFL)
