"""Turbo C's numbers. Calling a type is a cast: `short(200 * 200)` is -25536."""

import struct
from array import array
from collections.abc import Callable
from typing import Any, NamedTuple

from retro_maze.bgi.bits import short as short
from retro_maze.bgi.bits import wrapped

from .kinds import KINDS, Scalar


def char(value: float) -> int:
    return value if type(value) is int and -0x80 <= value < 0x80 else wrapped(value, 8)


def unsigned_char(value: float) -> int:
    return int(value) & 0xFF


def unsigned(value: float) -> int:
    return int(value) & 0xFFFF


def long(value: float) -> int:
    return value if type(value) is int and -0x80000000 <= value < 0x80000000 else wrapped(value, 32)


def unsigned_long(value: float) -> int:
    return int(value) & 0xFFFFFFFF


def float32(value: float) -> float:
    """C's float. Python's is C's double."""
    return array("f", (value,))[0]


def double(value: float) -> float:
    return float(value)


class Number(Scalar):
    def __init__(self, cast: Callable[[float], Any], code: str) -> None:
        self.cast, self.code, self._format = cast, code, struct.Struct("<" + code)
        self.size = self._format.size
        KINDS[cast] = KINDS[cast.__name__] = self

    def blank(self) -> Any:
        return self.cast(0)

    def convert(self, value: float) -> Any:
        return self.cast(value)

    def pack(self, value: float) -> bytes:
        return self._format.pack(self.cast(value))

    def unpack(self, data: bytes) -> Any:
        return self._format.unpack(data)[0]


CHAR, UNSIGNED_CHAR = Number(char, "b"), Number(unsigned_char, "B")
INT, UNSIGNED = Number(short, "h"), Number(unsigned, "H")
LONG, UNSIGNED_LONG = Number(long, "i"), Number(unsigned_long, "I")
FLOAT, DOUBLE = Number(float32, "f"), Number(double, "d")
KINDS.update({int: INT, "int": INT, float: FLOAT, "float": FLOAT})


def quotient(a: int, b: int) -> int:
    """C's `a / b`, which cuts toward zero where Python's `//` rounds down."""
    return a // b if (a < 0) == (b < 0) else -(-a // b)


def remainder(a: int, b: int) -> int:
    """C's `a % b`, which has the sign of `a`."""
    return a - quotient(a, b) * b


class Division(NamedTuple):
    quot: int
    rem: int


def div(a: int, b: int) -> Division:
    return Division(quotient(a, b), remainder(a, b))


def rotated(value: int, count: int, bits: int) -> int:
    """`_rotl` and its like. A negative count turns to the right."""
    value, count = value % (1 << bits), count % bits
    return (value << count | value >> bits - count) % (1 << bits)
