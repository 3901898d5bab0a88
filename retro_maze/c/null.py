"""The null pointer. Under DOS it led to the interrupt table, and programs played on.

Here it leads to spare memory, which starts as zeros, and each line that does so gets a warning.
"""

from functools import cache
from typing import Any, Self

from retro_maze.bgi.machine import machine

from .arithmetic import CHAR
from .arrays import array_kind
from .kinds import Kind, kind_of
from .storage import SPARE, program_frame, warn

FAULT = "a null pointer is used"
CAUSE = "a null pointer is followed: here it finds spare memory, and in Turbo C, other data"


class NullPointerWarning(RuntimeWarning):
    pass


class Null:
    """It has no type, so a member's name must tell which of the program's classes is meant."""

    def __bool__(self) -> bool:
        return False

    def __repr__(self) -> str:
        return "NULL"

    def __getattr__(self, name: str) -> Any:
        if name.startswith("__"):
            raise AttributeError(name)
        owner = _owner_of(name)
        if name in owner.__kind__.members:
            return getattr(spare_for(name), name)
        return vars(owner)[name].__get__(self)  # a method, which may never touch its object

    def __setattr__(self, name: str, value: Any) -> None:
        setattr(spare_for(name), name, value)

    def __getitem__(self, index: int) -> Self:
        return self

    def __setitem__(self, index: int, value: Any) -> None:
        warn(CAUSE, NullPointerWarning)
        kind: Any = kind_of(value)
        kind.assign(_spare(kind.owner), value)

    def __add__(self, steps: int) -> Self:
        return self

    def __deepcopy__(self, copies: object) -> Self:
        return self


NULL: Any = Null()


def is_null(pointer: object) -> bool:
    return pointer is None or pointer is NULL


def spare_for(member: str) -> Any:
    warn(CAUSE, NullPointerWarning)
    return _spare(_owner_of(member))


def or_spare(address: Any) -> Any:
    """For the library, which is about to follow it."""
    if not is_null(address):
        return address
    if not machine.is_dos:
        raise NotImplementedError(FAULT)
    warn(CAUSE, NullPointerWarning)
    return _spare(array_kind(CHAR, SPARE))


@cache
def _spare(owner: object) -> Any:
    return kind_of(owner).blank()


def _owner_of(name: str) -> Any:
    classes = [each for each in program_frame()[0].f_globals.values() if isinstance(each, type)]
    structs = [each for each in classes if isinstance(vars(each).get("__kind__"), Kind)]
    owners = [each for each in structs if name in vars(each)]
    if len({_sort_of(owner, name) for owner in owners}) != 1:
        raise NotImplementedError(FAULT)
    return max(owners, key=lambda owner: isinstance(_blank_of(owner, name), float))


def _sort_of(owner: Any, name: str) -> object:
    """Members of one sort can stand in for each other, and a real can for an integer."""
    blank = _blank_of(owner, name)
    return float if isinstance(blank, int) else blank if blank is owner else type(blank)


def _blank_of(owner: Any, name: str) -> object:
    member = owner.__kind__.members.get(name)
    return member.kind.blank() if member else owner
