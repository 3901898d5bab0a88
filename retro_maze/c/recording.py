"""Recording a run as an animation. The frames wait in a file, so memory does not grow."""

import pickle
import tempfile
import zlib
from collections.abc import Iterator

from retro_maze.bgi.machine import machine
from retro_maze.bgi.picture import Picture
from retro_maze.gif import Frame, encode_gif

LONGEST = 60  # seconds
INTERVAL = 0.04  # between two looks at the screen
SHORTEST_FRAME, LAST_FRAME = 2, 200  # hundredths; browsers slow a shorter frame down


class Recorder:
    def __init__(self) -> None:
        self._file = tempfile.TemporaryFile()  # noqa: SIM115
        self._last: Picture | None = None
        self._first_look = self._start = self._due = 0.0
        self._width = self._height = 0
        self.is_full = False

    def look(self, wait: float) -> None:
        """The screen is about to stay as it is for that many seconds."""
        now = machine.now()
        if now + wait >= self._due and not self.is_full:
            self._due = now + max(wait, INTERVAL)
            self.add(machine.still())
            self._first_look = self._first_look or now
            self.is_full = now + wait - self._first_look >= LONGEST

    def add(self, picture: Picture) -> None:
        """It starts at the first screen with anything on it."""
        if picture == self._last or (picture.is_blank and not self._last):
            return
        self._start = self._start if self._last else machine.now()
        self._last, hundredths = picture, round(100 * (machine.now() - self._start))
        self._width, self._height = (
            max(self._width, picture.width),
            max(self._height, picture.height),
        )
        self._file.seek(0, 2)
        pickle.dump(
            (hundredths, picture._replace(pixels=zlib.compress(picture.pixels, 1))), self._file
        )

    @property
    def is_empty(self) -> bool:
        return self._last is None

    def gif(self) -> Iterator[bytes]:
        return encode_gif(self._width, self._height, self._frames())

    def _frames(self) -> Iterator[Frame]:
        end = self._file.seek(0, 2)
        self._file.seek(0)
        since, picture = pickle.load(self._file)
        while self._file.tell() < end:
            until, following = pickle.load(self._file)
            if until - since >= SHORTEST_FRAME:
                yield self._frame(picture, min(until - since, 100 * LONGEST))
                since = until
            picture = following
        yield self._frame(picture, LAST_FRAME)

    def _frame(self, picture: Picture, hundredths: int) -> Frame:
        pixels, width = zlib.decompress(picture.pixels), picture.width
        rows = (
            pixels[at : at + width].ljust(self._width, b"\0") for at in range(0, len(pixels), width)
        )
        whole = b"".join(rows).ljust(self._width * self._height, b"\0")
        return Frame(whole, picture.colors, hundredths)
