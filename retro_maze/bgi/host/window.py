"""The desktop's window, on pyxel."""

import atexit
import math
import os
import sys
import threading
import time
from collections import deque
from collections.abc import Callable
from functools import partial
from pathlib import Path

import pyxel

from ..modes import DEFAULT_COLORS
from ..picture import Picture, eight_bit
from . import PC, sdl
from .frames import FRAME, Monitor
from .icon import ICON
from .pyxel_input import KeyReader, read_hand
from .startup import open_window, printable
from .watchdog import start_watchdog

ICON_SCALE = 4


class Window(Monitor):
    def __init__(self, pc: PC) -> None:
        super().__init__(pc)
        self._title = Path(sys.argv[0]).stem or "BGI"
        first = pc.picture()
        open_window(self._title, first.width, first.height)
        self._colors = b""
        self._set_colors(eight_bit(DEFAULT_COLORS))
        pyxel.icon(list(ICON), ICON_SCALE)
        self._video = memoryview(pyxel.screen.data_ptr()).cast("B")
        self._key_reader = KeyReader(self.gamepad_keys)
        self._is_full_screen = False
        self._thread, self._process = threading.current_thread(), os.getpid()
        self._errands: deque[Callable[[], None]] = deque()  # from other threads
        self._frame_lock = threading.Lock()
        # Closing the window ends the process from inside pyxel, which runs only atexit.
        atexit.register(_flush_output)
        if self._thread is threading.main_thread():
            start_watchdog(FRAME, self.is_frame_overdue, self.show_overdue_frame)

    def exchange(self, picture: Picture | None) -> None:
        with self._frame_lock:
            if picture:
                if (picture.width, picture.height) != (pyxel.width, pyxel.height):
                    pyxel.resize(picture.width, picture.height)
                    self._video = memoryview(pyxel.screen.data_ptr()).cast("B")
                self._video[:] = picture.pixels
                self._set_colors(picture.colors)
            self._run_errands()
            sdl.prepare_events()
            pyxel.flip()
            self.pointer.read_frame(read_hand(), self.pc.mouse, self.pc.picture_rows(), self.now())
            self.keyboard.read_frame(self._key_reader.read_frame(), self._toggle_full_screen)

    def sleep(self, seconds: float) -> None:
        time.sleep(seconds)

    def can_show_frame(self) -> bool:
        is_owner = self._thread is threading.current_thread() and self._process == os.getpid()
        return is_owner and not self._frame_lock.locked()

    def decode_picture(self, data: bytes) -> tuple[int, bytes]:
        with self._frame_lock:  # it borrows the palette
            return super().decode_picture(data)

    def is_closing(self) -> bool:
        return self._frame_lock.locked()  # pyxel ends the process from within a frame

    def poll_keys(self) -> None:
        self._refuse_in_child("keys")
        super().poll_keys()

    def poll_mouse(self) -> None:
        self._refuse_in_child("the mouse")
        super().poll_mouse()

    def warp_mouse(self) -> None:
        self._ask_pyxel(self._move_real_pointer)

    def play_tone(self, hertz: float) -> None:
        if hertz:
            cents = round(1200 * math.log2(hertz / 440))
            self._refuse_in_child("the speaker")
            self._ask_pyxel(partial(pyxel.play, 0, f"T1 Q100 @1 V127 Y{cents} O4 A1", loop=True))
        else:
            self._ask_pyxel(partial(pyxel.stop, 0))

    def set_title(self, title: str) -> None:
        self._title = title
        self._ask_pyxel(partial(pyxel.title, printable(title)))

    def announce(self, news: str) -> None:
        self._ask_pyxel(partial(pyxel.title, printable(f"{self._title} ({news})")))

    def _refuse_in_child(self, what: str) -> None:
        if self._process != os.getpid():
            raise RuntimeError(f"a forked child cannot use {what}: the window is its parent's")

    def _ask_pyxel(self, errand: Callable[[], None]) -> None:
        """pyxel serves only the thread that opened the window. Others wait for its next frame."""
        self._errands.append(errand)
        if self.can_show_frame():
            with self._frame_lock:
                self._run_errands()

    def _run_errands(self) -> None:
        while self._errands:
            self._errands.popleft()()

    def _move_real_pointer(self) -> None:
        """Unless it is busy outside the window."""
        if 0 <= pyxel.mouse_x < pyxel.width and 0 <= pyxel.mouse_y < pyxel.height:
            pyxel.set_mouse_pos(*self.pointer.warp(self.pc.mouse, self.pc.picture_rows()))

    def _toggle_full_screen(self) -> None:
        self._is_full_screen = not self._is_full_screen
        pyxel.fullscreen(self._is_full_screen)

    def _set_colors(self, colors: bytes) -> None:
        if colors != self._colors:
            self._colors = colors
            pyxel.colors[:] = [
                int.from_bytes(colors[at : at + 3]) for at in range(0, len(colors), 3)
            ]


def _flush_output() -> None:
    if sys.stdout is not None and not sys.stdout.closed:
        sys.stdout.flush()
