"""cmath. Where Python would raise an error, the result is an infinity or is not a number."""

import math
from collections.abc import Callable
from typing import Any

Function = Callable[..., float]


def divided(a: float, b: float) -> float:
    """C's `a / b` for reals. The slope of an upright line is infinite, and the program goes on."""
    if b:
        return a / b
    return math.copysign(math.inf, a) * math.copysign(1, b) if a and a == a else math.nan


def _forgiving(function: Any, at_zero: float = math.nan) -> Function:
    def forgiving(*values: float) -> float:
        try:
            return float(function(*values))
        except OverflowError:
            return math.inf
        except ValueError:
            return math.nan if values[0] else at_zero

    return forgiving


def _whole(function: Any) -> Function:
    return lambda x: math.copysign(function(x), x) if math.isfinite(x) else x


def _half_away(x: float) -> int:
    return math.trunc(x) + (abs(x) % 1 >= 0.5) * (1 if x > 0 else -1)


acos, asin, cbrt, cos, cosh = map(
    _forgiving, (math.acos, math.asin, math.cbrt, math.cos, math.cosh)
)
exp, fmod, sin, sinh = map(_forgiving, (math.exp, math.fmod, math.sin, math.sinh))
sqrt, tan, pow = _forgiving(math.sqrt), _forgiving(math.tan), _forgiving(math.pow, math.inf)
log, log2, log10 = (_forgiving(each, -math.inf) for each in (math.log, math.log2, math.log10))
ceil, floor, trunc, round = map(_whole, (math.ceil, math.floor, math.trunc, _half_away))
