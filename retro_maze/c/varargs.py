"""Values as they lay on the stack, where a reader may take them for other types."""

from collections.abc import Iterator
from typing import Any

from retro_maze.bgi.formats.printing import CONVERSION
from retro_maze.bgi.machine import machine

from .addresses import pointer
from .arithmetic import DOUBLE
from .kinds import KINDS, Scalar, kind_of


class va_list:
    """A function's further arguments. `va_arg(rest, int)` is `next(rest)`."""

    def __init__(self, values: tuple[Any, ...]) -> None:
        self._values = iter(values)

    def __iter__(self) -> Iterator[Any]:
        return self._values

    def __next__(self) -> Any:
        return next(self._values, 0)


def next_pointer(rest: va_list) -> Any:
    """A caller's `NULL` is a plain 0 where no parameter gives it a type."""
    value = next(rest)
    return None if isinstance(value, int) and not value else value


def as_format_reads(template: str, *typed_values: tuple[Any, Any]) -> list[Any]:
    """What printf found when its format had other types than its values, as a long under %d."""
    stack = b"".join(kind_of(item).pack(value) for item, value in typed_values)
    values = []
    for _, width, precision, length, letter in CONVERSION.findall(template):
        kinds: list[Any] = [_kind_for("", "d")] * [width, precision].count("*")
        kinds += [] if letter == "%" else [_kind_for(length, letter)]
        for kind in kinds:
            values.append(kind.unpack(stack[: kind.size].ljust(kind.size, b"\0")))
            stack = stack[kind.size :]
    return values


def _kind_for(length: str, letter: str) -> Scalar | Any:
    if letter in "eEfgG":
        return KINDS["long_double"] if length == "L" else DOUBLE
    bits = max(machine.numbers.bits_of(each) for each in ("", "l" if letter == "p" else length))
    return pointer if letter == "s" else KINDS[{16: "short", 32: "long", 64: "long_long"}[bits]]
