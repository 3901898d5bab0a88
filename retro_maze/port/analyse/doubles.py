"""This takes the expressions of reals, and gives those that Python's doubles get right.

Turbo C worked every real out in 80 bits, and rounded it when it was stored. `x * y` of two floats
has 48 bits, so a double holds it exactly. What is stored in a float loses far more than the two
could differ by. Each answer depends only on the expression and on what receives it.
"""

from typing import NamedTuple

from ..datatypes import DOUBLE, FLOAT, LONG_DOUBLE, Integer, Real
from ..facts import Facts, is_truncation
from ..library.traits import Form, Trait
from ..tree import (
    Allocate,
    Assign,
    Binary,
    Braces,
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
    Unary,
    has_trait,
    row_of,
)
from .intervals import magnitude

FLOAT_DIGITS, DOUBLE_DIGITS = 24, 53  # bits
STORING = Assign, Declare, Braces, Construct, IndirectCall, Insert, Allocate


class Exact(NamedTuple):
    """A value that a double holds with nothing lost."""

    digits: int
    lowest_bit: int | None = None  # if it is known to be a multiple of that power of two


def choose_doubles(facts: Facts) -> None:
    exact: dict[Node, Exact] = {}
    reals = [n for n in facts.parents if isinstance(n, Expression) and isinstance(n.type, Real)]
    for node in reversed(reals):  # so that operands come first
        if node.type is not LONG_DOUBLE and (found := _exact(node, exact, facts)):
            exact[node] = found
    if not facts.has_80_bits:  # then all that is left to find is what a float holds exactly
        for node in reals:
            fits = node in exact and exact[node].digits <= FLOAT_DIGITS
            if fits and node.value is None and node.type is FLOAT:
                facts.rounded.pop(node, None)
        return
    facts.in_doubles = {node for node in reals if node in exact}
    for node in reals:
        user, top = facts.parents[node], _top_of(node)
        if node.type is FLOAT and _is_stored(node, user, facts):
            facts.in_doubles.update(_operations_of(node))
            if node in exact and exact[node].digits <= FLOAT_DIGITS:
                facts.rounded.pop(node, None)
        elif all(operand in exact for operand in top.children()) or isinstance(top, Call):
            is_cut = is_truncation(user) and _cuts_alike(top, exact, user)
            facts.in_doubles.update([top] if is_cut or _is_stored(node, user, facts) else [])


def _top_of(node: Expression) -> Expression:
    """The last operation, for a sign and a cast change no bit."""
    is_plain = isinstance(node, Unary | Convert) and isinstance(node.operand.type, Real)
    return _top_of(node.operand) if isinstance(node, Unary | Convert) and is_plain else node


def _is_stored(node: Expression, user: Node, facts: Facts) -> bool:
    """Whether it is rounded to its type at once. A result is not: it stayed in the coprocessor."""
    if isinstance(user, Call):
        is_kept = user.function.macro or has_trait(user, Trait.KEEPS)
        return not is_kept and (node.type is DOUBLE or facts.rounded.get(node) is FLOAT)
    return node.type is not LONG_DOUBLE and isinstance(user, STORING)


def _operations_of(node: Expression) -> list[Expression]:
    """With the arguments of math.h's functions, which lead to the same float."""
    is_operation = isinstance(node, Binary | Unary | Convert | Conditional) or has_trait(
        node, Trait.PURE
    )
    operands = (
        [each for each in node.children() if isinstance(each, Expression)] if is_operation else []
    )
    is_stepwise = isinstance(node, Call) and not (node.function.row and node.function.row.extended)
    inner = [each for each in operands if isinstance(each.type, Real) and not is_stepwise]
    return [node, *(operation for each in inner for operation in _operations_of(each))]


def _cuts_alike(top: Expression, exact: dict[Node, Exact], cut: Node) -> bool:
    """Whether its result is either whole, or too far from a whole number to be rounded to one."""
    assert isinstance(cut, Convert) and isinstance(cut.type, Integer)
    if isinstance(top, Call):
        argument = exact.get(top.arguments[0]) if has_trait(top, Trait.ROOT) else None
        return argument is not None and argument.digits < DOUBLE_DIGITS - 2
    if not isinstance(top, Binary):
        return False
    if top.operator == "/":
        return exact[top.right].digits + cut.type.bits < DOUBLE_DIGITS
    is_rounding = (
        top.operator in "+-" and top.right.value is not None and top.right.value % 1 == 0.5
    )
    return is_rounding and exact[top.left].digits <= FLOAT_DIGITS


def _exact(node: Expression, exact: dict[Node, Exact], facts: Facts) -> Exact | None:
    if node.value is not None:
        numerator, denominator = float(node.value).as_integer_ratio()
        zeros = max((numerator & -numerator).bit_length() - 1, 0)
        return Exact(numerator.bit_length() - zeros, zeros - denominator.bit_length() + 1)
    match node:
        case Convert() if isinstance(node.operand.type, Integer):
            return Exact(magnitude(facts.bounds_of(node.operand)).bit_length(), 0)
        case Convert() | Unary():
            return exact.get(node.operand)
        case Binary() if node.left in exact and node.right in exact:
            return _combined(node.operator, exact[node.left], exact[node.right], node.right.value)
        case Call() if has_trait(node, Trait.POWER):
            base, power = exact.get(node.arguments[0]), node.arguments[1].value
            return _combined("*", base, base, None) if base and power == 2 else None
        case Call() if (row := row_of(node)) and not row.extended and row.form is not Form.EXTREME:
            return Exact(FLOAT_DIGITS if node.type is FLOAT else DOUBLE_DIGITS)
        case Name() | Member() | Index() | Current() | Assign():
            return Exact(FLOAT_DIGITS if node.type is FLOAT else DOUBLE_DIGITS)
    return None


def _combined(sign: str, left: Exact, right: Exact, constant: float | None) -> Exact | None:
    lows = left.lowest_bit, right.lowest_bit
    if sign == "/":  # only halving and its like are exact
        is_exact = constant is not None and right.digits == 1
        return (
            Exact(left.digits, None if lows[0] is None else lows[0] - (lows[1] or 0))
            if is_exact
            else None
        )
    if sign == "*":
        digits = left.digits + right.digits - (1 in (left.digits, right.digits))
        found = Exact(digits, None if lows[0] is None or lows[1] is None else lows[0] + lows[1])
    elif lows[0] is not None and lows[1] is not None:
        lowest = min(lows[0], lows[1])
        found = Exact(max(left.digits + lows[0], right.digits + lows[1]) + 1 - lowest, lowest)
    else:
        return None
    return found if found.digits <= DOUBLE_DIGITS else None
