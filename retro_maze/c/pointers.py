"""Making arrays, and pointers to things that are not in one."""

from collections.abc import Callable
from typing import Any

from .arithmetic import CHAR
from .arrays import Address, Array, ArrayKind, Numbers, array_kind
from .encoding import encode
from .kinds import kind_of
from .null import NULL, is_null, spare_for
from .storage import Memory, in_memory
from .structs import Struct, StructKind


class Code(Numbers):
    """A function's address as a pointer to data. It reads as zeros, and can be called again."""

    __slots__ = ("function",)

    def __init__(self, function: Callable[..., Any]) -> None:
        super().__init__(array_kind(CHAR, 16))
        self.function = function

    def __call__(self, *arguments: Any) -> Any:
        return self.function(*arguments)


def array(item: Any, *lengths: int, values: Any = (), arguments: Any = ()) -> Array:
    """`array(int, 3, 4)` is C's `int[3][4]`.

    What `values` leaves out is zero, or is constructed from `arguments`.
    """
    made: Array = array_kind(item, *lengths).blank().fill(values)
    if isinstance(item, type) and issubclass(item, Struct) and item.__init__ is not Struct.__init__:
        _construct(made, values, arguments)
    return made


def _construct(items: Array, values: Any, arguments: Any) -> None:
    for index in range(items.length):
        if isinstance(items.item, ArrayKind):
            _construct(items[index], values[index] if index < len(values) else (), arguments)
        elif index >= len(values):
            items[index].__init__(*arguments)


def chars(text: Any, length: int = 0) -> Any:
    """A char array that starts as this text. What is a pointer already stays as it is."""
    if not isinstance(text, str | bytes):
        return text
    data = encode(text) if isinstance(text, str) else text
    made: Array = array_kind(CHAR, length or len(data) + 1).blank()
    made.write_at(0, data[: made.length])
    return made


def box(item: Any, value: Any = None) -> Array:
    """A variable whose address is taken. It is its own address, and `.value` is its value."""
    return array(item, 1, values=() if value is None else [value])


def single(struct: Any, item: Any = None) -> Address | None:
    """A pointer to a struct is the struct itself. This is its address, which can be moved."""
    if is_null(struct):
        return struct  # type: ignore[no-any-return]
    kind = kind_of(item or struct)
    owner, offset = struct.__home__ or (None, 0)
    if isinstance(owner, Array) and owner.item is kind:
        return owner + offset // kind.size
    memory, offset = in_memory(struct)
    address = view(memory, offset, kind)
    address.items[0] = struct
    return address


def target(address: Address | None) -> Any:
    """The struct that an address leads to, unless it is null."""
    return address and address[0]


def member(owner: Struct, name: str, item: Any) -> Address:
    """`&owner.name`"""
    owner = spare_for(name) if owner is NULL else owner
    memory, offset = in_memory(owner)
    return view(memory, offset + owner.__kind__.members[name].offset, kind_of(item))


def view(memory: Memory, offset: int, item: Any) -> Array:
    """The bytes from there on, as an array of such items."""
    kind = kind_of(item)
    made: Array = memory.load(
        array_kind(kind, max(len(memory.data) - offset, 0) // kind.size), offset
    )
    return made


def cast(address: Any, item: Any, *lengths: int) -> Any:
    """`(item *) address`"""
    if is_null(address):
        return None
    kind = array_kind(item, *lengths)
    if isinstance(address, str | bytes):
        address = chars(address)
    if isinstance(address, Struct):
        if isinstance(kind, StructKind) and isinstance(address, kind.owner):
            return single(address, kind)
        return view(*in_memory(address), kind)
    if callable(address) and not isinstance(address, Address):
        return Code(address)
    if not isinstance(address, Address):
        raise TypeError(f"an address is needed here, not {address!r}")
    return address if address.item is kind else view(*address.in_memory(), kind)


def as_struct(address: Any, item: type[Struct]) -> Any:
    """`(item *) address`, as the struct itself."""
    return address if isinstance(address, item) else target(cast(address, item))


def numbers(address: Address, count: int) -> list[Any]:
    """The first items, for a library call that takes a list."""
    return [address[index] for index in range(count)]
