"""From what `scanf` and its like return to the program's variables."""

from typing import Any

from retro_maze.bgi import EOF
from retro_maze.bgi.formats.scanning import AtEnd

from .encoding import encode
from .memory import write_bytes


def scanned(fields: tuple[Any, ...], *old_values: Any) -> Any:
    """`a, b = scanned(scanf("%d%d"), a, b)`: a variable that was not filled keeps its value."""
    values = [old if new is None else new for new, old in zip(fields, old_values, strict=True)]
    return values[0] if len(values) == 1 else values


def store(fields: tuple[Any, ...], *addresses: Any) -> int:
    """Puts each field at its address, and returns what C's `scanf` did."""
    for value, address in zip(fields, addresses, strict=False):
        if isinstance(value, str):
            write_bytes(address, encode(value) + b"\0")
        elif value is not None:
            address.value = value
    return EOF if isinstance(fields, AtEnd) else sum(value not in (None, "") for value in fields)
