"""Opening pyxel's window, around the traps in pyxel.init."""

import ctypes
import os
import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import pyxel

from . import desktop, sdl
from .desktop import HEIGHT, WIDTH, give_up

# We pace the frames ourselves. At this rate pyxel finds each one due, and never sleeps in flip.
PYXEL_FPS = 240
IGNORE_X_ERROR = ctypes.CFUNCTYPE(ctypes.c_int, ctypes.c_void_p, ctypes.c_void_p)(lambda *_: 0)
# pyxel.init moves to the folder of its caller's file, which an executable does not have. Called
# from code with no file, it stays where it is.
INIT = compile("pyxel.init(*size, **options)", "<window>", "eval")
NO_DISPLAY = "cannot open a window: no display was found (is DISPLAY or WAYLAND_DISPLAY right?)"


def open_window(title: str, width: int, height: int) -> None:
    """Ends the program with a message and status 1 if no window can be seen."""
    on_interrupt = signal.getsignal(signal.SIGINT)
    _survive_x_errors()
    desktop.prepare_desktop()
    try:
        with _environment(desktop.NO_INPUT_METHOD), _silenced_output(), _only_utf8_names():
            options = {
                "title": printable(title),
                "fps": PYXEL_FPS,
                "quit_key": pyxel.KEY_NONE,
                "capture_sec": 0,
                "display_scale": _scale(width, height),
            }
            eval(INIT, {"pyxel": pyxel, "size": (width, height), "options": options})
    except (KeyboardInterrupt, SystemExit):
        raise
    except BaseException as panic:  # pyxel's panics are not Exceptions
        if sdl.lacks_display():
            give_up(NO_DISPLAY)
        give_up(f"cannot open a window: it needs a display with OpenGL ({panic})")
    if sdl.lacks_display():
        give_up(NO_DISPLAY)
    pyxel.integer_scale(True)
    _keep_signals_for_children()
    if threading.current_thread() is threading.main_thread():
        # init takes Ctrl-C for itself, and would end the process without running `finally`.
        handler = on_interrupt if callable(on_interrupt) else signal.default_int_handler
        signal.signal(signal.SIGINT, handler)


def _survive_x_errors() -> None:
    """With a broken OpenGL driver, Xlib would end the process before we could say why."""
    if sys.platform == "linux":
        with suppress(OSError):
            ctypes.CDLL("libX11.so.6").XSetErrorHandler(IGNORE_X_ERROR)


def _scale(width: int, height: int) -> int:
    if chosen := os.environ.get("RETRO_MAZE_SCALE"):
        try:
            return desktop.parse_scale(chosen)
        except ValueError as error:
            give_up(f"RETRO_MAZE_SCALE={error}")
    return desktop.fitting_scale(*(desktop.screen_size() or (WIDTH, HEIGHT)), (width, height))


def _keep_signals_for_children() -> None:
    """SDL takes SIGTERM, and in a forked child, which has no window, would only note it."""
    if sys.platform != "win32":

        def restore() -> None:
            if signal.getsignal(signal.SIGTERM) == signal.SIG_DFL:
                signal.signal(signal.SIGTERM, signal.SIG_DFL)
            signal.pthread_sigmask(signal.SIG_UNBLOCK, [signal.SIGTERM])

        # Held back over the fork, a signal that comes at once is not lost either.
        os.register_at_fork(
            before=lambda: signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGTERM]),
            after_in_parent=lambda: signal.pthread_sigmask(signal.SIG_UNBLOCK, [signal.SIGTERM]),
            after_in_child=restore,
        )


def printable(name: str) -> str:
    """pyxel takes only UTF-8, and a name on Linux may be any bytes, such as GBK."""
    return name.encode(errors="replace").decode()


@contextmanager
def _only_utf8_names() -> Iterator[None]:
    """pyxel.init reads the current folder's name and the command line."""
    arguments, folder = sys.orig_argv, os.getcwd()
    sys.orig_argv = list(map(printable, arguments))
    if printable(folder) != folder:
        os.chdir(os.sep)
    try:
        yield
    finally:
        sys.orig_argv = arguments
        os.chdir(folder)


@contextmanager
def _environment(changes: dict[str, str]) -> Iterator[None]:
    before = {name: os.environ.get(name) for name in changes}
    os.environ.update(changes)
    try:
        yield
    finally:
        for name, value in before.items():
            if value is None:
                del os.environ[name]
            else:
                os.environ[name] = value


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
