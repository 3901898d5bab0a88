"""The computer that we really run on: window, keys, clock, speaker and PNG files."""

import time
from abc import ABC, abstractmethod
from collections import deque

from .keycodes import Keystroke

SHIFT_STATE_LAG = 0.05  # seconds


class Host(ABC):
    """A window, or the lack of one."""

    def __init__(self) -> None:
        self.keys: deque[Keystroke] = deque()
        self._last_key = Keystroke(0)
        self._last_key_time = 0.0

    @abstractmethod
    def peek_key(self) -> int:
        """The code of the next key, or 0, without waiting."""

    @abstractmethod
    def wait_for_key(self) -> None:
        """Return once `keys` holds one."""

    @abstractmethod
    def pause(self, seconds: float) -> None: ...

    @abstractmethod
    def set_tone(self, hertz: float) -> None:
        """0 is silence."""

    @abstractmethod
    def set_title(self, title: str) -> None: ...

    def now(self) -> float:
        return time.perf_counter()

    def read_key(self) -> int:
        self.wait_for_key()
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
