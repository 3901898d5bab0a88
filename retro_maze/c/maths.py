"""math.h. Outside a function's domain Turbo C complained and went on, and so do these."""

import math
import warnings
from collections.abc import Callable
from math import atan, atan2, cos, frexp, hypot, ldexp, modf, sin, tan, tanh

__all__ = ["atan", "atan2", "cos", "frexp", "hypot", "ldexp", "modf", "sin", "tan", "tanh"]

M_PI, M_PI_2, M_PI_4, M_E, M_SQRT2 = math.pi, math.pi / 2, math.pi / 4, math.e, math.sqrt(2)


def _forgiving(function: Callable[..., float]) -> Callable[..., float]:
    def call(*values: float) -> float:
        try:
            return float(function(*values))
        except (ValueError, OverflowError):
            warnings.warn(f"{function.__name__}: DOMAIN error", RuntimeWarning, stacklevel=2)
            return 0.0

    return call


sqrt, pow, exp = _forgiving(math.sqrt), _forgiving(math.pow), _forgiving(math.exp)
log, log10, fmod = _forgiving(math.log), _forgiving(math.log10), _forgiving(math.fmod)
asin, acos = _forgiving(math.asin), _forgiving(math.acos)
sinh, cosh = _forgiving(math.sinh), _forgiving(math.cosh)
floor, ceil, fabs = _forgiving(math.floor), _forgiving(math.ceil), math.fabs
