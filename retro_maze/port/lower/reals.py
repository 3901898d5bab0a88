"""This takes expressions of reals, and gives Python that works them out in 80 bits where it must.

An operation has 80 bits if either operand is a `long_double`. So `a * b / c` is
`long_double(a) * b / c`, and what stores that in a double says `double(...)`.
"""

from ..check.folding import ON_REALS
from ..datatypes import FLOAT, LONG_DOUBLE, Real
from ..library.traits import Form
from ..python import tree as py
from ..tree import (
    Binary,
    Call,
    Comma,
    Conditional,
    Convert,
    Expression,
    IndirectCall,
    Unary,
    row_of,
)
from .lowering import Lowering


def needs_80_bits(low: Lowering, node: Expression) -> bool:
    """Whether this operation, or this call of the library, may not use Python's doubles."""
    is_free = node.value is not None or node in low.facts.in_doubles or not low.facts.is_exact
    return isinstance(node.type, Real) and not is_free


def is_wide(low: Lowering, node: Expression) -> bool | None:
    """Whether its Python is a `long_double`. None if it may be either, as a result may."""
    if node not in low.wide:
        low.wide[node] = _is_wide(low, node)
    return low.wide[node]


def _is_wide(low: Lowering, node: Expression) -> bool | None:
    if node.type is LONG_DOUBLE or not isinstance(node.type, Real) or node.value is not None:
        return node.type is LONG_DOUBLE
    match node:
        case Convert() | Unary():
            return is_wide(low, node.operand)
        case Binary():
            sides = is_wide(low, node.left), is_wide(low, node.right)
            return needs_80_bits(low, node) or any(sides) or (None if None in sides else False)
        case Conditional():
            ways = {is_wide(low, node.then), is_wide(low, node.otherwise)}
            return ways.pop() if len(ways) == 1 else None
        case Comma():
            return is_wide(low, node.operands[-1])
        case Call() if (row := row_of(node)) and row.form is not Form.EXTREME:
            return bool(row.extended) and needs_80_bits(low, node)
    return (
        None
        if isinstance(node, Call | IndirectCall) and low.facts.is_exact and low.facts.has_80_bits
        else False
    )


def widened(low: Lowering, node: Binary, left: py.Expression) -> py.Expression:
    """The left operand, made a `long_double` if the operation needs one and has none."""
    has_one = is_wide(low, node.left) or is_wide(low, node.right)
    return low.call("long_double", left) if needs_80_bits(low, node) and not has_one else left


def rounded(low: Lowering, node: Expression, code: py.Expression) -> py.Expression:
    """As its receiver stores it."""
    type = low.facts.rounded.get(node)
    if type is FLOAT:
        is_converted = isinstance(code, py.Call) and code.function == low.outside("float")
        return low.call(
            "float32", code.arguments[0] if isinstance(code, py.Call) and is_converted else code
        )
    return low.call("double", code) if type and is_wide(low, node) is not False else code


def folded(low: Lowering, node: Expression) -> py.Expression | None:
    """A constant that Python would work out to another value than Turbo C did, as that value."""
    is_real = isinstance(node.type, Real) or (
        isinstance(node, Binary) and isinstance(node.left.type, Real)
    )
    if node.value is None or not is_real or node.type is LONG_DOUBLE or not low.facts.is_exact:
        return None
    if not low.facts.has_80_bits:
        return None
    if (
        isinstance(node, Convert)
        and node.is_cast
        and node.type is FLOAT
        and _in_python(node) != node.value
    ):
        return low.call("float32", py.Constant(_in_python(node)))
    return py.Constant(node.value) if _in_python(node) != node.value else None


def _in_python(node: Expression) -> float | None:
    """Its operands are right by then, each as a double."""
    if isinstance(node, Binary):
        return float(ON_REALS[node.operator](node.left.value, node.right.value))
    return node.operand.value if isinstance(node, Convert) else node.value
