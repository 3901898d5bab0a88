"""Naming the lines that read memory which was never set, or has been freed.

A literal translation passes each new variable through `unset`, and frees with `freed`. The values
stay as they are. Only a read by the program itself gets a warning, and a store ends the doubt.
"""

from collections.abc import Callable
from typing import Any

from .arrays import Address, Array, Numbers
from .kinds import Aggregate
from .storage import Memory, is_view, warn
from .structs import DOUBTS, Struct

UNSET = "this reads a value that was never set: here it is 0, and in Turbo C it could be anything"
FREED = "this reads memory that has been freed: here it is unchanged, and in Turbo C it may not be"
USES = "add radd sub rsub mul rmul truediv rtruediv floordiv rfloordiv mod rmod neg abs trunc bool"
BITWISE = "and rand or ror xor rxor lshift rshift"
COMPARISONS = "eq ne lt le gt ge"


def _watched_zero(base: type) -> Any:
    def watched(method: Callable[..., Any]) -> Callable[..., Any]:
        def use(*operands: Any) -> Any:
            warn(UNSET)
            return method(*operands)

        return use

    names = (f"__{name}__" for name in f"{USES} {BITWISE} {COMPARISONS}".split())
    methods = {name: watched(getattr(base, name)) for name in names if hasattr(base, name)}
    return type(base.__name__, (base,), methods | {"__hash__": base.__hash__})()


ZEROS = {base: _watched_zero(base) for base in (int, float)}


class Watched(Numbers):
    __slots__ = ()

    def __getitem__(self, index: Any) -> Any:
        if type(index) is int and index in self.doubts:
            warn(self.doubts[index])
        return super().__getitem__(index)

    def __setitem__(self, index: int, value: Any) -> None:
        self.doubts.pop(index, None)
        super().__setitem__(index, value)

    def string_at(self, index: int) -> bytes:
        found = super().string_at(index)
        if cause := self.doubts.get(index + len(found)):  # its closing zero is only ours
            warn(cause)
        return found

    def write_at(self, index: int, data: bytes) -> None:
        for at in range(index, index - -len(data) // self.item.size):
            self.doubts.pop(at, None)
        super().write_at(index, data)

    def attach(self, memory: Memory, offset: int) -> None:
        """From now on other pointers can store into it unseen."""
        self.doubts.clear()
        super().attach(memory, offset)


def unset(value: Any) -> Any:
    _doubt(value, UNSET)
    return ZEROS.get(type(value), value)


def old_value(owner: Any, key: Any) -> Any:
    """An item or a member, with no warning. A map's key may be a text too."""
    if isinstance(owner, Address) and isinstance(owner.array, Watched):
        return Numbers.__getitem__(owner.array, owner.index + (0 if key == "value" else key))
    is_member = isinstance(key, str) and not isinstance(owner, dict)
    return getattr(owner, key) if is_member else owner[key]


def freed(pointer: Any) -> None:
    _doubt(pointer.array if isinstance(pointer, Address) else pointer, FREED)


def _doubt(thing: Any, cause: str) -> None:
    if not isinstance(thing, Struct | Array) or is_view(thing):
        return
    if isinstance(thing, Numbers):
        thing.__class__, thing.doubts = Watched, dict.fromkeys(range(thing.length), cause)
    elif isinstance(thing, Array):
        for item in thing if isinstance(thing.item, Aggregate) else ():
            _doubt(item, cause)
    else:
        members, kind = vars(thing), thing.__kind__
        hidden = {name: (members.pop(name), cause) for name in kind.defaults if name in members}
        members[DOUBTS] = members.get(DOUBTS, {}) | hidden
        for member in kind.aggregates:
            _doubt(members[member.name], cause)
