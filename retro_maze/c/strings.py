"""string.h. What is only read may be a `str` or a char array; what is written is a char array."""

from typing import Any

from .arrays import Address
from .encoding import encode
from .null import or_spare
from .pointers import chars

Text = str | Address
_next_token: Address | None = None


def text(string: Text | None) -> str:
    """A C string as Python's."""
    return string.partition("\0")[0] if isinstance(string, str) else str(or_spare(string))


def bytes_of(string: Text | None) -> bytes:
    if isinstance(string, str):
        return encode(text(string))
    address: Address = or_spare(string)
    return address.array.string_at(address.index)


def _put(destination: Any, data: bytes, skipped: int = 0) -> Any:
    address = or_spare(destination)
    address.array.write_at(address.index + skipped, data)
    return destination


def strlen(string: Text) -> int:
    return len(bytes_of(string))


def strcpy(destination: Any, source: Text) -> Any:
    return _put(destination, bytes_of(source) + b"\0")


def strncpy(destination: Any, source: Text, size: int) -> Any:
    return _put(destination, bytes_of(source)[:size].ljust(size, b"\0"))


def strcat(destination: Any, source: Text) -> Any:
    return _put(destination, bytes_of(source) + b"\0", strlen(destination))


def strncat(destination: Any, source: Text, size: int) -> Any:
    return _put(destination, bytes_of(source)[:size] + b"\0", strlen(destination))


def strdup(string: Text) -> Address:
    made: Address = chars(bytes_of(string))
    return made


def stpcpy(destination: Any, source: Text) -> Any:
    return strcpy(destination, source) + strlen(source)


def _difference(one: bytes, other: bytes) -> int:
    pairs = zip(one + b"\0", other + b"\0", strict=False)
    return 0 if one == other else next(a - b for a, b in pairs if a != b)


def strcmp(one: Text, other: Text) -> int:
    """The difference of the first bytes that differ."""
    return _difference(bytes_of(one), bytes_of(other))


def strncmp(one: Text, other: Text, size: int) -> int:
    return _difference(bytes_of(one)[:size], bytes_of(other)[:size])


def stricmp(one: Text, other: Text) -> int:
    return _difference(bytes_of(one).upper(), bytes_of(other).upper())


def strnicmp(one: Text, other: Text, size: int) -> int:
    return _difference(bytes_of(one)[:size].upper(), bytes_of(other)[:size].upper())


def strupr(string: Any) -> Any:
    return _put(string, bytes_of(string).upper())


def strlwr(string: Any) -> Any:
    return _put(string, bytes_of(string).lower())


def strrev(string: Any) -> Any:
    return _put(string, bytes_of(string)[::-1])


def strset(string: Any, code: int) -> Any:
    return strnset(string, code, strlen(string))


def strnset(string: Any, code: int, size: int) -> Any:
    return _put(string, bytes([code & 0xFF]) * min(size, strlen(string)))


def _at(string: Text, index: int) -> Address | None:
    return None if index < 0 else (chars(string) if isinstance(string, str) else string) + index


def strchr(string: Text, code: int) -> Address | None:
    return _at(string, (bytes_of(string) + b"\0").find(code & 0xFF))


def strrchr(string: Text, code: int) -> Address | None:
    return _at(string, (bytes_of(string) + b"\0").rfind(code & 0xFF))


def strstr(string: Text, part: Text) -> Address | None:
    return _at(string, bytes_of(string).find(bytes_of(part)))


def strspn(string: Text, members: Text) -> int:
    return strlen(string) - len(bytes_of(string).lstrip(bytes_of(members)))


def strcspn(string: Text, members: Text) -> int:
    data, listed = bytes_of(string), bytes_of(members)
    return next((index for index, code in enumerate(data) if code in listed), len(data))


def strpbrk(string: Text, members: Text) -> Address | None:
    index = strcspn(string, members)
    return _at(string, index if index < strlen(string) else -1)


def strtok(string: Address | None, separators: Text) -> Address | None:
    global _next_token
    start = string or _next_token
    if start is None:
        return None
    start += strspn(start, separators)
    end = start + strcspn(start, separators)
    _next_token = end + 1 if end.value else None
    if not start.value:
        return None
    end.value = 0
    return start
