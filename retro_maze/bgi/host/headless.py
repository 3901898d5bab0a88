"""Running without a window, on keys from a script."""

import time
from collections import deque
from collections.abc import Iterable, Iterator

from . import Host
from .keycodes import ALT, CTRL, KEYS, LEFT_SHIFT, Keystroke, char_code, key_code

MODIFIERS = {"shift+": LEFT_SHIFT, "ctrl+": CTRL, "alt+": ALT}
KEY_NAMES = {name.lower(): name for name in KEYS}
WAIT = "wait:"
PATIENCE = 10  # seconds of asking for a key after the script's end


class OutOfKeysError(EOFError):
    def __init__(self) -> None:
        super().__init__("waiting for a key, but this run is headless and has no more of them")


class KeyScriptError(ValueError):
    pass


class Headless(Host):
    """Once it has a script, waiting takes no real time: the clock is put forward instead."""

    def __init__(self, script: list[str]) -> None:
        super().__init__()
        self.tone = 0.0
        self._scripts: deque[Iterator[str | int]] = deque()
        self._is_scripted = False
        self._time_skipped = 0.0
        self._next_key_time = 0.0
        self._asking_since: float | None = None
        if script:
            self.feed(script)

    def feed(self, script: Iterable[str | int]) -> None:
        """Keys are drawn one by one, so a generator can look at the screen between them."""
        self._scripts.append(iter(script))
        self._is_scripted, self._asking_since = True, None

    def peek_key(self) -> int:
        if self._scripts:
            self._type_next_key()
        if self.keys:
            return self.keys[0].code
        if not self._scripts:
            now = self.now()
            self._asking_since = self._asking_since or now
            if now - self._asking_since > PATIENCE:
                raise OutOfKeysError
        return 0

    def wait_for_key(self) -> None:
        while not self.keys:
            if not self._scripts:
                raise OutOfKeysError
            self.pause(max(self._next_key_time - self.now(), 0))
            self._type_next_key()

    def pause(self, seconds: float) -> None:
        if self._is_scripted:
            self._time_skipped += seconds
        else:
            time.sleep(seconds)

    def now(self) -> float:
        return time.perf_counter() + self._time_skipped

    def set_tone(self, hertz: float) -> None:
        self.tone = hertz

    def set_title(self, title: str) -> None:
        """There is no window to name."""

    def _type_next_key(self) -> None:
        while self._scripts and not self.keys and self.now() >= self._next_key_time:
            word = next(self._scripts[0], None)
            if word is None:
                self._scripts.popleft()
            elif isinstance(word, int):
                self.keys.append(Keystroke(word))
            elif word.startswith(WAIT) and word.removeprefix(WAIT).isdecimal():
                self._next_key_time = self.now() + int(word.removeprefix(WAIT)) / 1000
            else:
                self.keys.append(parse_key(word))


def parse_key(word: str) -> Keystroke:
    """A character or a key's name, after any of Shift+, Ctrl+ and Alt+."""
    name, shift_state = word, 0
    while prefix := next((p for p in MODIFIERS if name.lower().startswith(p)), None):
        name, shift_state = name[len(prefix) :], shift_state | MODIFIERS[prefix]
    code = 0
    if len(word) == 1:
        code = char_code(word)
    elif name.lower() in KEY_NAMES:
        code = key_code(KEY_NAMES[name.lower()], shift_state)
    if not code:
        raise KeyScriptError(f"key script: there is no key {word!r}")
    return Keystroke(code, shift_state)
