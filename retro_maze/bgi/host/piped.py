"""Standard input that comes from a pipe or a file. It counts as typed."""

import os
import stat
import threading
from queue import Empty, SimpleQueue

from .keycodes import Keystroke
from .typed_text import strokes_of

CHUNK = 4096
MOST_ENDS = 100  # after which a program that asks on and on is stopped
START = 0.1  # seconds
READ_AHEAD = 1000  # lines, so that a pipe without end does not fill the memory


class PipedInput:
    """A thread reads it, for a pipe may stay open and say nothing."""

    def __init__(self, descriptor: int) -> None:
        self._ends_told = 0
        self._lines: SimpleQueue[bytes | None] = SimpleQueue()
        self._room = threading.Semaphore(READ_AHEAD)
        self.is_open, self._has_given, self._has_begun = True, False, threading.Event()
        threading.Thread(target=self._read, args=[descriptor], name="input", daemon=True).start()
        self._has_begun.wait(START)  # so that a first `kbhit` finds what is already there

    def _read(self, descriptor: int) -> None:
        with open(descriptor, "rb", buffering=0, closefd=False) as stream:
            while self._room.acquire() and (line := stream.readline(CHUNK)):
                self._lines.put(
                    line if line.endswith(b"\n") or len(line) == CHUNK else line + b"\n"
                )
                self._has_begun.set()
        self._lines.put(None)
        self._has_begun.set()

    def tell_end(self) -> bool:
        """Whether a read should find the end of the input. An empty pipe counts as none."""
        self._ends_told += 1
        return self._has_given and not self.is_open and self._ends_told <= MOST_ENDS

    def next_keys(self, patience: float = 0) -> list[Keystroke]:
        return strokes_of(self.next_line(patience))

    def next_line(self, patience: float = 0) -> str:
        """It is "" if none comes in that many seconds."""
        try:
            line = self._lines.get(timeout=patience) if self.is_open else None
        except Empty:
            return ""
        if line is None:
            self.is_open = False
            return ""
        self._room.release()
        self._has_given = True
        return line.decode("utf-8-sig", "replace")


def is_piped(descriptor: int) -> bool:
    """A terminal is not, and neither is the null device."""
    try:
        return not stat.S_ISCHR(os.fstat(descriptor).st_mode)
    except OSError:
        return False
