"""What the window and the web page share: each plays the monitor, 60 times a second."""

import math
from abc import abstractmethod

from ..picture import Picture
from . import PC, Host
from .keyboard import Keyboard
from .pointer import Pointer

FRAME = 1 / 60
# How late a frame may be before the program is interrupted for it. A redraw that takes less than
# this is never seen half done.
GRACE = 2 * FRAME
SHORTEST_BEEP = 0.03  # a sound card takes its samples in batches, and would miss a shorter one


class Monitor(Host):
    """A frame is shown when one is due and the program waits, or asks for a key or the mouse."""

    def __init__(self, pc: PC) -> None:
        super().__init__(pc)
        self.keyboard = Keyboard(self)
        self.pointer = Pointer()
        self.frame_due = self._last_frame = self.now()
        self._tone_start, self._is_tone_ending = -math.inf, False
        self._is_making_picture = False

    @abstractmethod
    def exchange(self, picture: Picture | None) -> None:
        """Show the picture, or keep the last one, and take in what the keys and the mouse did."""

    @abstractmethod
    def sleep(self, seconds: float) -> None: ...

    @abstractmethod
    def play_tone(self, hertz: float) -> None: ...

    def set_tone(self, hertz: float) -> None:
        if hertz:
            self._tone_start = self.now()
        self._is_tone_ending = not hertz and self.now() < self._tone_start + SHORTEST_BEEP
        if not self._is_tone_ending:
            self.play_tone(hertz)

    def can_show_frame(self) -> bool:
        return True

    def peek_key(self) -> int:
        if self.now() >= self.frame_due:
            self.poll_keys()
        if self.keys:
            self.keyboard.keep_repeat()
        return self.keys[0].code if self.keys else 0

    def wait_for_key(self, at_most: float) -> bool:
        end = self.now() + at_most
        while not self.peek_key() and self.now() < end:
            self._sleep_until_frame(end)
        return bool(self.keys)

    def poll_keys(self) -> None:
        self.show_frame()

    def poll_mouse(self) -> None:
        self.pause(0)

    def pause(self, seconds: float) -> None:
        end = self.now() + seconds
        while True:
            if self.now() >= self.frame_due:
                self.show_frame()
            if self.now() >= end:
                return
            self._sleep_until_frame(end)

    def live_shift_state(self) -> int:
        self.pause(0)
        return self.keyboard.shift_state

    def is_frame_overdue(self) -> bool:
        return self.now() > self._last_frame + FRAME + GRACE

    def show_overdue_frame(self) -> None:
        """Runs between any two steps of the program, so the picture may be half drawn."""
        if not self._is_making_picture:  # or a slow one would be begun again and again
            self.show_frame(with_picture=not self.shows_whole_frames)

    def show_frame(self, with_picture: bool = True) -> None:
        if not self.can_show_frame():
            return
        start = self._last_frame = self.now()
        self.exchange(self._make_picture() if with_picture else None)
        if self._is_tone_ending:
            self.set_tone(0)
        while self.keyboard.hotkeys_pressed:
            self.keyboard.hotkeys_pressed.pop(0)()
        if with_picture:  # However slow the display, the program keeps a good share of the time.
            self.frame_due = max(start + FRAME, self.now() + FRAME / 2)
        self._last_frame = max(start, self.now() - FRAME / 2)

    def _make_picture(self) -> Picture:
        self._is_making_picture = True
        try:
            if self.pc.recorder:
                self.pc.recorder(0)
            return self.pc.picture()
        finally:
            self._is_making_picture = False

    def _sleep_until_frame(self, at_latest: float) -> None:
        wake = self.frame_due if self.can_show_frame() else self.now() + FRAME
        self.sleep(max(min(wake, at_latest) - self.now(), 0))
