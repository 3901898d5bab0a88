"""Frames for the times when a program computes, sleeps or reads its terminal.

Only the thread that opened pyxel's window may draw in it. So a second thread watches the clock
and sends that one a signal, whose handler Python runs between two steps of the program.
"""

import _thread
import atexit
import signal
import sys
import threading
from collections.abc import Callable

if sys.platform == "win32":
    FRAME_SIGNAL = signal.SIGABRT

    def _interrupt_main_thread() -> None:
        _thread.interrupt_main(FRAME_SIGNAL)  # cannot wake time.sleep or input

else:
    FRAME_SIGNAL = signal.SIGURG  # unused by programs of this kind, and harmless if unhandled

    def _interrupt_main_thread() -> None:
        signal.pthread_kill(threading.main_thread().ident or _thread.get_ident(), FRAME_SIGNAL)


def start_watchdog(
    period: float, is_needed: Callable[[], bool], handler: Callable[[], None]
) -> None:
    """Every period, if it is needed, run the handler on the main thread."""
    stopped = threading.Event()

    def watch() -> None:
        while not stopped.wait(period):
            if is_needed():
                _interrupt_main_thread()

    signal.signal(FRAME_SIGNAL, lambda *_: None if stopped.is_set() else handler())
    atexit.register(stopped.set)
    threading.Thread(target=watch, name="bgi frames", daemon=True).start()
