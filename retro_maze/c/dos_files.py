"""`_dos_open` and its like. Each gives 0 or DOS's error, and puts its result in its last place."""

from typing import Any

from .arrays import Address
from .errors import errno
from .handles import O_BINARY, close_file, create_binary, open_file, read_file, write_file
from .strings import Text


def _outcome(result: int, place: Address | None = None) -> int:
    if result < 0:
        return int(errno.value)
    if place:
        place.value = result
    return 0


def dos_open(name: Text, flags: int, handle: Address) -> int:
    return _outcome(open_file(name, flags | O_BINARY), handle)


def dos_creat(name: Text, attributes: int, handle: Address) -> int:
    return _outcome(create_binary(name), handle)


def dos_read(handle: int, destination: Any, size: int, count: Address) -> int:
    return _outcome(read_file(handle, destination, size), count)


def dos_write(handle: int, source: Any, size: int, count: Address) -> int:
    return _outcome(write_file(handle, source, size), count)


def dos_close(handle: int) -> int:
    return _outcome(close_file(handle))
