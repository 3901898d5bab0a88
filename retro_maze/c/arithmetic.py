"""Turbo C's numbers. Calling a type is a cast: `short(200 * 200)` is -25536."""

import math
import struct
from typing import Any, NamedTuple

from .kinds import Kind


class Whole(Kind):
    def __init__(self, bits: int, is_signed: bool) -> None:
        self.size = (bits + 7) // 8
        self.mask = (1 << bits) - 1
        self.lowest = -(1 << bits - 1) if is_signed else 0
        self.highest = self.lowest + self.mask

    def __call__(self, value: float) -> int:
        return (int(value) - self.lowest & self.mask) + self.lowest

    def blank(self) -> int:
        return 0

    def stored(self, old: Any, new: float) -> int:
        return self(new)

    def pack(self, value: int) -> bytes:
        return (int(value) & self.mask).to_bytes(self.size, "little")

    def unpack(self, old: Any, data: bytes) -> int:
        return self(int.from_bytes(data, "little"))


class Real(Kind):
    """Only a cast rounds to the type's precision; a store keeps Python's."""

    def __init__(self, code: str) -> None:
        self._format = struct.Struct("<" + code)
        self.size = self._format.size

    def __call__(self, value: float) -> float:
        return self.unpack(None, self.pack(value))

    def blank(self) -> float:
        return 0.0

    def stored(self, old: Any, new: float) -> float:
        return float(new)

    def pack(self, value: float) -> bytes:
        try:
            return self._format.pack(value)
        except OverflowError:
            return self._format.pack(math.copysign(math.inf, value))

    def unpack(self, old: Any, data: bytes) -> float:
        return float(self._format.unpack(data)[0])


char, unsigned_char = Whole(8, True), Whole(8, False)
short, unsigned = Whole(16, True), Whole(16, False)  # Turbo C's int is a short
long, unsigned_long = Whole(32, True), Whole(32, False)
float32, double = Real("f"), Real("d")

BY_NAME: dict[str, Kind] = {
    "char": char,
    "unsigned_char": unsigned_char,
    "int": short,
    "short": short,
    "unsigned": unsigned,
    "long": long,
    "unsigned_long": unsigned_long,
    "float": float32,
    "double": double,
}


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
