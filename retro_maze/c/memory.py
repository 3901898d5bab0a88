"""mem.h and alloc.h."""

from typing import Any

from .arithmetic import CHAR
from .arrays import Address, Array, Numbers, array_kind
from .encoding import encode
from .kinds import kind_of
from .null import is_null, or_spare
from .pointers import cast, single
from .storage import whole_of
from .structs import Struct

FREE_MEMORY = 500_000  # what coreleft says; Python has far more


def read_bytes(source: Any, size: int) -> bytes:
    """From an address, a struct or a text."""
    if isinstance(source, str | bytes):
        return (encode(source) if isinstance(source, str) else source)[:size].ljust(size, b"\0")
    if isinstance(source, Struct | Array) and size <= kind_of(source).size:
        return kind_of(source).pack(source)[:size]
    memory, offset = _address(source).in_memory()
    return memory.read(offset, size)


def write_bytes(destination: Any, data: bytes) -> None:
    address = _address(destination)
    address.array.write_at(address.index, data)


def _address(value: Any) -> Address:
    address: Address = value if isinstance(value, Address) else cast(or_spare(value), CHAR)
    return address


def memcpy(destination: Any, source: Any, size: int) -> Any:
    write_bytes(destination, read_bytes(source, size))
    return destination


memmove = memcpy


def memccpy(destination: Any, source: Any, last: int, size: int) -> Address | None:
    data, found, _ = read_bytes(source, size).partition(bytes([last & 0xFF]))
    write_bytes(destination, data + found)
    return cast(destination, CHAR) + len(data + found) if found else None


def memset(destination: Any, byte: int, size: int) -> Any:
    write_bytes(destination, bytes([byte & 0xFF]) * size)
    return destination


def memchr(source: Any, byte: int, size: int) -> Address | None:
    start = cast(source, CHAR)
    return next((start + at for at in range(size) if not (start[at] ^ byte) & 0xFF), None)


def difference(one: bytes, other: bytes) -> int:
    """Of the first bytes that differ."""
    return next((a - b for a, b in zip(one, other, strict=False) if a != b), 0)


def memcmp(one: Any, other: Any, size: int) -> int:
    return difference(read_bytes(one, size), read_bytes(other, size))


def memicmp(one: Any, other: Any, size: int) -> int:
    return difference(read_bytes(one, size).upper(), read_bytes(other, size).upper())


def swab(source: Any, destination: Any, size: int) -> None:
    data = read_bytes(source, size - size % 2)
    write_bytes(destination, bytes(data[at ^ 1] for at in range(len(data))))


def malloc(size: int) -> Array:
    made: Array = array_kind(CHAR, size).blank()
    return made


def calloc(count: int, size: int) -> Array:
    return malloc(count * size)


def realloc(old: Any, size: int) -> Array:
    if is_null(old):
        return malloc(size)
    address = single(old) if isinstance(old, Struct) else old
    assert isinstance(address, Address)
    if isinstance(address.array, Numbers) or whole_of(address.array)[0] is not address.array:
        write_bytes(new := malloc(size), bytes(address)[:size])
        return new
    made: Array = array_kind(address.item, -(-size // address.item.size)).blank()
    return made.fill(address)


def free(address: object) -> None:
    """Python frees the memory."""


def coreleft() -> int:
    return FREE_MEMORY


def delete(*objects: Any) -> None:
    for value in objects:
        if not is_null(value):
            value.destroy()


def delete_array(first: Any) -> None:
    if address := single(first) if isinstance(first, Struct) else first:
        address.array.destroy()
