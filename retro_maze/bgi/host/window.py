"""The real window: it plays the monitor, showing video memory 60 times a second."""

import atexit
import math
import sys
import threading
import time
from pathlib import Path

import pyxel

from . import PC, Host
from .keyboard import Keyboard
from .pointer import Pointer
from .startup import open_window
from .watchdog import start_watchdog

FRAME = 1 / 60
# How late a frame may be before the watchdog interrupts the program for it. A redraw that takes
# less than this is never seen half done.
GRACE = 2 * FRAME


class Window(Host):
    def __init__(self, pc: PC) -> None:
        super().__init__(pc)
        open_window(Path(sys.argv[0]).stem or "BGI")
        self._palette: object = None
        self._video = memoryview(pyxel.screen.data_ptr()).cast("B")
        self._keyboard = Keyboard(self.keys, self.gamepad_keys)
        self._pointer = Pointer()
        self._thread = threading.current_thread()
        self._frame_due = self.now()
        self._frame_lock = threading.Lock()
        # Closing the window ends the process from inside pyxel, which runs only atexit.
        atexit.register(_flush_output)
        if self._thread is threading.main_thread():
            start_watchdog(FRAME, lambda: self.now() > self._frame_due + GRACE, self._show_frame)

    def peek_key(self) -> int:
        if time.perf_counter() >= self._frame_due:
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
        self.pause(0)

    def warp_mouse(self) -> None:
        self._pointer.warp(self.pc.mouse, self.pc.picture_rows())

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
            pyxel.play(0, f"T1 Q100 @1 V127 Y{cents} O4 A1", loop=True)
        else:
            pyxel.stop(0)

    def set_title(self, title: str) -> None:
        pyxel.title(title)

    def _sleep_until_frame(self, at_latest: float) -> None:
        wake = self._frame_due if self._thread is threading.current_thread() else self.now() + FRAME
        time.sleep(max(min(wake, at_latest) - self.now(), 0))

    def _show_frame(self) -> None:
        """Show the visible page, and take in the keys pressed since the last frame."""
        if self._thread is not threading.current_thread() or self._frame_lock.locked():
            return
        with self._frame_lock:
            start = self.now()
            self._frame_due = start + FRAME
            self._copy_picture()
            pyxel.flip()
            self._keyboard.read_frame(self.now())
            self._pointer.read_frame(self.pc.mouse, self.pc.picture_rows(), self.now())
            # However slow the display, the program keeps a good share of the time.
            self._frame_due = max(start + FRAME, self.now() + FRAME / 2)

    def _copy_picture(self) -> None:
        pixels, palette = self.pc.picture()
        self._video[:] = pixels
        if palette != self._palette:
            self._palette = palette
            for index, rgb in enumerate(palette):
                pyxel.colors[index] = int.from_bytes(bytes(v << 2 | v >> 4 for v in rgb))


def _flush_output() -> None:
    if sys.stdout is not None and not sys.stdout.closed:
        sys.stdout.flush()
