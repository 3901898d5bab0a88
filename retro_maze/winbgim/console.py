"""The console, which is apart from the picture: the terminal, a page's panel, or a text screen."""

from collections import deque

from retro_maze.bgi import OutOfKeysError, waiting
from retro_maze.bgi.fonts.bitmap import CODES
from retro_maze.bgi.formats.typed_lines import read_keyboard
from retro_maze.bgi.host.desktop import has_terminal
from retro_maze.bgi.host.piped import PipedInput
from retro_maze.bgi.machine import machine
from retro_maze.bgi.stdio import print_out

POLL = 0.02  # seconds


class OnScreen:
    """With no terminal, the window shows the text screen for as long as a line is typed."""

    def write(self, text: str) -> None:
        machine.console.write(text)
        print_out(text)

    def read_line(self) -> str:
        display, machine.display = machine.display, None
        try:
            return read_keyboard()
        finally:
            machine.display = display


class Stream(OnScreen):
    """A terminal or a pipe. The window stays alive while a line is awaited."""

    def __init__(self, source: PipedInput | None) -> None:
        self._source = source
        self._keys: deque[int] = deque()

    @property
    def source(self) -> PipedInput:
        self._source = self._source or PipedInput(0)  # not sooner, or a job in the back would stop
        return self._source

    def write(self, text: str) -> None:
        print_out(text)

    def read_line(self) -> str:
        while not (line := self.source.next_line(POLL)) and self.source.is_open:
            if machine.host:
                waiting.pause(0)
        if line or self.source.tell_end():
            return line.replace("\r\n", "\n")
        return super().read_line()

    def has_key(self) -> bool:
        self._take(self.source.next_line())
        return bool(self._keys)

    def read_key(self) -> int:
        if not self._keys:
            self._take(self.read_line())
        if not self._keys:
            raise OutOfKeysError
        return self._keys.popleft()

    def _take(self, line: str) -> None:
        self._keys += (CODES.get(char, 0) for char in line.rstrip("\r\n") or "\r" * bool(line))


def use_console() -> None:
    """From now on printf, scanf and the streams use the console, and never mark the picture."""
    piped, machine.piped = machine.piped, None
    own = machine.host.terminal() if machine.host else None
    machine.terminal = own or (Stream(piped) if piped or has_terminal() else OnScreen())
