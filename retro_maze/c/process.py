"""process.h, and what stands in for the processor's own slowness."""

import sys
from atexit import register
from collections.abc import Callable
from itertools import count
from pathlib import Path
from typing import NoReturn

from retro_maze import bgi
from retro_maze.bgi import pace

from .addresses import pointer
from .arrays import Array
from .paths import HOME
from .pointers import array, chars
from .storage import warn
from .strings import Text, text

# DOS's own, so that a program learns nothing of the machine that it runs on.
environment = {"COMSPEC": "C:\\COMMAND.COM", "PATH": "C:\\DOS", "PROMPT": "$P$G"}
TURNS_AT_ONCE = 1000
_turns = count(1)
_exit_functions: list[Callable[[], object]] = []


def exit(status: int = 0) -> NoReturn:
    _call_exit_functions()
    sys.exit(int(status) & 0xFF)


def atexit(function: Callable[[], object]) -> int:
    _exit_functions.append(function)
    return 0


@register
def _call_exit_functions() -> None:
    while _exit_functions:
        _exit_functions.pop()()


def getenv(name: Text) -> str | None:
    return environment.get(text(name))


def putenv(setting: Text) -> int:
    name, _, value = text(setting).partition("=")
    environment[name] = value
    return 0


def allow_deep_recursion(depth: int = 640 * 480 + 1000) -> None:
    """A recursive flood fill goes one call deeper for each pixel."""
    sys.setrecursionlimit(depth)


def abort() -> NoReturn:
    bgi.puts("Abnormal program termination")
    _exit_functions.clear()
    warn("`abort` ends the program")
    exit(3)


def arguments() -> Array:
    """`argv`"""
    words = [f"{HOME}\\{Path(sys.argv[0]).stem.upper()}.EXE", *sys.argv[1:]]
    return array(pointer, len(words) + 1, values=map(chars, words))


def spin(turns: int, counter: object = int, work: int = 0) -> None:
    """Takes as long as that many turns of a loop did, with a counter of that type.

    `work` counts the processor's instructions in the loop's body.
    """
    turn = (pace.INT_TURN if counter is int else pace.LONG_TURN) + work * pace.INSTRUCTION
    pace.spend(max(turns, 0) * turn)


def spinning(goes_on: object, work: int = 0) -> object:
    """The test of a loop that only passes time. Its turns are paid for a thousand at a time."""
    if not next(_turns) % TURNS_AT_ONCE:
        spin(TURNS_AT_ONCE, work=work)
    return goes_on


def scaled_random(count: int) -> int:
    """Turbo C++ 3.0's `random`, which scales where Turbo C 2.0's takes the remainder."""
    return int(bgi.rand() * count / (bgi.RAND_MAX + 1))


def missing(what: str) -> NoReturn:
    """Stands where the C had something that cannot be translated."""
    raise NotImplementedError(what)


class Missing:
    """The value of a global that cannot be translated. It raises only when it is used."""

    def __init__(self, what: str) -> None:
        self._what = what

    def _refuse(self, *_: object) -> NoReturn:
        missing(self._what)

    __getattr__ = __getitem__ = __setitem__ = __call__ = __add__ = __radd__ = __sub__ = _refuse
    __int__ = __index__ = __trunc__ = __bool__ = _refuse
