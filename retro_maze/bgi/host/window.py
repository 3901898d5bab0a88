"""The real window: it plays the monitor, showing video memory 60 times a second."""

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

from ..screen import DEFAULT_COLORS
from . import PC, Host, sdl
from .icon import ICON
from .keyboard import Keyboard
from .pointer import Pointer
from .startup import open_window
from .watchdog import start_watchdog

FRAME = 1 / 60
# How late a frame may be before the watchdog interrupts the program for it. A redraw that takes
# less than this is never seen half done.
GRACE = 2 * FRAME
ICON_SCALE = 4


class Window(Host):
    def __init__(self, pc: PC) -> None:
        super().__init__(pc)
        open_window(Path(sys.argv[0]).stem or "BGI")
        self._palette: object = None
        self._set_palette(DEFAULT_COLORS)
        pyxel.icon(list(ICON), ICON_SCALE)
        self._video = memoryview(pyxel.screen.data_ptr()).cast("B")
        self._keyboard = Keyboard(self.keys, self.gamepad_keys)
        self._pointer = Pointer()
        self._thread, self._process = threading.current_thread(), os.getpid()
        self._errands: deque[Callable[[], None]] = deque()  # from other threads
        self._frame_due = self.now()
        self._frame_lock = threading.Lock()
        # Closing the window ends the process from inside pyxel, which runs only atexit.
        atexit.register(_flush_output)
        if self._thread is threading.main_thread():
            start_watchdog(FRAME, lambda: self.now() > self._frame_due + GRACE, self._show_frame)

    def peek_key(self) -> int:
        if time.perf_counter() >= self._frame_due:
            self._refuse_in_child("keys")
            self._show_frame()
        if self.keys:
            self._keyboard.keep_repeat()
        return self.keys[0].code if self.keys else 0

    def wait_for_key(self, at_most: float) -> bool:
        end = self.now() + at_most
        while not self.peek_key() and self.now() < end:
            self._sleep_until_frame(end)
        return bool(self.keys)

    def poll_mouse(self) -> None:
        self._refuse_in_child("the mouse")
        self.pause(0)

    def warp_mouse(self) -> None:
        self._ask_pyxel(partial(self._pointer.warp, self.pc.mouse, self.pc.picture_rows()))

    def pause(self, seconds: float) -> None:
        end = self.now() + seconds
        while True:
            if self.now() >= self._frame_due:
                self._show_frame()
            if self.now() >= end:
                return
            self._sleep_until_frame(end)

    def live_shift_state(self) -> int:
        self.pause(0)
        return self._keyboard.shift_state

    def set_tone(self, hertz: float) -> None:
        if hertz:
            cents = round(1200 * math.log2(hertz / 440))
            self._refuse_in_child("the speaker")
            self._ask_pyxel(partial(pyxel.play, 0, f"T1 Q100 @1 V127 Y{cents} O4 A1", loop=True))
        else:
            self._ask_pyxel(partial(pyxel.stop, 0))

    def set_title(self, title: str) -> None:
        self._ask_pyxel(partial(pyxel.title, title))

    def _owns_window(self) -> bool:
        return self._thread is threading.current_thread() and self._process == os.getpid()

    def _refuse_in_child(self, what: str) -> None:
        if self._process != os.getpid():
            raise RuntimeError(f"a forked child cannot use {what}: the window is its parent's")

    def _ask_pyxel(self, errand: Callable[[], None]) -> None:
        """pyxel serves only the thread that opened the window. Others wait for its next frame."""
        self._errands.append(errand)
        if self._owns_window() and not self._frame_lock.locked():
            with self._frame_lock:
                self._run_errands()

    def _run_errands(self) -> None:
        while self._errands:
            self._errands.popleft()()

    def _sleep_until_frame(self, at_latest: float) -> None:
        wake = self._frame_due if self._owns_window() else self.now() + FRAME
        time.sleep(max(min(wake, at_latest) - self.now(), 0))

    def _show_frame(self) -> None:
        """Show the visible page, and take in the keys pressed since the last frame."""
        if not self._owns_window() or self._frame_lock.locked():
            return
        with self._frame_lock:
            start = self.now()
            self._frame_due = start + FRAME
            self._copy_picture()
            self._run_errands()
            sdl.prepare_events()
            pyxel.flip()
            self._keyboard.read_frame(self.now())
            self._pointer.read_frame(self.pc.mouse, self.pc.picture_rows(), self.now())
            # However slow the display, the program keeps a good share of the time.
            self._frame_due = max(start + FRAME, self.now() + FRAME / 2)

    def _copy_picture(self) -> None:
        pixels, palette = self.pc.picture()
        self._video[:] = pixels
        self._set_palette(palette)

    def _set_palette(self, palette: tuple[tuple[int, int, int], ...]) -> None:
        if palette != self._palette:
            self._palette = palette
            for index, rgb in enumerate(palette):
                pyxel.colors[index] = int.from_bytes(bytes(v << 2 | v >> 4 for v in rgb))


def _flush_output() -> None:
    if sys.stdout is not None and not sys.stdout.closed:
        sys.stdout.flush()
