"""Arrays, and pointers into them.

Old programs read past an array's end and played on. So past a row lies the next row, and outside
the whole array a read gives zero and a write is lost, with one warning for each line that does it.
"""

import sys
import warnings
from collections.abc import Iterable, Iterator
from functools import total_ordering
from itertools import count, islice, takewhile
from types import FrameType
from typing import Any

from .arithmetic import BY_NAME
from .encoding import decode, encode
from .kinds import Kind

_put = dict.__setitem__  # without a conversion or a copy


class StrayIndexWarning(RuntimeWarning):
    pass


@total_ordering
class Address:
    """What arrays and pointers share: `p[i]`, `p + n`, `p - q`, `p < q`, and `p.value` for `*p`."""

    item: Kind
    __getitem__: Any
    __setitem__: Any

    def place(self) -> tuple[object, int]:
        """The whole object that this lies in, and how many bytes into it."""
        raise NotImplementedError

    def __add__(self, steps: int) -> "Pointer":
        return Pointer(self, steps)

    __radd__ = __add__

    def __sub__(self, other: Any) -> Any:
        if isinstance(other, Address):
            return (self.place()[1] - other.place()[1]) // self.item.size
        return self + -other

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Address) and self.place() == other.place()

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __lt__(self, other: "Address | None") -> bool:
        return other is not None and self.place()[1] < other.place()[1]

    def __bool__(self) -> bool:
        return True

    @property
    def value(self) -> Any:
        return self[0]

    @value.setter
    def value(self, new: Any) -> None:
        self[0] = new

    def items_left(self) -> int:
        """From here to the end of the whole array."""
        raise NotImplementedError

    def __iter__(self) -> Iterator[Any]:
        return (self[index] for index in range(self.items_left()))

    def __bytes__(self) -> bytes:
        return b"".join(map(self.item.pack, self))

    def c_string(self) -> bytes:
        if isinstance(self.item, ArrayKind):
            return bytes(self[0].c_string())
        return bytes(code & 0xFF for code in takewhile(bool, (self[index] for index in count())))

    def as_text(self) -> str:
        return decode(self.c_string())

    __str__ = as_text


class Array(Address, dict[int, Any]):
    """A dict underneath: a good index is read at Python's full speed, and any other one, negative
    too, comes to `__missing__`. Items come into being when first used."""

    __slots__ = "item", "length", "row", "table"

    def __init__(self, item: Kind, length: int) -> None:
        self.item, self.length = item, length
        self.table: Array | None = None  # the array of which this is a row
        self.row = 0

    __getitem__ = dict.__getitem__

    def __missing__(self, index: int) -> Any:
        is_inside = 0 <= index < self.length
        if not (is_inside or isinstance(self.item, ArrayKind)):
            found = self._follow(index)
            return found[0][found[1]] if found else self.item.blank()
        value = self.item.blank()
        if isinstance(value, Array):  # a row outside the table only leads its own indexes on
            value.table, value.row = self, index
            value.length = value.length if is_inside else 0
        if is_inside:
            _put(self, index, value)
        return value

    def __setitem__(self, index: int, value: Any) -> None:
        if 0 <= index < self.length:
            item = self.item
            fits = type(value) is int and item.lowest <= value <= item.highest
            _put(self, index, value if fits else item.stored(self[index], value))
        elif found := self._follow(index):
            found[0][found[1]] = value

    def _follow(self, index: int) -> "tuple[Array, int] | None":
        """Where an index outside this row leads."""
        whole, offset = self._whole()
        offset += index * self.item.size
        if not 0 <= offset < whole.length * whole.item.size:
            _warn_of_stray_index()
            return None
        while whole.item is not self.item:
            row, offset = divmod(offset, whole.item.size)
            whole = whole[row]
        return whole, offset // self.item.size

    def _whole(self) -> "tuple[Array, int]":
        if self.table is None:
            return self, 0
        whole, offset = self.table._whole()
        return whole, offset + self.row * self.table.item.size

    def place(self) -> tuple[object, int]:
        whole, offset = self._whole()
        return id(whole), offset

    def items_left(self) -> int:
        whole, offset = self._whole()
        return (whole.length * whole.item.size - offset) // self.item.size

    def __len__(self) -> int:
        return self.length

    def __repr__(self) -> str:
        return repr([self[index] for index in range(self.length)])

    def fill(self, values: Any) -> "Array":
        """As an initialiser does: what it leaves out stays as it is."""
        if isinstance(values, Array):
            values = islice(values, values.length)
        for index, value in enumerate(encode(values) if isinstance(values, str) else values):
            if index < self.length:
                self[index] = value
        return self


class Pointer(Address):
    def __init__(self, start: Address, offset: int) -> None:
        self.start, self.offset, self.item = start, offset, start.item

    def __getitem__(self, index: int) -> Any:
        return self.start[self.offset + index]

    def __setitem__(self, index: int, value: Any) -> None:
        self.start[self.offset + index] = value

    def __add__(self, steps: int) -> "Pointer":
        return Pointer(self.start, self.offset + steps)

    def place(self) -> tuple[object, int]:
        whole, offset = self.start.place()
        return whole, offset + self.offset * self.item.size

    def items_left(self) -> int:
        return self.start.items_left() - self.offset


class ArrayKind(Kind):
    def __init__(self, item: Kind, length: int) -> None:
        self.item, self.length, self.size = item, length, item.size * length

    def blank(self) -> Array:
        return Array(self.item, self.length)

    def stored(self, old: Array, new: Iterable[Any]) -> Array:
        return old.fill(new)

    def pack(self, value: Array) -> bytes:
        return b"".join([self.item.pack(value[index]) for index in range(self.length)])

    def unpack(self, old: Array, data: bytes) -> Array:
        size = self.item.size
        for index in range(self.length):
            _put(old, index, self.item.unpack(old[index], data[index * size : (index + 1) * size]))
        return old


def kind_of(item: Any, *lengths: int) -> Kind:
    """The kind for a type's name, such as `int` or a struct's class, or for an array of them."""
    if lengths:
        return ArrayKind(kind_of(item, *lengths[1:]), lengths[0])
    if isinstance(item, Array):
        return ArrayKind(item.item, item.length)
    if item is int or item is float:
        return BY_NAME[item.__name__]
    kind: Kind = item if isinstance(item, Kind) else item.__kind__
    return kind


def sizeof(item: Any) -> int:
    """Of a type, an array or a struct, in Turbo C's bytes."""
    return kind_of(item).size


def _warn_of_stray_index() -> None:
    frame: FrameType | None = sys._getframe()
    level = 1
    while frame and frame.f_globals.get("__name__", "").startswith("retro_maze."):
        frame, level = frame.f_back, level + 1
    message = "an index outside the array: a read gives 0, and a write is lost"
    warnings.warn(message, StrayIndexWarning, stacklevel=level)
