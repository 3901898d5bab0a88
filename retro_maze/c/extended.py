"""The 80-bit numbers in which a PC worked out every expression of reals.

Their eleven more bits show when a result is cut to an int. The double 0.7 is a little less than
0.7, so `int(10 * long_double(0.7))` is 6, as in Turbo C, where Python's own product rounds to 7.
"""

import math
from fractions import Fraction
from functools import total_ordering
from typing import Any

from .kinds import KINDS, Scalar

BITS = 64
EXPONENT_BIAS = 16383 + BITS - 1
WORKING_BITS = 128  # of a sine while it is worked out
PI = 0x3243F6A8885A308D313198A2E03707344  # times 2 ** WORKING_BITS


@total_ordering
class long_double:
    """`mantissa * 2 ** exponent`. What is worked out from one is one too."""

    __slots__ = "exponent", "mantissa"
    mantissa: int
    exponent: int

    def __init__(self, value: Any = 0) -> None:
        self.mantissa, self.exponent = _parts(value)

    def __add__(self, other: Any) -> "long_double":
        mantissa, exponent = _parts(other)
        least = min(exponent, self.exponent)
        total = (self.mantissa << self.exponent - least) + (mantissa << exponent - least)
        return _rounded(total, least)

    def __mul__(self, other: Any) -> "long_double":
        mantissa, exponent = _parts(other)
        return _rounded(self.mantissa * mantissa, self.exponent + exponent)

    __radd__, __rmul__ = __add__, __mul__

    def __truediv__(self, other: Any) -> "long_double":
        mantissa, exponent = _parts(other)
        shift = 2 * BITS + mantissa.bit_length()
        whole, rest = divmod(self.mantissa << shift, mantissa)
        # One more bit says whether anything was left over, so that only a true tie looks like one.
        return _rounded(2 * whole + bool(rest), self.exponent - exponent - shift - 1)

    def __rtruediv__(self, other: Any) -> "long_double":
        return long_double(other) / self

    def __neg__(self) -> "long_double":
        return _rounded(-self.mantissa, self.exponent)

    def __sub__(self, other: Any) -> "long_double":
        return self + -long_double(other)

    def __rsub__(self, other: Any) -> "long_double":
        return -self + long_double(other)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, int | float | long_double) and not self - other

    def __lt__(self, other: Any) -> bool:
        return (self - long_double(other)).mantissa < 0

    def __bool__(self) -> bool:
        return bool(self.mantissa)

    def as_integer_ratio(self) -> tuple[int, int]:
        return self.mantissa << max(self.exponent, 0), 1 << max(-self.exponent, 0)

    def __float__(self) -> float:
        return math.ldexp(self.mantissa, self.exponent)

    def __int__(self) -> int:
        numerator, denominator = self.as_integer_ratio()
        return numerator // denominator if numerator >= 0 else -(-numerator // denominator)

    __trunc__ = __int__

    def __repr__(self) -> str:
        return repr(float(self))


def _parts(value: Any) -> tuple[int, int]:
    if isinstance(value, long_double):
        return value.mantissa, value.exponent
    numerator, denominator = value.as_integer_ratio()
    return numerator, 1 - denominator.bit_length()


def _rounded(mantissa: int, exponent: int) -> long_double:
    """To the nearest, and a tie to the even one."""
    excess = mantissa.bit_length() - BITS
    if excess > 0:
        is_odd = mantissa >> excess & 1
        mantissa, exponent = mantissa + (1 << excess - 1) - 1 + is_odd >> excess, exponent + excess
    made = long_double.__new__(long_double)
    made.mantissa, made.exponent = mantissa, exponent if mantissa else 0
    return made


def sinl(angle: float) -> long_double:
    return _sine(_scaled(angle))


def cosl(angle: float) -> long_double:
    return _sine(_scaled(angle) + PI // 2)


def tanl(angle: float) -> long_double:
    return sinl(angle) / cosl(angle)


def _scaled(angle: float) -> int:
    return int(Fraction(float(angle)) * (1 << WORKING_BITS))


def _sine(angle: int) -> long_double:
    """Taylor's series, in whole numbers, on what is left of the angle after its half turns."""
    half_turns, angle = divmod(angle + PI // 2, PI)
    angle -= PI // 2
    square, term, total, power = angle * angle >> WORKING_BITS, abs(angle), 0, 1
    while term:
        total += term if power % 4 == 1 else -term
        term = (term * square >> WORKING_BITS) // ((power + 1) * (power + 2))
        power += 2
    return _rounded(-total if (angle < 0) != half_turns % 2 else total, -WORKING_BITS)


class LongDoubleKind(Scalar):
    size = 10

    def blank(self) -> long_double:
        return long_double()

    def convert(self, value: Any) -> long_double:
        return long_double(value)

    def pack(self, value: Any) -> bytes:
        mantissa, exponent = _parts(value)
        shift = BITS - mantissa.bit_length()
        head = (mantissa < 0) << 15 | exponent - shift + EXPONENT_BIAS if mantissa else 0
        digits = abs(mantissa) << shift if shift >= 0 else abs(mantissa) >> -shift
        return (head << BITS | digits).to_bytes(self.size, "little")

    def unpack(self, data: bytes) -> long_double:
        head, digits = divmod(int.from_bytes(data, "little"), 1 << BITS)
        return _rounded(-digits if head >> 15 else digits, (head & 0x7FFF) - EXPONENT_BIAS)


KINDS[long_double] = KINDS["long_double"] = LongDoubleKind()
