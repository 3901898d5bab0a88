"""The kinds of the containers, by which they are copied and made members, and their iterators.

An iterator of a vector or a string is an `Address`. One of a set or a map is a `Cursor`.
"""

from bisect import insort_left
from collections import defaultdict, deque
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cache, total_ordering
from typing import Any

from ..arithmetic import CHAR
from ..arrays import Address, Array
from ..encoding import decode, encode
from ..kinds import Aggregate, Kind, Scalar, kind_of
from ..storage import Memory
from ..structs import Struct
from .texts import letter_at, replaced, spliced


class ContainerKind(Aggregate):
    """Its bytes say nothing, for C++ kept the items elsewhere."""

    size = 12

    def __init__(self, make: Callable[[], Any], item: Any) -> None:
        self.make, self.item = make, kind_of(item)

    def blank(self) -> Any:
        return self.make()

    def pack(self, value: Any) -> bytes:
        return bytes(self.size)

    def assign(self, target: Any, value: Any) -> None:
        if isinstance(value, dict):
            items: Any = {key: self.item.copied(item) for key, item in value.items()}
        else:
            items = list(map(self.item.copied, value))
        target.clear()
        (target.update if isinstance(target, dict | set) else target.extend)(items)

    def attach(self, value: Any, memory: Any, offset: int) -> None:
        pass


@cache
def vector(item: Any) -> Any:
    return ContainerKind(list, item)


@cache
def queue(item: Any) -> Any:
    return ContainerKind(deque, item)


@cache
def set_of(item: Any) -> Any:
    return ContainerKind(set, item)


@cache
def mapping(item: Any) -> Any:
    return ContainerKind(lambda: defaultdict(kind_of(item).made), item)


@total_ordering
class Pair(Struct):
    """The base of each kind of pair. They compare as tuples do."""

    def _both(self: Any) -> tuple[Any, Any]:
        return self.first, self.second

    def __eq__(self, other: Any) -> bool:
        return isinstance(other, Pair) and self._both() == other._both()

    def __lt__(self, other: "Pair") -> bool:
        return self._both() < other._both()

    def __hash__(self) -> int:
        return hash(self._both())


del Pair.__kind__  # it takes no room of its own


def repeated(item: Any, count: int, value: Any = None) -> list[Any]:
    """So many copies, or new items."""
    if not 0 <= count <= 1 << 26:
        raise ValueError(f"a container cannot have {count} items")
    kind = kind_of(item)
    return [kind.made() if value is None else kind.copied(value) for _ in range(count)]


def resize(items: Any, item: Any, count: int, value: Any = None) -> None:
    items.extend(repeated(item, max(count - len(items), 0), value))
    while len(items) > count:
        items.pop()


class Items(Array):
    """A list, as the array that its iterators and pointers lead into."""

    __slots__ = ("owner",)

    def __init__(self, owner: Any, item: Kind) -> None:
        self.owner, self.item, self.__home__ = owner, item, None

    @property
    def length(self) -> int:  # type: ignore[override]
        return len(self.owner)

    def origin(self) -> tuple[object, int]:
        return id(self.owner), 0

    def in_memory(self) -> tuple[Memory, int]:
        raise NotImplementedError("the items of a container cannot be reached as bytes")

    def __getitem__(self, index: Any) -> Any:
        return self.owner[_inside(index, self.length)]

    def __setitem__(self, index: int, value: Any) -> None:
        if isinstance(self.item, Scalar):
            self.owner[_inside(index, self.length)] = self.item.convert(value)
        else:
            self.owner[_inside(index, self.length)] = self.item.copied(value)


class Letters(Items):
    """The same for a string, by the address of the variable that holds it."""

    __slots__ = ()

    @property
    def length(self) -> int:  # type: ignore[override]
        return len(self.owner.value)

    def origin(self) -> tuple[object, int]:
        return self.owner.place(), 0

    def __getitem__(self, index: Any) -> Any:
        return letter_at(self.owner.value, index)

    def __setitem__(self, index: int, value: Any) -> None:
        self.owner.value = replaced(self.owner.value, index, value)

    def string_at(self, index: int) -> bytes:
        return encode(self.owner.value[index:].partition("\0")[0])

    def write_at(self, index: int, data: bytes) -> None:
        old, new = self.owner.value, decode(data)
        self.owner.value = (old[:index] + new + old[index + len(new) :])[: len(old)]


def _inside(index: int, length: int) -> int:
    if not 0 <= index < length:
        raise IndexError(f"the index {index} is outside a container of {length} items")
    return index


class Slot(Items):
    """The value of one key of a map."""

    __slots__ = ("key",)
    key: Any

    def origin(self) -> tuple[object, int]:
        return (id(self.owner), self.key), 0

    def __getitem__(self, index: Any) -> Any:
        return self.owner[self.key]

    def __setitem__(self, index: int, value: Any) -> None:
        self.owner[self.key] = self.item.convert(value)  # type: ignore[attr-defined]


def place_in(owner: Any, key: Any, item: Any) -> Address:
    """`&owner[key]`"""
    if not isinstance(owner, dict):
        place: Address = Items(owner, kind_of(item)) + (key if key >= 0 else len(owner) + key)
        return place
    slot = Slot(owner, kind_of(item))
    slot.key = key
    owner.setdefault(key, slot.item.made())
    return slot


def letters(string: Address) -> Letters:
    return Letters(string, CHAR)


def end_of_letters(string: Address) -> Address:
    return letters(string) + len(string.value)


def new_map(value: Any, entries: Any = ()) -> dict[Any, Any]:
    made: dict[Any, Any] = mapping(value).blank()
    for entry in entries:
        insert_entry(made, entry)
    return made


def having(owner: dict[Any, Any], key: Any) -> dict[Any, Any]:
    """`at` makes no new item."""
    if key not in owner:
        raise KeyError(key)
    return owner


def addresses(first: Array) -> Iterator[Address]:
    """Of each item in turn."""
    return (first + index for index in range(first.length))


@dataclass(frozen=True, eq=False)
class Cursor:
    """`pair` is the class of a map's entries. The end has no key."""

    owner: Any
    key: Any
    pair: Any

    @property
    def value(self) -> Any:
        if self.key is None:
            raise IndexError("this iterator is at the end, where there is no item")
        return _entry(self.pair, self.owner, self.key) if self.pair else self.key

    def __getitem__(self, steps: Any) -> Any:
        return (self + steps).value

    def __add__(self, steps: Any) -> "Cursor":
        keys = [*sorted(self.owner), None] if steps else [self.key]
        return replace(self, key=keys[_inside(keys.index(self.key) + steps, len(keys))])

    def __sub__(self, other: Any) -> Any:
        if not isinstance(other, Cursor):
            return self + -other
        keys = [*sorted(self.owner), None]
        return keys.index(self.key) - keys.index(other.key)

    def __eq__(self, other: Any) -> bool:
        return bool(self.key == other.key)


def begin(owner: Any, item: Any = None) -> Any:
    if isinstance(owner, set | dict):
        return Cursor(owner, min(owner, default=None), item)
    return Items(owner, kind_of(item))


def end(owner: Any, item: Any = None) -> Any:
    if isinstance(owner, set | dict):
        return Cursor(owner, None, item)
    return begin(owner, item) + len(owner)


def find_key(owner: Any, key: Any, pair: Any = None) -> Cursor:
    return Cursor(owner, key if key in owner else None, pair)


def erase_key(owner: Any, key: Any) -> int:
    if is_there := key in owner:
        (owner.pop if isinstance(owner, dict) else owner.remove)(key)
    return int(is_there)


def insert_entry(owner: dict[Any, Any], entry: Any) -> None:
    owner.setdefault(entry.first, entry.second)


def insert_sorted(items: list[Any], item: Any, key: Any = None) -> None:
    insort_left(items, item, key=key)


def insert(place: Any, values: Any) -> Address:
    for index, value in enumerate(values, place.index):
        place.array.owner.insert(_inside(index, place.array.length + 1), value)
    return place  # type: ignore[no-any-return]


def erase(first: Any, stop: Any = None) -> Any:
    """Gives the iterator of what comes next."""
    following = first + 1 if stop is None else stop
    if isinstance(first, Cursor):
        for key in [(first + steps).key for steps in range(following - first)]:
            erase_key(first.owner, key)
        return following
    if isinstance(first.array, Letters):
        string = first.array.owner
        string.value = spliced(string.value, first.index, following - first)
        return first
    for _ in range(following - first):
        del first.array.owner[_inside(first.index, first.array.length)]
    return first


def entries(owner: dict[Any, Any], pair: Any) -> Iterator[Any]:
    return (_entry(pair, owner, key) for key in sorted(owner))


def _entry(pair: Any, owner: dict[Any, Any], key: Any) -> Any:
    entry = _entry_class(pair)()
    vars(entry).update(first=key, second=owner[key], owner=owner)
    return entry


@cache
def _entry_class(pair: Any) -> Any:
    """A pair that writes its second member through to its map."""

    def write_through(entry: Any, name: str, value: Any) -> None:
        pair.__setattr__(entry, name, value)
        entry.owner[entry.first] = entry.second

    made: Any = type(pair.__name__, (pair,), {"__setattr__": write_through})
    made.__kind__ = pair.__kind__
    return made
