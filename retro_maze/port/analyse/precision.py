"""Reals. Python's are doubles, where Turbo C stored some in 32 bits and worked all out in 80.

A store into a float is rounded, unless the value must fit. The 80 bits show only where a result
that is meant to be whole, such as `10 * 0.7`, is cut to an int or compared.
"""

from math import frexp

from retro_maze.c import float32

from ..check.folding import COMPARISONS
from ..datatypes import FLOAT, LONG_DOUBLE, Integer, Real
from ..tree import (
    Assign,
    Binary,
    Call,
    Conditional,
    Construct,
    Convert,
    Current,
    Declare,
    Expression,
    Index,
    IndirectCall,
    Insert,
    Member,
    Name,
    Node,
    Number,
    Unary,
    bare,
    library_name,
)
from .facts import Facts
from .intervals import magnitude

FLOAT_DIGITS = 24  # bits
ROUND_DECIMALS = 4  # with more than these, a constant's products are not meant to be whole
ALL_DECIMALS = 14  # a constant with as many is π to the last bit, whose sine is all but 0


def choose_precision(facts: Facts) -> None:
    knows_pi = any(
        _is_full(node) or library_name(node) in ("atan", "acos") for node in facts.parents
    )
    for node, user in facts.parents.items():
        if not (isinstance(node, Expression) and isinstance(node.type, Real)):
            continue
        if (
            node.type is FLOAT
            and _is_stored_in_variable(node, user, facts)
            and not _fits_float(node, facts)
        ):
            facts.rounded.add(node)
        is_cut = isinstance(user, Convert) and isinstance(user.type, Integer) and user.value is None
        is_compared = isinstance(user, Binary) and user.operator in COMPARISONS
        if is_cut or is_compared or library_name(user) in ("floor", "ceil"):
            _extend(node, facts, knows_pi, is_last=True)


def _is_stored_in_variable(value: Expression, user: Node, facts: Facts) -> bool:
    """Members, arrays and boxes round for themselves."""
    if isinstance(user, Assign):
        return (
            value is user.source
            and isinstance(user.target, Name)
            and user.target.symbol not in facts.boxed
        )
    if isinstance(user, Call):
        return not (user.function.row or user.function.macro)
    return isinstance(user, Construct | IndirectCall | Insert) or (
        isinstance(user, Declare) and user.variable not in facts.boxed
    )


def _fits_float(node: Expression, facts: Facts) -> bool:
    match node:
        case Convert() if isinstance(node.operand.type, Integer):
            return magnitude(facts.bounds_of(node.operand)) <= 1 << FLOAT_DIGITS
        case Convert() | Unary():
            return _fits_float(node.operand, facts)
        case Conditional():
            return _fits_float(node.then, facts) and _fits_float(node.otherwise, facts)
        case _ if node.value is not None:
            return float32(node.value) == node.value and not isinstance(node, Binary)
    is_read = (
        isinstance(node, Name | Member | Index | Current | Assign) or library_name(node) == "scan"
    )
    return node.type is FLOAT and is_read


def _decimals(value: float) -> int:
    return next(
        (count for count in range(ALL_DECIMALS) if round(value, count) == value), ALL_DECIMALS
    )


def _is_full(node: Node) -> bool:
    return (
        isinstance(node, Number | Name)
        and isinstance(node.value, float)
        and _decimals(node.value) == ALL_DECIMALS
    )


def _extend(node: Expression, facts: Facts, knows_pi: bool, is_last: bool = False) -> bool:
    """Marks as few operands as will do. True if the value is then a `long_double`."""
    if node.type is LONG_DOUBLE:
        return True
    if isinstance(node, Unary) or (
        isinstance(node, Convert) and isinstance(node.operand.type, Real)
    ):
        return _extend(node.operand, facts, knows_pi, is_last)
    if isinstance(node, Call) and node.function.row and "extended" in node.function.row.traits:
        facts.extended.add(node)
        if any(map(_is_full, node.arguments[0].walk())):
            _extend(node.arguments[0], facts, knows_pi)
        return True
    if not isinstance(node, Binary):
        return False
    operands = node.right, node.left
    if True in [_extend(operand, facts, knows_pi) for operand in operands]:
        return True
    wide = [operand for operand in operands if _is_wide(operand, facts, knows_pi)]
    if node.operator == "/":
        is_halving = node.right.value is not None and abs(frexp(node.right.value)[0]) == 0.5
        is_inexact = not is_halving and bool(wide or not is_last)
    else:
        is_inexact = bool(wide) if node.operator == "*" else knows_pi and node.right.value is None
    facts.extended.update(
        [wide[0] if wide and node.operator != "/" else node.left] if is_inexact else []
    )
    return is_inexact


def _is_wide(node: Expression, facts: Facts, knows_pi: bool) -> bool:
    """Whether it may be a round decimal that takes all of a double's bits."""
    if node.value is not None:
        return float32(node.value) != node.value and (
            _decimals(node.value) <= ROUND_DECIMALS or _is_full(node)
        )
    inner = bare(node)
    is_whole = library_name(inner) in ("floor", "ceil", "sqrt", "pow")
    return (
        isinstance(inner.type, Real)
        and inner.type is not FLOAT
        and not (is_whole or isinstance(inner, Binary))
    )
