"""The values of constant expressions, as Turbo C's arithmetic gave them."""

import math
import operator
from collections.abc import Callable
from typing import Any

from retro_maze.c import long_double, quotient, remainder

from ..datatypes import FLOAT, Integer, Real, Type
from ..symbols import Constant
from ..tree import Binary, Convert, Expression, Name, Unary

Operation = Callable[[Any, Any], Any]
COMPARISONS: dict[str, Operation] = {
    "==": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    ">": operator.gt,
    "<=": operator.le,
    ">=": operator.ge,
}
ON_REALS: dict[str, Operation] = COMPARISONS | {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.truediv,
}
ON_INTEGERS: dict[str, Operation] = ON_REALS | {
    "/": quotient,
    "%": remainder,
    "&": operator.and_,
    "|": operator.or_,
    "^": operator.xor,
    "<<": operator.lshift,
    ">>": operator.rshift,
}


def shift_mask(type: Type) -> int:
    """The processor takes only so much of a count."""
    return max(8 * type.size, 32) - 1


def as_type(value: float | None, type: Type) -> float | None:
    if value is None or not math.isfinite(value):
        return None
    if isinstance(type, Integer):
        return type.wrapped(value)
    return float(value) if isinstance(type, Real) else None


def fold_binary(
    sign: str, left: Expression, right: Expression, type: Type, has_80_bits: bool
) -> float | None:
    if left.value is None or right.value is None or (sign in "/%" and not right.value):
        return None
    if not isinstance(left.type, Real):
        count = int(right.value) & shift_mask(type) if sign in ("<<", ">>") else right.value
        return as_type(ON_INTEGERS[sign](left.value, count), type)
    try:
        if not has_80_bits:
            value = as_type(ON_REALS[sign](left.value, right.value), type)
            return value and FLOAT.rounded(value) if type is FLOAT else value
        return as_type(
            ON_REALS[sign](long_double(extended_value(left)), extended_value(right)), type
        )
    except (OverflowError, ZeroDivisionError):
        return None


def fold_unary(sign: str, value: float | None, type: Type) -> float | None:
    if value is None:
        return None
    return as_type(not value if sign == "!" else -value if sign == "-" else ~int(value), type)


def extended_value(node: Expression) -> Any:
    """A constant, with reals worked out in 80 bits."""
    if not isinstance(node.value, float):
        return node.value
    if isinstance(node, Binary):
        return ON_REALS[node.operator](
            long_double(extended_value(node.left)), extended_value(node.right)
        )
    if isinstance(node, Name) and isinstance(node.symbol, Constant) and node.symbol.written:
        return extended_value(node.symbol.written)
    if isinstance(node, Unary):
        return -extended_value(node.operand)
    is_passed_on = isinstance(node, Convert) and not (node.is_cast and node.type is FLOAT)
    return (
        extended_value(node.operand) if isinstance(node, Convert) and is_passed_on else node.value
    )
