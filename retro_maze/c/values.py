"""A variable's value in the words of C, for a debugger or a fault. Looking changes nothing."""

from collections import deque
from collections.abc import Iterable
from itertools import islice
from typing import Any, NamedTuple

from .arithmetic import char, unsigned_char
from .arrays import Address, Array, Numbers
from .encoding import decode
from .kinds import Aggregate, kind_of
from .null import is_null
from .structs import DOUBTS, PADDING, Struct
from .watching import ZEROS

MOST_ITEMS = 64  # of one array, and of a string's letters
MOST_PARTS = 3000  # of one variable
DEEPEST = 6
UNSET = "?"
ESCAPES = {"\0": "\\0", "\n": "\\n", "\r": "\\r", "\t": "\\t", "\\": "\\\\"}


class Shown(NamedTuple):
    name: str
    text: str
    parts: tuple["Shown", ...] = ()
    is_table: bool = False


def shown(name: str, value: Any, type: str) -> Shown:
    """Only `type`, as C spells it, tells a char from a number, and a struct from its address."""
    if type.endswith("&") and isinstance(value, Address):
        if value.index in getattr(value.array, "doubts", ()):
            return Shown(name, UNSET)
        value = value[0]
    type = type.rstrip("& ")
    return _Look().at(name, value, 0, type.endswith("char"), type.endswith("*"))


def quoted(text: str, mark: str = '"') -> str:
    letters = (ESCAPES.get(c) or (c if c.isprintable() else f"\\x{ord(c):02x}") for c in text)
    cut = "".join(islice(letters, MOST_ITEMS)).replace(mark, "\\" + mark)
    return mark + cut + mark + "…" * (len(text) > MOST_ITEMS)


class _Look:
    def __init__(self) -> None:
        self.room = MOST_PARTS

    def at(self, name: str, value: Any, depth: int, is_char: bool, is_pointer: bool) -> Shown:
        self.room -= 1
        if is_null(value):
            return Shown(name, "NULL")
        if isinstance(value, str):
            return Shown(name, quoted(value))
        if isinstance(value, Address) and (is_pointer or not isinstance(value, Array)):
            return self._pointer(name, value, depth)
        if callable(value):
            return Shown(name, f"{getattr(value, '__name__', '')}()")
        found = self._thing(name, value, depth, is_char)
        return found._replace(text=f"→ {found.text}") if is_pointer else found

    def _thing(self, name: str, value: Any, depth: int, is_char: bool) -> Shown:
        if not isinstance(value, Struct | Array | list | deque | set | dict | bytes | bytearray):
            return Shown(name, _number(value, is_char))
        if depth > DEEPEST or self.room < 0:
            return Shown(name, "…")
        if isinstance(value, Struct):
            parts = tuple(self._members(value, depth + 1))
            return Shown(name, _summary(parts, "{}: {}"), parts)
        if isinstance(value, Array):
            return self._array(name, value, 0, depth)
        if isinstance(value, dict):
            pairs = [(self.at("", k, 0, False, False).text, value[k]) for k in sorted(value)]
        else:
            items = sorted(value) if isinstance(value, set) else value
            pairs = [(str(n), item) for n, item in enumerate(islice(items, MOST_ITEMS))]
        parts = tuple(self.at(k, item, depth + 1, False, False) for k, item in pairs[:MOST_ITEMS])
        return _table(name, parts, len(value), "{}: {}" if isinstance(value, dict) else "{1}")

    def _pointer(self, name: str, pointer: Address, depth: int) -> Shown:
        if not 0 <= pointer.index < pointer.array.length:
            return Shown(name, f"→ outside, at [{pointer.index}]")
        found = self._array(name, pointer.array, pointer.index, depth)
        if pointer.array.length == 1 and found.parts:
            found = found.parts[0]._replace(name=name)
        return found._replace(text=f"→ {found.text}")

    def _array(self, name: str, array: Array, first: int, depth: int) -> Shown:
        is_text = array.item in (kind_of(char), kind_of(unsigned_char))
        is_pointer = not isinstance(array, Numbers) and not isinstance(array.item, Aggregate)
        doubts = getattr(array, "doubts", ())
        parts = tuple(
            Shown(str(at - first), UNSET)
            if at in doubts
            else self.at(str(at - first), array[at], depth + 1, is_text, is_pointer)
            for at in range(first, min(array.length, first + MOST_ITEMS))
        )
        found = _table(name, parts, array.length - first, "{1}")
        if is_text and first not in doubts:
            letters = array.packed()[first:].partition(b"\0")[0]
            return found._replace(text=quoted(decode(letters)))
        return found

    def _members(self, struct: Any, depth: int) -> Iterable[Shown]:
        doubts = vars(struct).get(DOUBTS, ())
        for name, kind, _ in struct.__kind__.members.values():
            if name in doubts and name not in vars(struct):
                yield Shown(name, UNSET)
            elif not name.startswith(PADDING):
                value = getattr(struct, name)
                is_pointer = isinstance(value, Struct | Address) and not isinstance(kind, Aggregate)
                yield self.at(name, value, depth, kind is kind_of(char), is_pointer)


def _number(value: Any, is_char: bool) -> str:
    if any(value is zero for zero in ZEROS.values()):
        return UNSET
    if isinstance(value, int):
        letter = f" {quoted(decode(bytes([value & 0xFF])), chr(39))}" if is_char else ""
        return f"{int(value)}{letter}"
    return f"{float(value):.7g}" if hasattr(value, "__float__") else type(value).__name__


def _table(name: str, parts: tuple[Shown, ...], length: int, form: str) -> Shown:
    rest = (Shown("…", f"{length - len(parts)} more"),) if length > len(parts) else ()
    return Shown(name, _summary(parts, form), parts + rest, is_table=True)


def _summary(parts: tuple[Shown, ...], form: str) -> str:
    text = ", ".join(form.format(part.name, part.text) for part in parts)
    return "{" + (text if len(text) <= MOST_ITEMS else text[:MOST_ITEMS] + "…") + "}"
