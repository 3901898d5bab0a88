"""Arrays, and pointers into them.

Old programs read past an array's end and played on. So past a row lies the next row, and past a
member the next member. Outside the whole variable lies spare memory, which starts as zeros.
"""

from collections.abc import Iterator
from copy import deepcopy
from functools import cache, total_ordering
from types import GenericAlias
from typing import Any, Self, overload

from .encoding import decode, encode
from .kinds import Aggregate, Kind, Scalar, kind_of
from .storage import Memory, in_memory, is_view, settle, whole_of


@total_ordering
class Address:
    """What arrays and pointers share: `p[i]`, `p + n`, `p - q`, `p < q`, and `p.value` for `*p`.

    To Python's `==`, `in`, `+`, `str` and f-strings, an address of chars is the text that is there.
    A slice is a list of the items.
    """

    __slots__ = ()
    item: Kind
    array: "Array"
    index: int

    __class_getitem__ = classmethod(GenericAlias)  # type: ignore[var-annotated]

    def __getitem__(self, index: Any) -> Any:
        return list(self)[index] if type(index) is slice else self.array[self.index + index]

    def __setitem__(self, index: int, value: Any) -> None:
        self.array[self.index + index] = value

    @property
    def value(self) -> Any:
        return self[0]

    @value.setter
    def value(self, new: Any) -> None:
        self[0] = new

    def place(self) -> tuple[object, int]:
        """The whole variable that this lies in, and how many bytes into it."""
        whole, offset = self.array.origin()
        return whole, offset + self.index * self.item.size

    def in_memory(self) -> tuple[Memory, int]:
        memory, offset = self.array.in_memory()
        return memory, offset + self.index * self.item.size

    @overload
    def __add__(self, steps: int) -> "Pointer": ...
    @overload
    def __add__(self, steps: "str | Address") -> str: ...
    def __add__(self, steps: "int | str | Address") -> "Pointer | str":
        if isinstance(steps, str | Address):
            return self.as_text() + str(steps)
        return Pointer(self.array, self.index + steps)

    def __radd__(self, before: Any) -> Any:
        return before + self.as_text() if isinstance(before, str) else self + before

    def __deepcopy__(self, copies: dict[int, Any]) -> Any:
        if not isinstance(self, Array):
            return deepcopy(self.array, copies) + self.index
        made = copies[id(self)] = self.__kind__.blank()
        return made.fill([deepcopy(item, copies) for item in self])

    def __sub__(self, other: Any) -> Any:
        if isinstance(other, Address):
            return (self.place()[1] - other.place()[1]) // self.item.size
        return self + -other

    def __eq__(self, other: object) -> bool:
        if isinstance(other, str):
            return self.as_text() == other
        return isinstance(other, Address) and self.place() == other.place()

    def __lt__(self, other: "Address | str | None") -> bool:
        if isinstance(other, str):
            return self.as_text() < other
        return other is not None and self.place()[1] < other.place()[1]

    def __bool__(self) -> bool:
        return True

    def __iter__(self) -> Iterator[Any]:
        return (self.array[index] for index in range(self.index, self.array.length))

    def __contains__(self, part: object) -> bool:
        return part in self.as_text() if isinstance(part, str) else part in iter(self)

    def __bytes__(self) -> bytes:
        """From here to the end of the whole variable."""
        memory, offset = self.in_memory()
        return memory.rest(max(offset, 0))

    def as_text(self) -> str:
        return decode(self.array.string_at(self.index))

    __str__ = as_text

    def __format__(self, specification: str) -> str:
        return format(self.as_text(), specification)


class Pointer(Address):
    __slots__ = "array", "index", "item"

    def __init__(self, array: "Array", index: int) -> None:
        self.array, self.index, self.item = array, index, array.item

    def __add__(self, steps: Any) -> Any:
        is_plain = type(steps) is int  # a pointer that walks does little else
        return Pointer(self.array, self.index + steps) if is_plain else super().__add__(steps)


class Array(Address):
    """Of rows, structs or pointers, which come into being when they are first used."""

    __slots__ = "__home__", "__kind__", "item", "items", "length"
    __home__: tuple[Any, int] | None
    index = 0

    def __init__(self, kind: "ArrayKind") -> None:
        self.__kind__, self.item, self.length = kind, kind.item, kind.length
        self.__home__ = None
        self.items: dict[int, Any] = {}

    @property
    def array(self) -> "Array":  # type: ignore[override]
        return self

    def __getitem__(self, index: Any) -> Any:
        try:
            return self.items[index]
        except (KeyError, TypeError):
            if isinstance(index, slice):
                return list(self)[index]
        if self._is_plain(index):
            value = self.items[index] = self.item.blank()
            if hasattr(value, "__home__"):
                settle(value, self, index * self.item.size)
            return value
        memory, offset = in_memory(self)
        value = memory.load(self.item, offset + index * self.item.size)
        if isinstance(self.item, Aggregate):
            self.items[index] = value
        return value

    def __setitem__(self, index: int, value: Any) -> None:
        if isinstance(self.item, Aggregate):
            self.item.assign(self[index], value)
        elif isinstance(self.item, Scalar) and self._is_plain(index):
            self.items[index] = self.item.convert(value)
        else:
            memory, offset = in_memory(self)
            memory.store(self.item, offset + index * self.item.size, value)

    def origin(self) -> tuple[object, int]:
        whole, offset = whole_of(self)
        return id(whole), offset

    def in_memory(self) -> tuple[Memory, int]:
        return in_memory(self)

    def _is_plain(self, index: int) -> bool:
        return 0 <= index < self.length and not is_view(self)

    def __len__(self) -> int:
        return self.length

    def __repr__(self) -> str:
        return repr(list(self))

    def fill(self, values: Any) -> Self:
        """As an initialiser does: what it leaves out stays as it is."""
        values = encode(values) if isinstance(values, str) else values
        for index, value in zip(range(self.length), values, strict=False):
            self[index] = value
        return self

    def string_at(self, index: int) -> bytes:
        memory, offset = (self + index).in_memory()
        end = offset
        while memory.read(end, 1) != b"\0":
            end += 1
        return memory.read(offset, end - offset)

    def write_at(self, index: int, data: bytes) -> None:
        memory, offset = (self + index).in_memory()
        memory.write(offset, data)

    def packed(self) -> bytes:
        if self.__home__ and is_view(self):
            memory, offset = self.__home__
            return bytes(memory.read(offset, self.__kind__.size))
        data, size = bytearray(self.__kind__.size), self.item.size
        for index, value in self.items.items():
            data[index * size : (index + 1) * size] = self.item.pack(value)
        return bytes(data)

    def attach(self, memory: Memory, offset: int) -> None:
        self.__home__ = memory, offset
        if isinstance(self.item, Aggregate):
            for index, value in self.items.items():
                self.item.attach(value, memory, offset + index * self.item.size)
        else:
            self.items.clear()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, error: type | None, *_: object) -> None:
        if error is None:
            self.destroy()

    def destroy(self) -> None:
        """Calls each object's destructor, the last one's first."""
        for index in reversed(range(self.length)):
            self[index].destroy()


class Numbers(Array):
    """Numbers always lie in bytes. `cells` reads and writes them, to the whole variable's end."""

    __slots__ = "cells", "data", "doubts", "start"
    doubts: dict[int, str]  # see watching.py

    def __init__(self, kind: "ArrayKind") -> None:
        self.__kind__, self.item, self.length = kind, kind.item, kind.length
        self.__home__ = None
        self._view(bytearray(kind.size), 0)

    def _view(self, data: bytearray, start: int) -> None:
        count = (len(data) - start) // self.item.size if start >= 0 else 0
        window = memoryview(data)[start : start + max(count, 0) * self.item.size]
        self.data, self.start = data, start
        self.cells: Any = window.cast(self.item.code)  # type: ignore[attr-defined]

    def __getitem__(self, index: Any) -> Any:
        try:
            if index >= 0:
                return self.cells[index]
        except (IndexError, TypeError):
            if isinstance(index, slice):
                return list(self)[index]
        memory, offset = in_memory(self)
        return memory.load(self.item, offset + index * self.item.size)

    def __setitem__(self, index: int, value: Any) -> None:
        try:
            if index >= 0:
                self.cells[index] = value
                return
        except (IndexError, ValueError, TypeError):  # outside, or a value that must be cut
            pass
        self.write_at(index, self.item.pack(value))

    def string_at(self, index: int) -> bytes:
        first, stop = self.start + index * self.item.size, self.start + self.cells.nbytes
        end = self.data.find(0, first, stop) if 0 <= index < len(self.cells) else -1
        return bytes(self.data[first:end]) if end >= 0 else super().string_at(index)

    def write_at(self, index: int, data: bytes) -> None:
        offset = index * self.item.size
        if 0 <= offset < self.cells.nbytes >= offset + len(data):
            self.data[self.start + offset : self.start + offset + len(data)] = data
        else:
            super().write_at(index, data)

    def packed(self) -> bytes:
        if len(self.cells) >= self.length:
            return bytes(self.cells[: self.length])
        memory, offset = in_memory(self)
        return memory.read(offset, self.__kind__.size)

    def attach(self, memory: Memory, offset: int) -> None:
        self.__home__ = memory, offset
        self._view(memory.data, offset)


class ArrayKind(Aggregate):
    def __init__(self, item: Kind, length: int) -> None:
        self.item, self.length, self.size = item, length, item.size * length
        self.holds_numbers = isinstance(item, Scalar) and bool(item.code)

    def blank(self) -> Array:
        return Numbers(self) if self.holds_numbers else Array(self)

    def pack(self, value: Array) -> bytes:
        return value.packed()

    def assign(self, target: Array, value: Any) -> None:
        if self.holds_numbers and getattr(value, "__kind__", None) is self:
            target.write_at(0, value.packed())
        elif isinstance(value, str | bytes):
            data = encode(value) if isinstance(value, str) else value
            target.write_at(0, data if len(data) == self.length else data + b"\0")
        else:
            target.fill(value)

    def attach(self, value: Array, memory: Memory, offset: int) -> None:
        value.attach(memory, offset)
        memory.views.setdefault((offset, self), value)


@cache
def _array_kind(item: Kind, length: int) -> ArrayKind:
    return ArrayKind(item, max(length, 0))


def array_kind(item: Any, *lengths: int) -> Any:
    """`item[a][b]`; with no lengths, the item's own kind."""
    kind = kind_of(item)
    for length in reversed(lengths):
        kind = _array_kind(kind, length)
    return kind
