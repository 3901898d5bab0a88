"""Memory as bytes: mem.h, malloc, and casts between pointers."""

from typing import Any

from .arithmetic import char
from .arrays import Address, Array, ArrayKind, kind_of
from .encoding import encode
from .kinds import Kind
from .pointers import is_same_kind, single
from .structs import Struct


def read_bytes(source: Any, size: int, skip: int = 0) -> bytes:
    """`size` bytes from an address, a struct or a text."""
    if isinstance(source, str | bytes):
        data = encode(source) if isinstance(source, str) else source
        return data[skip : skip + size].ljust(size, b"\0")
    address = _address_of(source)
    first, skip = divmod(skip, address.item.size)
    indexes = range(first, first - (-(skip + size) // address.item.size))
    return b"".join([address.item.pack(address[index]) for index in indexes])[skip : skip + size]


def write_bytes(destination: Any, data: bytes, skip: int = 0) -> None:
    address = _address_of(destination)
    item, size = address.item, address.item.size
    first, skip = divmod(skip, size)
    # An item that is only partly covered keeps its other bytes.
    data = read_bytes(address, skip, first * size) + data
    if rest := -len(data) % size:
        data += read_bytes(address, rest, first * size + len(data))
    for index, start in enumerate(range(0, len(data), size), first):
        old = address[index]
        if (new := item.unpack(old, data[start : start + size])) is not old:
            address[index] = new


def _address_of(value: Any) -> Address:
    if isinstance(value, Block) and value.typed is not None:
        return value.typed
    address = single(value) if isinstance(value, Struct) else value
    if not isinstance(address, Address):
        raise TypeError(f"an address is needed here, not {'NULL' if value is None else value!r}")
    return address


def memcpy(destination: Any, source: Any, size: int) -> Any:
    write_bytes(destination, read_bytes(source, size))
    return destination


memmove = memcpy


def memset(destination: Any, byte: int, size: int) -> Any:
    write_bytes(destination, bytes([byte & 0xFF]) * size)
    return destination


def memcmp(one: Any, other: Any, size: int) -> int:
    pairs = zip(read_bytes(one, size), read_bytes(other, size), strict=True)
    return next((a - b for a, b in pairs if a != b), 0)


class Block(Array):
    """Memory from malloc. If it is cast before it is used, it becomes an array of that type."""

    typed: Array | None = None


def malloc(size: int) -> Array:
    return Block(char, size)


def calloc(count: int, size: int) -> Array:
    return malloc(count * size)


def realloc(old: Any, size: int) -> Array:
    if old is None:
        return malloc(size)
    address = _address_of(old)
    return Array(address.item, size // address.item.size).fill(address)


def free(address: object) -> None:
    """Python frees the memory."""


def delete(*objects: Any) -> None:
    for value in objects:
        if value is not None:
            value.destroy()


class View(Address):
    """The same bytes, read as another type. A struct or a row read through it is a copy."""

    def __init__(self, memory: Address, item: Kind) -> None:
        self.memory, self.item = memory, item

    def __getitem__(self, index: int) -> Any:
        data = read_bytes(self.memory, self.item.size, index * self.item.size)
        return self.item.unpack(self.item.blank(), data)

    def __setitem__(self, index: int, value: Any) -> None:
        data = self.item.pack(self.item.stored(self.item.blank(), value))
        write_bytes(self.memory, data, index * self.item.size)

    def place(self) -> tuple[object, int]:
        return self.memory.place()

    def items_left(self) -> int:
        return self.memory.items_left() * self.memory.item.size // self.item.size


def cast(address: Any, item: Any, *lengths: int) -> Any:
    """`(item *) address`"""
    kind = kind_of(item, *lengths)
    if address is None:
        return None
    if isinstance(address, Block) and kind is not char and not any(dict.values(address)):
        address.typed = address.typed or Array(kind, address.length // kind.size)
    address = _address_of(address)
    if isinstance(address, View):
        address = address.memory
    while isinstance(address.item, ArrayKind) and not is_same_kind(address.item, kind):
        address = address[0]
    return address if is_same_kind(address.item, kind) else View(address, kind)


def numbers(address: Address, count: int) -> list[Any]:
    """The first items, for a library call that takes a list."""
    return [address[index] for index in range(count)]
