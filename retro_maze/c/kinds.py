"""A C type, at run time: its size, its zero, and its bytes in Turbo C's layout."""

from abc import ABC, abstractmethod
from typing import Any


class Kind(ABC):
    """Arrays and structs are changed in place, because pointers may lead into them."""

    size: int
    lowest, highest = 0, -1  # of the whole numbers that it holds as they are

    @abstractmethod
    def blank(self) -> Any:
        """A new value, all zeros."""

    @abstractmethod
    def stored(self, old: Any, new: Any) -> Any:
        """What a place that holds `old` holds after `new` is assigned to it."""

    @abstractmethod
    def pack(self, value: Any) -> bytes: ...

    @abstractmethod
    def unpack(self, old: Any, data: bytes) -> Any:
        """What a place that holds `old` holds after these bytes are written over it."""


class PointerKind(Kind):
    """Python has no addresses. A pointer that is turned into bytes gets a number instead."""

    size = 4

    def __init__(self) -> None:
        self._numbers: dict[int, int] = {id(None): 0}
        self._pointers: dict[int, Any] = {}

    def blank(self) -> None:
        return None

    def stored(self, old: Any, new: Any) -> Any:
        return new

    def number_of(self, value: Any) -> int:
        if id(value) not in self._numbers:
            self._numbers[id(value)] = len(self._numbers)
            self._pointers[self._numbers[id(value)]] = value
        return self._numbers[id(value)]

    def pack(self, value: Any) -> bytes:
        return self.number_of(value).to_bytes(self.size, "little")

    def unpack(self, old: Any, data: bytes) -> Any:
        return self._pointers.get(int.from_bytes(data, "little"))


pointer = PointerKind()
