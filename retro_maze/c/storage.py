"""Where a variable lies: in plain Python objects, or in bytes.

An array or a struct starts as plain objects, each of which knows its `__home__`: the array or
struct that holds it, and its offset there. The first time that it is needed as more than itself,
by a cast, a union or an index past its end, its whole variable moves into one `Memory`. The same
objects then go on as typed views of those bytes, so every pointer to them still holds.
"""

import sys
import warnings
from types import FrameType
from typing import Any

from .kinds import Aggregate, Kind, Scalar, kind_of

SPARE = 0x10000  # on each side of a variable: as far as a DOS pointer could stray
LIBRARY_MODULES = "retro_maze.", "contextlib"


class StrayIndexWarning(RuntimeWarning):
    pass


class Memory:
    """The bytes of a whole variable, with spare ones all round for an index that strays."""

    __home__: tuple[Any, int] | None = None  # only a union's bytes can lie in something larger

    def __init__(self, data: bytes) -> None:
        self.data = bytearray(data)
        self.spare: dict[int, int] = {}  # by offset
        self.views: dict[tuple[int, object], Any] = {}

    def _wrapped(self, offset: int) -> int:
        """An offset had 16 bits, so in a large buffer an index that overflowed still arrived."""
        return offset + SPARE if -SPARE // 2 <= offset < min(len(self.data) - SPARE, 0) else offset

    def read(self, offset: int, size: int) -> bytes:
        offset = self._wrapped(offset)
        if 0 <= offset <= len(self.data) - size:
            return bytes(self.data[offset : offset + size])
        places = self._stray(offset, size)
        return bytes(
            self.data[at] if 0 <= at < len(self.data) else self.spare.get(at, 0) for at in places
        )

    def write(self, offset: int, data: bytes) -> None:
        offset = self._wrapped(offset)
        if 0 <= offset <= len(self.data) - len(data):
            self.data[offset : offset + len(data)] = data
            return
        for at, byte in zip(self._stray(offset, len(data)), data, strict=True):
            if 0 <= at < len(self.data):
                self.data[at] = byte
            elif -SPARE <= at < len(self.data) + SPARE:
                self.spare[at] = byte

    def rest(self, offset: int) -> bytes:
        """From there to the last byte that holds anything."""
        end = max(len(self.data), max(self.spare, default=-1) + 1)
        return self.read(offset, max(end - offset, 0))

    def _stray(self, offset: int, size: int) -> range:
        if size:
            warn_of_stray_index()
        return range(offset, offset + size)

    def load(self, kind: Kind, offset: int) -> Any:
        if isinstance(kind, Scalar):
            return kind.unpack(self.read(offset, kind.size))
        if (offset, kind) not in self.views:
            assert isinstance(kind, Aggregate)
            kind.attach(view := kind.blank(), self, offset)
            self.views[offset, kind] = view
        return self.views[offset, kind]

    def store(self, kind: Kind, offset: int, value: Any) -> None:
        if isinstance(kind, Aggregate):
            kind.assign(self.load(kind, offset), value)
        else:
            self.write(offset, kind.pack(value))


def settle(value: Any, owner: object, offset: int) -> None:
    """Makes it a part of the owner. A union already has bytes, which become the part."""
    whole = whole_of(value)[0]
    object.__setattr__(whole, "__home__", (owner, offset))


def whole_of(value: Any) -> tuple[Any, int]:
    """The variable that an array or a struct lies in, and how many bytes into it."""
    offset = 0
    while value.__home__:
        value, step = value.__home__
        offset += step
    return value, offset


def is_view(value: Any) -> bool:
    return value.__home__ is not None and isinstance(value.__home__[0], Memory)


def in_memory(value: Any) -> tuple[Memory, int]:
    """The bytes that an array or a struct lies in, and its offset there."""
    whole, offset = whole_of(value)
    if isinstance(whole, Memory):
        return whole, offset
    kind = kind_of(whole)
    assert isinstance(kind, Aggregate)
    memory = Memory(kind.pack(whole))
    kind.attach(whole, memory, 0)
    return memory, offset


def warn_of_stray_index() -> None:
    cause = "an index outside the array: here it finds spare memory, and on a PC, other data"
    warn(cause, StrayIndexWarning)


def program_frame() -> tuple[FrameType, int]:
    """The program's own call that is under way, and how many calls lie between it and here."""
    frame, depth = sys._getframe(), 0
    while frame.f_back and frame.f_globals.get("__name__", "").startswith(LIBRARY_MODULES):
        frame, depth = frame.f_back, depth + 1
    return frame, depth


def warn(message: str, category: type[Warning] = RuntimeWarning) -> None:
    """Names the program's line, and not the library's. Python shows it once for each line."""
    warnings.warn(message, category, stacklevel=program_frame()[1])
