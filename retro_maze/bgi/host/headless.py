"""Running without a window, on keys and mouse moves from a script."""

import os
import time
from collections import deque
from collections.abc import Iterable, Iterator
from time import perf_counter

from . import PC, Host
from .keycodes import RELEASED, Keystroke, ScanCode
from .script import Event, Hold, Move, Wait, parse_word

PATIENCE = 10  # seconds of asking for input after the script's end
MOUSE_SECONDS = 0.05  # that a move, a press or a release lasts, so that a loop sees each
KEY_SECONDS = 0.5  # that a recording shows a screen which waits for a key
POLL_SECONDS = 0.001  # that a poll takes where the clock would otherwise stand still


class OutOfKeysError(EOFError):
    def __init__(self) -> None:
        super().__init__("waiting for a key, but this run is headless and has no more of them")


class Headless(Host):
    """Once it has a script, waiting takes no real time: the clock is put forward instead.

    While the timer is hooked, real time does not count at all, so that every run is the same.
    """

    def __init__(self, pc: PC) -> None:
        super().__init__(pc)
        self.tone = 0.0
        self._time_skipped = 0.0
        self._stopped_at: float | None = None
        self._start_script()

    def _start_script(self) -> None:
        self.keys.clear()
        self._scripts: deque[Iterator[str | int]] = deque()
        self._events: deque[Event] = deque()
        self._is_scripted = self._is_mouse_unread = False
        self._is_left_over = self._has_begun = self._began_in_text = False
        self._next_event_time = 0.0
        self._asking_since: float | None = None
        if words := os.environ.get("RETRO_MAZE_KEYS", "").split():
            self.feed(words)

    def feed(self, script: Iterable[str | int]) -> None:
        """Words are drawn one by one, so a generator can look at the screen between them."""
        if self._is_left_over:
            self._start_script()
        self._scripts.append(iter(script))
        self._is_scripted, self._asking_since = True, None

    def set_graphics_open(self, is_open: bool) -> None:
        """A program that is graphics alone gets a fresh script for each initgraph."""
        if not is_open:
            self._is_left_over, self._began_in_text = not self._began_in_text, False
        elif self._is_left_over:
            self._start_script()
        else:
            self._began_in_text = self._has_begun

    def peek_key(self) -> int:
        self._poll()
        return self.keys[0].code if self.keys else 0

    def poll_mouse(self) -> None:
        if not self._is_mouse_unread:
            self._poll()
        if self._is_scripted:
            self._time_skipped += POLL_SECONDS
        self._is_mouse_unread = False

    def wait_for_key(self, at_most: float) -> bool:
        if self.pc.recorder and not (self.keys or self._events):
            self.skip(KEY_SECONDS)
        self._play_script()
        if not self.keys:
            if not (self._scripts or self._events):
                raise OutOfKeysError
            self.pause(min(max(self._next_event_time - self.now(), 0), at_most))
        return bool(self.keys)

    def pause(self, seconds: float) -> None:
        if self.pc.recorder:
            self.pc.recorder(seconds)
        if not self._is_scripted:
            time.sleep(seconds)
        if self._is_scripted or self._stopped_at is not None:
            self._time_skipped += seconds

    def skip(self, seconds: float) -> None:
        if self.pc.recorder:
            self.pc.recorder(seconds)
        self._time_skipped += seconds

    def now(self) -> float:
        return (self._stopped_at or perf_counter()) + self._time_skipped

    def count_poll(self) -> None:
        if not self.pc.timer.is_serving:
            self._time_skipped += POLL_SECONDS / 10

    def set_timer_hooked(self, is_hooked: bool) -> None:
        if is_hooked and self._stopped_at is None:
            self._stopped_at = perf_counter()
            self._time_skipped += self.pc.timer.seconds_to_next_beat(self.now())
        elif not is_hooked and self._stopped_at is not None:
            self._time_skipped -= perf_counter() - self._stopped_at
            self._stopped_at = None

    def set_tone(self, hertz: float) -> None:
        self.tone = hertz

    def _poll(self) -> None:
        self._play_script()
        if not (self.keys or self._scripts or self._events):
            now = self.now()
            self._asking_since = self._asking_since or now
            if now - self._asking_since > PATIENCE:
                raise OutOfKeysError

    def _play_script(self) -> None:
        was_left_over, self._is_left_over, self._has_begun = self._is_left_over, False, True
        while not self.keys and self.now() >= self._next_event_time - 1e-6:
            if self._events:
                self._play(self._events.popleft())
            elif not self._scripts:
                if not was_left_over:
                    return
                was_left_over = False
                self._start_script()
            elif (word := next(self._scripts[0], None)) is None:
                self._scripts.popleft()
            else:
                was_left_over = False
                self._events.extend(parse_word(word))

    def _play(self, event: Event) -> None:
        if isinstance(event, Keystroke):
            self.keys.append(event)
            scan_code = event.code >> 8
            self.scan_codes += (ScanCode(scan_code | bit, self.now()) for bit in (0, RELEASED))
        elif isinstance(event, Hold):
            self.scan_codes.append(ScanCode(event.scan_code, self.now()))
            self._next_event_time = self.now() + MOUSE_SECONDS
        elif isinstance(event, Wait):
            self._next_event_time = self.now() + event.seconds
        else:
            if isinstance(event, Move):
                self.pc.mouse.move(*event)
            else:
                self.pc.mouse.set_button(*event)
            self._next_event_time, self._is_mouse_unread = self.now() + MOUSE_SECONDS, True
