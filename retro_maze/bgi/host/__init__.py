"""The computer that we really run on: window, keys, mouse, clock and speaker."""

import os
import sys
import time
from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Callable
from typing import Protocol

from ..pc.mouse import Mouse
from ..pc.timer import Timer
from ..picture import Picture
from .keycodes import Keystroke, ScanCode

SHIFT_STATE_LAG = 0.05  # seconds
KEPT_SCAN_CODES = 64  # most programs never read them


class PC(Protocol):
    """What a host needs of the machine."""

    mouse: Mouse
    timer: Timer
    hotkeys: dict[int, Callable[[], None]]
    recorder: Callable[[float], None] | None

    def picture(self) -> Picture: ...

    def picture_rows(self) -> range: ...


class Terminal(Protocol):
    """Where a program prints and reads, if that is not on the PC's own screen."""

    def write(self, text: str) -> None: ...

    def read_line(self) -> str:
        """With its new line, or "" at the end of the input."""


def is_headless() -> bool:
    return os.environ.get("RETRO_MAZE_HEADLESS", "0") not in ("", "0")


def has_display() -> bool:
    names = "DISPLAY", "WAYLAND_DISPLAY"
    return sys.platform != "linux" or any(os.environ.get(name) for name in names)


class Host(ABC):
    """A window, or the lack of one."""

    def __init__(self, pc: PC) -> None:
        self.pc = pc
        self.keys: deque[Keystroke] = deque()
        self.scan_codes: deque[ScanCode] = deque(maxlen=KEPT_SCAN_CODES)
        self.gamepad_keys: dict[str, str] = {}  # a button's name, and its key's
        self.shows_whole_frames = self.has_keys_by_place = False  # see configure_window
        self.takes_any_letter = False
        self._last_key = Keystroke(0)
        self._last_key_time = 0.0

    @abstractmethod
    def peek_key(self) -> int:
        """The code of the next key, or 0, without waiting."""

    @abstractmethod
    def wait_for_key(self, at_most: float) -> bool:
        """True once `keys` holds one, or False after that many seconds."""

    @abstractmethod
    def poll_mouse(self) -> None:
        """Bring the PC's mouse up to date."""

    @abstractmethod
    def pause(self, seconds: float) -> None: ...

    @abstractmethod
    def set_tone(self, hertz: float) -> None:
        """0 is silence."""

    def skip(self, seconds: float) -> None:
        """Let the time pass, at once if that can be done."""
        self.pause(seconds)

    def set_title(self, title: str) -> None:
        return

    def announce(self, news: str) -> None:
        """Beside the picture, and not in it."""
        return

    def expect_text(self, is_expected: bool) -> None:
        """A line is being typed, so a touch screen may need its keyboard."""
        return

    def decode_picture(self, data: bytes) -> tuple[int, bytes]:
        """A picture file's width and colours; see pictures.py."""
        from .pictures import decode_picture  # only now, as it loads pyxel

        return decode_picture(data)

    def terminal(self) -> "Terminal | None":
        """One of its own, beside the picture."""
        return None

    def is_closing(self) -> bool:
        """For an exit function to ask: is it the user who has ended the program?"""
        return False

    def warp_mouse(self) -> None:
        """The program has put the PC's mouse somewhere else."""
        self.pc.mouse.hand = None

    def count_poll(self) -> None:
        """A program with a timer handler has looked at the keys, the mouse or the clock."""
        return

    def set_timer_hooked(self, is_hooked: bool) -> None:
        return

    def set_graphics_open(self, is_open: bool) -> None:
        return

    def now(self) -> float:
        return time.perf_counter()

    def take_key(self) -> int:
        self._last_key, self._last_key_time = self.keys.popleft(), self.now()
        return self._last_key.code

    def shift_state(self) -> int:
        """Just after a key is read, the state that it was typed in.

        A PC read a key while Shift was still down; we may get it a frame or more later.
        """
        if self.now() - self._last_key_time < SHIFT_STATE_LAG:
            return self._last_key.shift_state
        return self.live_shift_state()

    def live_shift_state(self) -> int:
        return 0
