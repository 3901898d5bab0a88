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


@total_ordering
class long_double:
    """`mantissa * 2 ** exponent`. What is worked out from one is one too.

    Zero has a sign, which `printf` shows, and keeps it as its exponent: 1 for minus.
    """

    __slots__ = "exponent", "mantissa"
    mantissa: int
    exponent: int

    def __new__(cls, value: Any = 0) -> Any:
        """From a number, or from decimal digits. What is not finite stays a float."""
        if isinstance(value, str):
            return from_ratio(*Fraction(value).as_integer_ratio())
        return value if _is_odd(value) else _rounded(*_parts(value)) or _zero(float(value))

    def __add__(self, other: Any) -> Any:
        if _is_odd(other):
            return float(self) + other
        mantissa, exponent = _parts(other)
        least = min(exponent, self.exponent)
        total = (self.mantissa << self.exponent - least) + (mantissa << exponent - least)
        return _rounded(total, least) or _zero(0.0 if mantissa else float(self) + float(other))

    def __mul__(self, other: Any) -> Any:
        if _is_odd(other):
            return float(self) * other
        mantissa, exponent = _parts(other)
        product = _rounded(self.mantissa * mantissa, self.exponent + exponent)
        return product or _zero(_sign(self) * _sign(other))

    __radd__, __rmul__ = __add__, __mul__

    def __truediv__(self, other: Any) -> Any:
        if _is_odd(other):
            return float(self) / other
        mantissa, exponent = _parts(other)
        quotient = from_ratio(self.mantissa, mantissa, self.exponent - exponent)
        return quotient or _zero(_sign(self) * _sign(other))

    def __rtruediv__(self, other: Any) -> Any:
        return other / float(self) if _is_odd(other) else long_double(other) / self

    def __neg__(self) -> "long_double":
        return _rounded(-self.mantissa, self.exponent) or _zero(-float(self))

    def __abs__(self) -> "long_double":
        return _rounded(abs(self.mantissa), self.exponent)

    def __sub__(self, other: Any) -> Any:
        return self + -(other or float(other))  # the int 0 has no sign to turn

    def __rsub__(self, other: Any) -> Any:
        return -self + other

    def __eq__(self, other: object) -> bool:
        is_number = isinstance(other, int | float | long_double)
        return is_number and float(self) == float(other) and not self - other  # type: ignore[arg-type]

    def __lt__(self, other: Any) -> bool:
        near, other_near = float(self), float(other)  # rounding never turns an order round
        return near < other_near if near != other_near else bool((self - other).mantissa < 0)

    def __bool__(self) -> bool:
        return bool(self.mantissa)

    def as_integer_ratio(self) -> tuple[int, int]:
        return self.mantissa << max(self.exponent, 0), 1 << max(-self.exponent, 0)

    def __float__(self) -> float:
        if not self.mantissa:
            return -0.0 if self.exponent else 0.0
        try:
            return math.ldexp(self.mantissa, self.exponent)
        except OverflowError:
            return math.copysign(math.inf, self.mantissa)

    def __int__(self) -> int:
        numerator, denominator = self.as_integer_ratio()
        return numerator // denominator if numerator >= 0 else -(-numerator // denominator)

    __trunc__ = __int__

    def __repr__(self) -> str:
        return repr(float(self))

    def __format__(self, specification: str) -> str:
        return format(float(self), specification)


def _is_odd(value: Any) -> bool:
    return type(value) is float and not math.isfinite(value)


def _sign(value: Any) -> float:
    return math.copysign(1, float(value))


def _zero(like: float) -> long_double:
    made = _rounded(0, 0)
    made.exponent = int(_sign(like) < 0)
    return made


def from_ratio(numerator: int, denominator: int, exponent: int = 0) -> long_double:
    shift = 2 * BITS + denominator.bit_length()
    whole, rest = divmod(numerator << shift, denominator)
    # One more bit says whether anything was left over, so that only a true tie looks like one.
    return _rounded(2 * whole + bool(rest), exponent - shift - 1)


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
    made = object.__new__(long_double)
    made.mantissa, made.exponent = mantissa, exponent if mantissa else 0
    return made


class LongDoubleKind(Scalar):
    size = 10

    def blank(self) -> Any:
        return long_double()

    def convert(self, value: Any) -> Any:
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
