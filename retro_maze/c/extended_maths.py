"""math.h's functions with all 80 bits of their results, which a PC passed on unrounded.

Each takes doubles, as in C. `logl(8) / logl(2)` is 3, where Python's own logarithms give less.
Outside its domain, or at an extreme, each gives what its plain twin does.
"""

import math
from collections.abc import Callable
from decimal import Context, Decimal
from typing import Any

from . import maths
from .extended import from_ratio, long_double

WORKING_BITS = 128  # of a sine while it is worked out
ONE, PI = 1 << WORKING_BITS, 0x3243F6A8885A308D313198A2E03707344
DIGITS = Context(prec=28)
TIES_UP = Decimal("1.000000000000000000000001")  # Borland's logarithms round a tie away from 0
LONGEST_PRODUCT = 64  # factors of a whole power


def _refined(plain: float, exact: Callable[..., Decimal], *values: float) -> Any:
    if not 0 < abs(plain) < maths.HUGE_VAL:
        return long_double(plain)
    return from_ratio(*exact(*(Decimal(float(value)) for value in values)).as_integer_ratio())


def sqrtl(x: float) -> Any:
    return _refined(maths.sqrt(x), DIGITS.sqrt, x)


def expl(x: float) -> Any:
    return _refined(maths.exp(x), DIGITS.exp, x)


def logl(x: float) -> Any:
    """The coprocessor multiplied the binary logarithm by its own rounded constant."""
    return _refined(maths.log(x), lambda value: _binary_logarithm(value, LN_2), x)


def log10l(x: float) -> Any:
    return _refined(maths.log10(x), lambda value: _binary_logarithm(value, LOG10_2), x)


def _binary_logarithm(value: Decimal, factor: Decimal) -> Decimal:
    product = DIGITS.multiply(DIGITS.divide(DIGITS.ln(value), EXACT_LN_2), factor)
    return DIGITS.multiply(product, TIES_UP)


def _as_constant(value: Decimal) -> Decimal:
    return DIGITS.divide(*from_ratio(*value.as_integer_ratio()).as_integer_ratio())


EXACT_LN_2 = DIGITS.ln(2)
LN_2, LOG10_2 = _as_constant(EXACT_LN_2), _as_constant(DIGITS.log10(2))


def powl(x: float, y: float) -> Any:
    plain, x, y = maths.pow(x, y), float(x), float(y)
    if not (0 < abs(plain) < maths.HUGE_VAL and y.is_integer() and abs(y) <= LONGEST_PRODUCT):
        return _refined(plain, DIGITS.power, x, y)
    top, bottom = (part ** int(abs(y)) for part in x.as_integer_ratio())
    return from_ratio(top, bottom) if y >= 0 else from_ratio(bottom, top)


def sinl(angle: float) -> Any:
    return from_ratio(_sine(_scaled(angle)), ONE) if math.isfinite(angle) else math.nan


def cosl(angle: float) -> Any:
    return from_ratio(_sine(_scaled(angle) + PI // 2), ONE) if math.isfinite(angle) else math.nan


def tanl(angle: float) -> Any:
    return sinl(angle) / cosl(angle)


def atanl(x: float) -> Any:
    return atan2l(x, 1)


def asinl(x: float) -> Any:
    return _angle(maths.asin(x), lambda: (_scaled(x), _other_side(x)))


def acosl(x: float) -> Any:
    return _angle(maths.acos(x), lambda: (_other_side(x), _scaled(x)))


def atan2l(y: float, x: float) -> Any:
    return _angle(maths.atan2(y, x), lambda: (_scaled(y), _scaled(x)))


def _other_side(x: float) -> int:
    return math.isqrt(ONE * ONE - _scaled(x) ** 2)


def _angle(plain: float, sides: Callable[[], tuple[int, int]]) -> Any:
    """One step of Newton's method doubles the bits of the plain angle."""
    if not abs(plain) > 1e-9:
        return long_double(plain)
    (y, x), angle = sides(), _scaled(plain)
    sine, cosine = _sine(angle), _sine(angle + PI // 2)
    return from_ratio(angle + ONE * (y * cosine - x * sine) // (x * cosine + y * sine or 1), ONE)


def _scaled(value: float) -> int:
    numerator, denominator = float(value).as_integer_ratio()
    return (numerator << WORKING_BITS) // denominator


def _sine(angle: int) -> int:
    """Taylor's series, in whole numbers, on what is left of the angle after its half turns."""
    half_turns, angle = divmod(angle + PI // 2, PI)
    angle -= PI // 2
    square, term, total, power = angle * angle >> WORKING_BITS, abs(angle), 0, 1
    while term:
        total += term if power % 4 == 1 else -term
        term = (term * square >> WORKING_BITS) // ((power + 1) * (power + 2))
        power += 2
    return -total if (angle < 0) != half_turns % 2 else total
