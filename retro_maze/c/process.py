"""process.h, and what stands in for the processor's own slowness."""

import sys
from atexit import register
from collections.abc import Callable
from typing import NoReturn

from retro_maze import bgi
from retro_maze.bgi.machine import machine, warn_once

from .arrays import Array
from .kinds import pointer
from .pointers import array, chars
from .strings import Text, text

TURNS_A_MILLISECOND = 1000  # of an empty loop: about what a 386 managed
_turns_owed = 0


def exit(status: int = 0) -> NoReturn:
    sys.exit(status & 0xFF)


def atexit(function: Callable[[], object]) -> None:
    register(function)


def allow_deep_recursion() -> None:
    """A recursive flood fill goes one call deeper for each pixel."""
    sys.setrecursionlimit(max(sys.getrecursionlimit(), 640 * 480 + 1000))


def abort() -> NoReturn:
    bgi.puts("Abnormal program termination")
    exit(3)


def system(command: Text) -> int:
    """Knows `cls` and `pause`. It runs nothing, and any other command fails with a warning."""
    words = text(command).lower().replace(">", " > ").split()
    if words == ["cls"]:
        machine.console.clear(machine.console.whole, machine.console.empty_attribute)
        machine.console.column = machine.console.row = 0
    elif words[:1] == ["pause"]:
        is_silent = ">" in words
        bgi.printf("" if is_silent else "Press any key to continue . . .")
        bgi.bioskey(0)
        bgi.printf("" if is_silent else "\n")
    else:
        warn_once(f"system: {text(command)!r} was not run; only cls and pause are known")
        return -1
    return 0


def arguments() -> Array:
    """`argv`"""
    return array(pointer, len(sys.argv) + 1, values=map(chars, sys.argv))


def spin(turns: int) -> None:
    """Takes as long as that many turns of an empty loop did."""
    global _turns_owed
    milliseconds, _turns_owed = divmod(_turns_owed + max(int(turns), 0), TURNS_A_MILLISECOND)
    if milliseconds:
        bgi.sleep(milliseconds // 1000)
        bgi.delay(milliseconds % 1000)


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
