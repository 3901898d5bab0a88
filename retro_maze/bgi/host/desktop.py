"""What each desktop needs done for a window to feel at home on it."""

import ctypes
import os
import sys
from contextlib import suppress
from io import TextIOWrapper
from typing import NoReturn

from . import is_headless, sdl
from .keycodes import SCAN_CODES

WIDTH, HEIGHT = 640, 480
FREE_HEIGHT = 100  # pixels, for the title bar and the task bar
LARGEST_SCALE = 16
ERROR_ICON, PER_MONITOR_DPI = 0x10, -4
# An input method would take the letter keys for its own. Under X11 these turn it off for our
# window alone; dead keys still work. SDL leaves it on under Wayland and macOS.
NO_INPUT_METHOD = {"XMODIFIERS": "@im=none", "SDL_IM_MODULE": "none", "IBUS_ADDRESS": os.devnull}


def parse_scale(text: str) -> int:
    if not (text.strip().isdecimal() and 1 <= int(text) <= LARGEST_SCALE):
        raise ValueError(f"{text!r}: the scale must be a whole number from 1 to {LARGEST_SCALE}")
    return int(text)


def fitting_scale(width: int, height: int, size: tuple[int, int] = (WIDTH, HEIGHT)) -> int:
    """For a picture of that size. A small one is magnified no more than the usual one is."""
    wide, high = max(size[0], WIDTH), max(size[1], HEIGHT)
    return max(min(width // wide, (height - FREE_HEIGHT) // high), 1)


def prepare_desktop() -> None:
    """On Windows: real pixels on a scaled desktop, and no input method."""
    if sys.platform == "win32":
        from ctypes import c_void_p, windll

        with suppress(AttributeError):  # before Windows 10
            windll.user32.SetProcessDpiAwarenessContext(c_void_p(PER_MONITOR_DPI))
        windll.user32.SetProcessDPIAware()
        windll.imm32.ImmDisableIME(0)


def screen_size() -> tuple[int, int] | None:
    if sys.platform == "win32":
        return ctypes.windll.user32.GetSystemMetrics(0), ctypes.windll.user32.GetSystemMetrics(1)
    if sys.platform == "darwin":
        with suppress(OSError):
            quartz = ctypes.CDLL("/System/Library/Frameworks/CoreGraphics.framework/CoreGraphics")
            display = quartz.CGMainDisplayID()
            return quartz.CGDisplayPixelsWide(display), quartz.CGDisplayPixelsHigh(display)
    return sdl.screen_size(is_wayland="WAYLAND_DISPLAY" in os.environ)


def place_of(char: str) -> str | None:
    """On Windows, the US key that stands where this layout has the character."""
    if sys.platform == "win32":
        user = ctypes.windll.user32
        scan_code = user.MapVirtualKeyW(user.VkKeyScanW(ord(char)) & 0xFF, 0)
        return next(
            (n for n, code in SCAN_CODES.items() if code == scan_code and len(n) == 1), None
        )
    return None


def write_utf8_unless_terminal(stream: object) -> None:
    """Windows gives a file or a pipe the system's code page, which may lack Chinese."""
    if isinstance(stream, TextIOWrapper) and not stream.closed:
        stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")


def give_up(message: str) -> NoReturn:
    show_failure(message)
    sys.exit(message)


def has_terminal() -> bool:
    """One that somebody can see, and type in."""
    return bool(sys.stdin and sys.stdin.isatty()) and not _is_console_hidden()


def _is_console_hidden() -> bool:
    """After a double click, the executable's two processes have a hidden console to themselves."""
    if sys.platform == "win32" and hasattr(sys, "frozen"):
        return bool(
            0 < ctypes.windll.kernel32.GetConsoleProcessList((ctypes.c_uint32 * 3)(), 3) <= 2
        )
    return False


def show_failure(message: str) -> None:
    """On Windows, in a message box, if there is no console in which it could be read."""
    if sys.platform == "win32" and not is_headless():  # noqa: SIM102
        if sys.stderr is None or (_is_console_hidden() and sys.stderr.isatty()):
            ctypes.windll.user32.MessageBoxW(None, message, "Retro Maze", ERROR_ICON)
