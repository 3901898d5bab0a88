"""The real window: it plays the monitor, showing video memory 60 times a second."""

import atexit
import math
import sys
import threading
import time
from collections.abc import Callable
from pathlib import Path

import pyxel

from ..structs import Snapshot
from . import Host
from .keyboard import Keyboard
from .startup import HEIGHT, WIDTH, open_window
from .timer import start_timer

FRAME = 1 / 60
# How late a frame may be before the timer interrupts the program for it. A redraw that takes
# less than this is never seen half done.
GRACE = 2 * FRAME


class Window(Host):
    def __init__(self, picture: Callable[[], Snapshot | None]) -> None:
        super().__init__()
        open_window(Path(sys.argv[0]).stem or "BGI")
        self._picture = picture
        self._palette: object = None
        self._video = memoryview(pyxel.screen.data_ptr()).cast("B")
        self._keyboard = Keyboard(self.keys)
        self._thread = threading.current_thread()
        self._frame_due = self.now()
        self._frame_lock = threading.Lock()
        # Closing the window ends the process from inside pyxel, which runs only atexit.
        atexit.register(_flush_output)
        if self._thread is threading.main_thread():
            start_timer(FRAME, lambda: self.now() > self._frame_due + GRACE, self._show_frame)

    def peek_key(self) -> int:
        if time.perf_counter() >= self._frame_due:
            self._show_frame()
        if self.keys:
            self._keyboard.keep_repeat()
        return self.keys[0].code if self.keys else 0

    def wait_for_key(self) -> None:
        while not self.peek_key():
            self._sleep_until_frame(math.inf)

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
            # However slow the display, the program keeps a good share of the time.
            self._frame_due = max(start + FRAME, self.now() + FRAME / 2)

    def _copy_picture(self) -> None:
        pixels, palette = self._picture() or Snapshot(bytes(WIDTH), ((0, 0, 0),) * 16)
        height = len(pixels) // WIDTH
        if height != HEIGHT:  # a monitor stretched every mode to its full height
            starts = (y * height // HEIGHT * WIDTH for y in range(HEIGHT))
            pixels = b"".join([pixels[start : start + WIDTH] for start in starts])
        self._video[:] = pixels
        if palette != self._palette:
            self._palette = palette
            for index, rgb in enumerate(palette):
                pyxel.colors[index] = int.from_bytes(bytes(v << 2 | v >> 4 for v in rgb))


def _flush_output() -> None:
    if sys.stdout is not None and not sys.stdout.closed:
        sys.stdout.flush()
