"""Making arrays, and pointers to things that are not in one."""

from typing import Any

from .arithmetic import char
from .arrays import Address, Array, ArrayKind, kind_of
from .encoding import encode
from .kinds import Kind
from .structs import Struct, StructKind


def array(item: Any, *lengths: int, values: Any = ()) -> Array:
    """`array(int, 3, 4)` is C's `int[3][4]`. What `values` leaves out is zero, or constructed."""
    made = Array(kind_of(item, *lengths[1:]), max(lengths[0], 0)).fill(values)
    if isinstance(item, type) and issubclass(item, Struct) and item.__init__ is not Struct.__init__:
        _construct(made, values)
    return made


def _construct(items: Array, values: Any) -> None:
    for index in range(items.length):
        if isinstance(items.item, ArrayKind):
            _construct(items[index], values[index] if index < len(values) else ())
        elif index >= len(values):
            items[index].__init__()


def chars(text: str, length: int = 0) -> Array:
    """A char array that starts as this text."""
    return Array(char, length or len(encode(text)) + 1).fill(text)


def box(item: Any, value: Any = None) -> Array:
    """A variable whose address is taken. It is its own address, and `.value` is its value."""
    return array(item, 1, values=() if value is None else [value])


class Single(Array):
    def place(self) -> tuple[object, int]:
        return id(self[0]), 0


def single(struct: Any) -> Array | None:
    """The address of a lone struct, for code that treats it as an array of one."""
    if struct is None:
        return None
    made = Single(kind_of(struct), 1)
    dict.__setitem__(made, 0, struct)  # itself, and no copy
    return made


def target(address: Address | None) -> Any:
    """The struct that an address leads to, or None for NULL."""
    return None if address is None else address[0]


class member(Address):
    """`&owner.name`"""

    def __init__(self, owner: Any, name: str, item: Any) -> None:
        self.owner, self.name, self.item = owner, name, kind_of(item)

    def __getitem__(self, index: int) -> Any:
        return getattr(self.owner, self.name) if index == 0 else Array(self.item, 0)[index]

    def __setitem__(self, index: int, value: Any) -> None:
        if index == 0:
            setattr(self.owner, self.name, self.item.stored(None, value))
        else:
            Array(self.item, 0)[index] = value

    def place(self) -> tuple[object, int]:
        return (id(self.owner), self.name), 0

    def items_left(self) -> int:
        return 1


def is_same_kind(one: Kind, other: Kind) -> bool:
    if isinstance(one, ArrayKind) and isinstance(other, ArrayKind):
        return one.length == other.length and is_same_kind(one.item, other.item)
    return one is other or (isinstance(one, StructKind) and isinstance(other, StructKind))
