"""The web page, as Python sees it under Pyodide. build/web/worker.js is the other end.

A blocking call can wait there, because `run_sync` suspends Python while the page's messages arrive.
"""

import json
import signal
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from pyodide.ffi import run_sync, to_js  # type: ignore[import-not-found]

from ..structs import Snapshot
from . import PC
from .browser_keys import BrowserKeys
from .frames import FRAME, GRACE, Monitor, eight_bit
from .pointer import Hand

FRAME_SIGNAL = signal.SIGALRM
UNPRESSED = False, False, False


class Browser(Monitor):
    def __init__(self, pc: PC, worker: Any) -> None:
        self._worker = worker
        self._hidden_seconds = 0.0
        super().__init__(pc)
        self._key_reader = BrowserKeys()
        self._hand: Hand | None = None
        self._shown: Snapshot | None = None
        self._is_busy = False
        signal.signal(FRAME_SIGNAL, lambda *_: self.show_overdue_frame())
        worker.interruptAfter(1000 * (FRAME + GRACE), int(FRAME_SIGNAL))

    def now(self) -> float:
        """It stands still while the tab is hidden."""
        return time.perf_counter() - self._hidden_seconds

    def exchange(self, picture: Snapshot | None) -> None:
        if picture and picture != self._shown:
            self._shown, colors = picture, b"".join(map(eight_bit, picture.palette))
            with self._busy():
                self._worker.show(to_js(picture.pixels), to_js(colors))
        self.sleep(0)

    def sleep(self, seconds: float) -> None:
        """It ends early when the page has something to report."""
        with self._busy():
            report = json.loads(run_sync(self._worker.wait(1000 * seconds)))
        self._hidden_seconds = report["hiddenMs"] / 1000
        for event in [*report["events"], {"type": "nothing"}]:  # the last lets a held key repeat
            self._take_in(event)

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

    def tell_page(self, kind: str, value: object) -> None:
        with self._busy():
            self._worker.tell(kind, to_js(value))

    def ask_page(self, kind: str) -> Any:
        with self._busy():
            answer = run_sync(self._worker.ask(kind))
            return answer and answer.to_py()

    @contextmanager
    def _busy(self) -> Iterator[None]:
        """The frame's signal can come inside any call to JavaScript, where Python cannot wait."""
        self._is_busy = True
        try:
            yield
        finally:
            self._is_busy = False

    def _take_in(self, event: dict[str, Any]) -> None:
        if event["type"] == "pointer":
            down = tuple(bool(event["buttons"] >> button & 1) for button in range(3))
            last = self._hand or Hand(0, 0, UNPRESSED, UNPRESSED)
            pressed = tuple(now and not then for now, then in zip(down, last.down, strict=True))
            self._hand = Hand(event.get("x", last.x), event.get("y", last.y), pressed, down)
        if self._hand:
            self.pointer.read_frame(self._hand, self.pc.mouse, self.pc.picture_rows(), self.now())
            self._hand = self._hand._replace(pressed=UNPRESSED)
        # The page takes Alt+Enter itself: only a key's own handler may ask for the full screen.
        self.keyboard.read_frame(self._key_reader.frame_of(event), lambda: None)
