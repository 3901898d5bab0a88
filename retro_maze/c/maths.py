"""math.h. Outside a function's domain Turbo C printed a complaint and went on, and so do these."""

import math
import sys
from collections.abc import Callable
from math import atan, cos, frexp, hypot, modf, sin, tan, tanh

from retro_maze.bgi.stdio import write_screen

from .arrays import Address
from .errors import EDOM, ERANGE, fail

__all__ = ["atan", "cos", "frexp", "hypot", "modf", "sin", "tan", "tanh"]

M_PI, M_PI_2, M_PI_4, M_E, M_SQRT2 = math.pi, math.pi / 2, math.pi / 4, math.e, math.sqrt(2)
HUGE_VAL = sys.float_info.max


def _complain(function: str, kind: str, result: float) -> float:
    write_screen(f"{function}: {kind} error\n")
    fail(ERANGE if kind == "OVERFLOW" else EDOM)
    return result


def sqrt(x: float) -> float:
    return _complain("sqrt", "DOMAIN", math.nan) if x < 0 else math.sqrt(x)


def asin(x: float) -> float:
    return _complain("asin", "DOMAIN", math.nan) if math.fabs(x) > 1 else math.asin(x)


def acos(x: float) -> float:
    return _complain("acos", "DOMAIN", math.nan) if math.fabs(x) > 1 else math.acos(x)


def atan2(y: float, x: float) -> float:
    return math.atan2(y, x) if x or y else _complain("atan2", "DOMAIN", math.nan)


def _logarithm(function: Callable[[float], float], x: float) -> float:
    if x == 0:
        return _complain(function.__name__, "SING", -HUGE_VAL)
    return _complain(function.__name__, "DOMAIN", -math.nan) if x < 0 else function(x)


def log(x: float) -> float:
    return _logarithm(math.log, x)


def log10(x: float) -> float:
    return _logarithm(math.log10, x)


def _growing(function: Callable[..., float], *values: float, sign: float = 1) -> float:
    try:
        return function(*values)
    except OverflowError:
        return _complain(function.__name__, "OVERFLOW", math.copysign(HUGE_VAL, sign))


def exp(x: float) -> float:
    return _growing(math.exp, x)


def sinh(x: float) -> float:
    return _growing(math.sinh, x, sign=x)


def cosh(x: float) -> float:
    return _growing(math.cosh, x)


def ldexp(x: float, power: int) -> float:
    return _growing(math.ldexp, x, power, sign=x)


def pow(x: float, y: float) -> float:
    x, y = float(x), float(y)
    if x == 0 and y <= 0:
        return _complain("pow", "DOMAIN", HUGE_VAL if y else 1.0)
    if x < 0 and y != int(y):
        return _complain("pow", "DOMAIN", -math.nan)
    return _growing(math.pow, x, y)


def pow10(power: int) -> float:
    return pow(10, power)


def poly(x: float, degree: int, coefficients: Address) -> float:
    total = 0.0
    for index in range(degree, -1, -1):
        total = total * x + coefficients[index]
    return total


def fmod(x: float, y: float) -> float:
    return math.fmod(x, y) if y else 0.0


def floor(x: float) -> float:
    return float(math.floor(float(x)))


def ceil(x: float) -> float:
    return -floor(-x) or 0.0


fabs = math.fabs
