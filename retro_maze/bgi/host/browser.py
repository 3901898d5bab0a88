"""The web page, as Python sees it under Pyodide. build/web/worker.js is the other end.

A blocking call can wait there, because `run_sync` suspends Python while the page's messages arrive.
"""

import json
import signal
import time
from collections import deque
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from typing import Any

from pyodide.ffi import run_sync, to_js  # type: ignore[import-not-found]

from ..fonts.bitmap import undrawable
from ..picture import Picture
from . import PC, Terminal
from .browser_keys import BrowserKeys
from .frames import FRAME, GRACE, Monitor
from .keycodes import Keystroke
from .pointer import Hand
from .translation import LAST_LATIN
from .typed_text import strokes_of

FRAME_SIGNAL = signal.SIGALRM
LONGEST_UNSEEN = 0.15  # seconds, for which a press waits on a program that does not look
WHOLE_PICTURE = [0, 0, 639, 479]
LONGEST_SILENCE = 10  # seconds without drawing or reading, before the page says that it still runs
BLINKS = 4  # pictures that a text screen goes through by itself
UNPRESSED = False, False, False


class Browser(Monitor):
    def __init__(self, pc: PC, worker: Any) -> None:
        self._worker = worker
        self._hidden_seconds = self._stood_seconds = 0.0
        super().__init__(pc)
        self._key_reader = BrowserKeys()
        self._hand = Hand(0, 0, UNPRESSED, UNPRESSED)
        self._move_pointer()
        self._shown: deque[Picture] = deque(maxlen=BLINKS)
        self._last_sign, self._is_silent = self.now(), False
        self._has_landed = False
        self._is_busy = False
        self._events: deque[dict[str, Any]] = deque()
        self._move_unseen_until = 0.0
        self.listeners: dict[str, Callable[[Any], None]] = {}  # to other types of event
        signal.signal(FRAME_SIGNAL, lambda *_: self.show_overdue_frame())
        self._call_worker("startClock")
        self._call_worker("interruptAfter", 1000 * (FRAME + GRACE), int(FRAME_SIGNAL))

    def now(self) -> float:
        """It stands still while the tab is hidden."""
        return time.perf_counter() - self._hidden_seconds - self._stood_seconds

    def exchange(self, picture: Picture | None) -> None:
        if self._is_silent != (self.now() > self._last_sign + LONGEST_SILENCE):
            self._is_silent = not self._is_silent
            self.tell_page("silent", self._is_silent)
        if picture and not (self._shown and picture == self._shown[-1]):
            self._last_sign = self._last_sign if picture in self._shown else self.now()
            self._shown.append(picture)
            self._call_worker("show", *picture)
        self.sleep(0)

    def sleep(self, seconds: float) -> None:
        """It ends early when the page has something to report."""
        with self._busy():
            wait = min(seconds, FRAME) if self._events else seconds
            report = json.loads(self._call_worker("wait", 1000 * wait))
            self._hidden_seconds = report["hiddenMs"] / 1000
            self._events += report["events"]
            while self._events and not self._must_wait(self._events[0]):
                self._take_in(self._events.popleft())
            if not self._events:
                self._take_in({"type": "nothing"})  # which lets a held key repeat

    def poll_mouse(self) -> None:
        super().poll_mouse()
        self._move_unseen_until, self._last_sign = 0.0, self.now()

    def peek_key(self) -> int:
        self._last_sign = self.now()
        return super().peek_key()

    def _must_wait(self, event: dict[str, Any]) -> bool:
        """A finger lands, presses and moves at once. A program must see each before the next."""
        is_change = bool(event.get("buttons")) != any(self._hand.down) or self._has_landed
        return bool(event.get("isFinger")) and is_change and self.now() < self._move_unseen_until

    def can_show_frame(self) -> bool:
        return not self._is_busy

    def take_key(self) -> int:
        self.frame_due = self.now()  # What the key does is shown as soon as it is drawn.
        return super().take_key()

    def play_tone(self, hertz: float) -> None:
        self.tell_page("tone", hertz)

    def set_title(self, title: str) -> None:
        self.tell_page("title", title)

    def announce(self, news: str) -> None:
        self.tell_page("news", news)

    def expect_text(self, is_expected: bool) -> None:
        self.tell_page("fields", [WHOLE_PICTURE] if is_expected else [])

    def tell_page(self, kind: str, value: object) -> None:
        self._call_worker("tell", kind, value)

    def answer_page(self, kind: str, answer: Callable[[str], str]) -> None:
        """The page may ask this at any time that the program waits. Both ways it is JSON."""
        self._call_worker("answerWith", kind, answer)

    def decode_picture(self, data: bytes) -> tuple[int, bytes]:
        if not (found := self.ask_page("decoded", data)):
            raise ValueError("it is not a BMP, GIF, JPEG or PNG picture")
        return found[0], bytes(found[1])

    def terminal(self) -> Terminal:
        return Panel(self)

    def ask_page(self, kind: str, value: object = None) -> Any:
        with self._busy():
            answer = self._call_worker("ask", kind, value)
            self._last_sign = self.now()
            return answer

    def ask_with_clock_stopped(self, kind: str, value: object = None) -> Any:
        start, answer = self.now(), self.ask_page(kind, value)
        self.sleep(0)  # which learns how long the tab was hidden meanwhile
        self._stood_seconds += self.now() - start
        return answer

    def _call_worker(self, function: str, *arguments: object) -> Any:
        """The only way into JavaScript, as even handing a value over can run Python there."""
        with self._busy():
            result = getattr(self._worker, function)(*map(to_js, arguments))
            if isinstance(result, Awaitable):
                result = run_sync(result)
            return result.to_py() if hasattr(result, "to_py") else result

    @contextmanager
    def _busy(self) -> Iterator[None]:
        """The frame's signal can come at any time. It must not wait inside a call to JavaScript,
        nor take in new events amid older ones."""
        was_busy, self._is_busy = self._is_busy, True
        try:
            yield
        finally:
            self._is_busy = was_busy

    def _move_pointer(self) -> None:
        self.pointer.read_frame(self._hand, self.pc.mouse, self.pc.picture_rows(), self.now())
        self._hand = self._hand._replace(pressed=UNPRESSED)

    def _take_in(self, event: dict[str, Any]) -> None:
        if event["type"] == "pointer":
            down = tuple(bool(event["buttons"] >> button & 1) for button in range(3))
            last = self._hand
            pressed = tuple(now and not then for now, then in zip(down, last.down, strict=True))
            self._hand = Hand(event.get("x", last.x), event.get("y", last.y), pressed, down)
            self.pc.mouse.is_finger = event.get("isFinger", self.pc.mouse.is_finger)
            self._has_landed = any(pressed)
            self._move_unseen_until = self.now() + LONGEST_UNSEEN
        elif event["type"] == "stroke":
            self.keys.append(Keystroke(event["code"]))
        elif event["type"] == "text":
            self.keys += strokes_of(event["text"], self.takes_any_letter)
        elif listener := self.listeners.get(event["type"]):
            listener(event)
        lacking = undrawable(event.get("text") or _latin_letter(event))
        if lacking and not self.takes_any_letter:
            self.tell_page("undrawable", " ".join(lacking))
        self._move_pointer()
        # The page takes Alt+Enter itself: only a key's own handler may ask for the full screen.
        self.keyboard.read_frame(self._key_reader.frame_of(event), lambda: None)


class Panel:
    """The page's text panel."""

    def __init__(self, browser: Browser) -> None:
        self._browser = browser

    def write(self, text: str) -> None:
        self._browser.tell_page("printed", text)

    def read_line(self) -> str:
        self._browser.show_frame()
        return str(self._browser.ask_page("line"))


def _latin_letter(event: dict[str, Any]) -> str:
    """Any other alphabet's keys go by their places."""
    key: str = event.get("key", "")
    return key if len(key) == 1 and key <= LAST_LATIN else ""
