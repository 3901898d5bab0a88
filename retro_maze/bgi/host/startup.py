"""Opening pyxel's window, around the traps in pyxel.init."""

import ctypes
import os
import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import pyxel

WIDTH, HEIGHT = 640, 480
# We pace the frames ourselves. At this rate pyxel finds each one due, and never sleeps in flip.
PYXEL_FPS = 240
IGNORE_X_ERROR = ctypes.CFUNCTYPE(ctypes.c_int, ctypes.c_void_p, ctypes.c_void_p)(lambda *_: 0)
NO_DISPLAY = "cannot open a window: no display was found (is DISPLAY or WAYLAND_DISPLAY right?)"


def open_window(title: str) -> None:
    """Ends the program with a message and status 1 if no window can be seen."""
    folder = os.getcwd()
    on_interrupt = signal.getsignal(signal.SIGINT)
    # pyxel.init moves to the folder of its caller's file, which an executable does not have.
    call_init = compile("pyxel.init(WIDTH, HEIGHT, **options)", "init", "eval")
    options = {"title": title, "fps": PYXEL_FPS, "quit_key": pyxel.KEY_NONE, "capture_sec": 0}
    _survive_x_errors()
    try:
        with _silenced_output():
            eval(call_init, globals(), {"options": options})
    except (KeyboardInterrupt, SystemExit):
        raise
    except BaseException as panic:  # pyxel's panics are not Exceptions
        if _lacks_display():
            sys.exit(NO_DISPLAY)
        sys.exit(f"cannot open a window: it needs a display with OpenGL ({panic})")
    finally:
        os.chdir(folder)
    if _lacks_display():
        sys.exit(NO_DISPLAY)
    if threading.current_thread() is threading.main_thread():
        # init takes Ctrl-C for itself, and would end the process without running `finally`.
        handler = on_interrupt if callable(on_interrupt) else signal.default_int_handler
        signal.signal(signal.SIGINT, handler)


def _survive_x_errors() -> None:
    """With a broken OpenGL driver, Xlib would end the process before we could say why."""
    if sys.platform == "linux":
        with suppress(OSError):
            ctypes.CDLL("libX11.so.6").XSetErrorHandler(IGNORE_X_ERROR)


def _lacks_display() -> bool:
    """On Linux, SDL falls back on a window that nobody can see."""
    if sys.platform != "linux":
        return False
    video_driver = ctypes.CDLL(None).SDL_GetCurrentVideoDriver
    video_driver.restype = ctypes.c_char_p
    return video_driver() in (None, b"offscreen", b"dummy", b"evdev")


@contextmanager
def _silenced_output() -> Iterator[None]:
    """Keep the sound system's complaints and a panic's backtrace off the terminal."""
    if sys.stdout is None or sys.stderr is None:  # a Windows program without a console
        yield
        return
    sys.stdout.flush()
    saved = {stream: os.dup(stream) for stream in (1, 2)}
    with open(os.devnull, "w") as nowhere:
        for stream in saved:
            os.dup2(nowhere.fileno(), stream)
    try:
        yield
    finally:
        for stream, copy in saved.items():
            os.dup2(copy, stream)
            os.close(copy)
