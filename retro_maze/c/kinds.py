"""A C type, at run time: its size, its zero, and its bytes in Turbo C's layout."""

from abc import ABC, abstractmethod
from typing import Any


class Kind(ABC):
    size: int

    @abstractmethod
    def blank(self) -> Any:
        """A new value, all zeros."""

    @abstractmethod
    def pack(self, value: Any) -> bytes: ...

    def made(self) -> Any:
        """A new value, as a container makes one."""
        return self.blank()

    def copied(self, value: Any) -> Any:
        return value


class Scalar(Kind):
    """A number or a pointer. Assigning one replaces the value."""

    code = ""  # what `memoryview.cast` calls it, if it knows it

    @abstractmethod
    def convert(self, value: Any) -> Any:
        """What a variable holds after the value is assigned to it."""

    @abstractmethod
    def unpack(self, data: bytes) -> Any: ...


class Aggregate(Kind):
    """An array or a struct. It is changed in place, because pointers may lead into it."""

    @abstractmethod
    def assign(self, target: Any, value: Any) -> None: ...

    def copied(self, value: Any) -> Any:
        self.assign(made := self.blank(), value)
        return made

    @abstractmethod
    def attach(self, value: Any, memory: Any, offset: int) -> None:
        """From now on the value is a view of those bytes."""


KINDS: dict[object, Kind] = {}  # by what a program calls them: `int`, `long`, or their names


def kind_of(item: Any) -> Kind:
    """For a type's name, a struct's class, or an array or struct itself."""
    if isinstance(item, Kind):
        return item
    kind: Kind = getattr(item, "__kind__", None) or KINDS.get(type(item)) or KINDS[item]
    return kind


def sizeof(item: Any) -> int:
    """In Turbo C's bytes."""
    return kind_of(item).size
