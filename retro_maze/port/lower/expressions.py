"""Expressions: for their value, for their truth, or only for their effects."""

from collections.abc import Callable
from fractions import Fraction
from functools import partial
from pathlib import Path

from ..analyse.loops import step_of
from ..check.folding import COMPARISONS, shift_mask
from ..datatypes import (
    BOOL,
    DOUBLE,
    FLOAT,
    INT,
    LONG_DOUBLE,
    VOID,
    Arithmetic,
    Integer,
    Iterator,
    Pointer,
    Real,
    is_text,
)
from ..python import tree as py
from ..symbols import Constant, Container, Function, Record, Variable
from ..tree import (
    AddressOf,
    Allocate,
    Assign,
    Binary,
    Braces,
    Call,
    Collect,
    Comma,
    Conditional,
    Construct,
    Convert,
    Copy,
    Current,
    Decay,
    Expression,
    FieldName,
    FurtherArguments,
    Index,
    IndirectCall,
    Insert,
    IsWholeObject,
    Item,
    Logical,
    Member,
    Name,
    NextItem,
    Null,
    Number,
    SizeOf,
    Spread,
    String,
    Temporary,
    TypeName,
    Unary,
    Unpack,
    Unsupported,
    variable_of,
)
from . import assignments, calls, kinds, objects, order, pointers, reals
from .lowering import Lowering, is_self
from .names import spelt

ESCAPED_LETTERS = "\n\r\t\b"


def value(low: Lowering, node: Expression) -> py.Expression:
    code, facts = reals.folded(low, node) or _value(low, node), low.facts
    if node in facts.cut:
        is_fraction = isinstance(node, Convert) and isinstance(node.operand.type, Real)
        if is_fraction and node.value is not None:
            return py.Constant(node.value)
        return low.call(
            "int" if is_fraction and not facts.is_exact else kinds.CASTS[node.type], code
        )
    return reals.rounded(low, node, code)


def _is_call_of(code: py.Expression, *names: str) -> bool:
    function = code.function if isinstance(code, py.Call) else None
    return (
        isinstance(function, py.Name)
        and function.binding.module is not None
        and function.binding.text in names
    )


def _value(low: Lowering, node: Expression) -> py.Expression:
    match node:
        case Number():
            return number(low, node)
        case String():
            return pointers.text(low, node)
        case Null():
            return kinds.plain_zero(low, node.type)
        case Name():
            return (
                name(low, node.symbol)
                if node.symbol not in low.facts.boxed
                else py.Attribute(name(low, node.symbol), "value")
            )
        case Member():
            return py.Attribute(
                value(low, node.record), low.member_names.get(node.field, node.field.name)
            )
        case Index():
            return pointers.item(low, node)
        case Item():
            return pointers.container_item(low, node)
        case NextItem():
            return low.next_items[-1]
        case Decay():
            return value(low, node.array)
        case AddressOf():
            return pointers.address_of(low, node)
        case Convert():
            return _converted(low, node)
        case Unary() if node.operator != "!":
            return py.Unary(node.operator, value(low, node.operand))
        case Unary() | Logical():
            return _as_number(low, truth(low, node))
        case Binary():
            return (
                pointers.binary(low, node)
                if isinstance(node.left.type, Pointer)
                else _arithmetic(low, node)
            )
        case Conditional():
            return conditional(low, node, partial(pointers.as_value, low))
        case Comma():
            for operand in node.operands[:-1]:
                effect(low, operand)
            return pointers.as_value(low, node.operands[-1])
        case Assign():
            return assignments.assign(low, node, is_wanted=True)
        case Current():
            return low.current[-1][1]
        case Call() | IndirectCall() | Insert():
            return calls.call(low, node)
        case Construct() | Copy() | Temporary() | Allocate() | Braces() | Collect():
            return objects.made(low, node)
    return _rare_value(low, node)


def _rare_value(low: Lowering, node: Expression) -> py.Expression:
    match node:
        case SizeOf() if isinstance(node.measured, Record | Arithmetic) and not (
            isinstance(node.measured, Record) and node.measured.is_library
        ):
            return low.call("sizeof", *kinds.kind(low, node.measured))
        case SizeOf():
            return py.Constant(node.value)
        case FieldName():
            return py.Constant(low.member_names[node.field])
        case TypeName():
            return kinds.kind(low, node.named)[0]
        case FurtherArguments():
            return low.call("va_list", low.local_name("...", "more"))
        case Spread():
            return py.Unary("*", value(low, node.values))
        case IsWholeObject():
            this = low.local_name("self", "self")
            return py.Binary("is", low.call("type", this), kinds.class_name(low, node.record))
        case Unsupported():
            return low.call(
                "missing" if low.frame.function else "Missing",
                py.Constant(f"{Path(node.place.file).name}:{node.place.line}: {node.cause}"),
            )
    assert isinstance(node, Unpack), node
    assignments.unpack(low, node)
    return py.NONE


def number(low: Lowering, node: Number) -> py.Expression:
    letter = node.letter
    if node.type is BOOL:
        return py.Constant(bool(node.value))
    if letter and letter.isascii() and (letter.isprintable() or letter in ESCAPED_LETTERS):
        return low.call("ord", py.Constant(letter))
    if node.type is FLOAT and float(node.spelling) != node.value and low.facts.is_exact:
        return low.call("float32", py.Constant(float(node.spelling)))
    if node.type is LONG_DOUBLE:
        is_exact = Fraction(node.spelling) == node.value
        return low.call("long_double", py.Constant(node.value if is_exact else node.spelling))
    return py.Constant(node.value, node.spelling)


def name(low: Lowering, symbol: Variable | Constant | Function) -> py.Expression:
    """The Python variable itself, though it be a box."""
    if symbol.row and symbol.owner:
        return py.Attribute(low.outside("ios"), spelt(symbol.name))
    if symbol.row and (not isinstance(symbol, Constant) or symbol.name in low.modules):
        return low.outside(symbol.row.python_name)
    if isinstance(symbol, Function):
        return calls.function_name(low, symbol)
    if isinstance(symbol, Constant) or symbol.is_global:
        low.needed.append(symbol)
        if isinstance(symbol, Variable) and symbol.owner:
            return py.Attribute(kinds.class_name(low, symbol.owner), low.member_names[symbol])
        home = symbol.function if isinstance(symbol, Variable) else None
        prefix = f"{home.name}_" if home and home.name.isidentifier() else ""
        return low.global_name(symbol, spelt(prefix + symbol.name))
    if is_self(symbol):
        return low.local_name("self", "self")
    is_plain = isinstance(symbol.type, Arithmetic) and symbol not in low.facts.boxed and symbol.name
    is_alone = not (symbol.hides and not symbol.hides.is_global) and not symbol.is_parameter
    is_shared = is_plain and is_alone and symbol in low.facts.set_first
    code = low.local_name(symbol.name if is_shared else symbol, spelt(symbol.name))
    low.named.setdefault(symbol, code)
    return code


def is_plain_constant(low: Lowering, node: Expression) -> bool:
    """Small sums and products of global names, which Python works out as C did."""
    for part in node.walk():
        is_local = (
            isinstance(part, Name)
            and isinstance(part.symbol, Variable)
            and (not part.symbol.is_global or part.symbol in low.facts.boxed)
        )
        is_known = (
            isinstance(part, Number | Name | Binary)
            and isinstance(part.value, int)
            and part.value >= 0
        )
        if is_local or not is_known:
            return False
        if isinstance(part, Binary):
            product = (part.left.value or 0) * (part.right.value or 0)
            if part.operator not in "+-*" or product > INT.highest:
                return False
    return True


def _converted(low: Lowering, node: Convert) -> py.Expression:
    source, type = node.operand.type, node.type
    if type is VOID:
        effect(low, node.operand)
        return py.NONE
    if isinstance(type, Iterator):
        return pointers.as_address(low, node.operand)
    if isinstance(source, Pointer) or isinstance(type, Pointer):
        return pointers.converted(low, node)
    code = value(low, node.operand)
    if type is LONG_DOUBLE:
        return code if reals.is_wide(low, node.operand) else low.call("long_double", code)
    if isinstance(type, Integer) or isinstance(source, Real):
        return code
    is_literal = isinstance(code, py.Constant) and isinstance(code.value, int)
    return py.Constant(float(node.operand.value or 0)) if is_literal else low.call("float", code)


def loosely(low: Lowering, node: Expression) -> py.Expression:
    """For a receiver to which an int is as good as a float."""
    is_widened = isinstance(node, Convert) and node.type in (FLOAT, DOUBLE)
    if isinstance(node, Convert) and is_widened and node.value in (None, node.operand.value):
        code = loosely(low, node.operand)
        return reals.rounded(low, node, code)
    return value(low, node)


def _is_integer_inside(node: Expression) -> bool:
    return (
        _is_integer_inside(node.operand)
        if isinstance(node, Convert) and isinstance(node.type, Real)
        else isinstance(node.type, Integer)
    )


def _arithmetic(low: Lowering, node: Binary) -> py.Expression:
    sign, facts = node.operator, low.facts
    needs_float = sign in "+-*" and _is_integer_inside(node.left) and _is_integer_inside(node.right)
    needs_float &= not reals.needs_80_bits(low, node)
    operands = [
        (node.left, partial(value if needs_float else loosely, low, node.left)),
        (node.right, partial(loosely, low, node.right)),
    ]
    left, right = order.in_order(low, operands, node.is_backward)
    if sign == "/" and node.type in (FLOAT, DOUBLE) and _may_be_infinite(low, node.right):
        return low.call("divided", left, right)
    if not isinstance(node.left.type, Integer) or sign in COMPARISONS:
        return py.Binary(sign, reals.widened(low, node, left), right)
    least, most = facts.bounds_of(node.right)
    if sign in ("<<", ">>") and not 0 <= least <= most <= shift_mask(node.type):
        right = py.Binary("&", right, py.Constant(shift_mask(node.type)))
    if (
        sign in "/%"
        and min(least, facts.bounds_of(node.left)[0]) < 0
        and not _is_only_tested_for_zero(low, node)
    ):
        return low.call("quotient" if sign == "/" else "remainder", left, right)
    return py.Binary("//" if sign == "/" else sign, left, right)


def _may_be_infinite(low: Lowering, divisor: Expression) -> bool:
    if low.facts.has_80_bits or divisor.value:
        return False
    while isinstance(divisor, Convert) and isinstance(divisor.type, Real):
        divisor = divisor.operand
    least, most = low.facts.bounds_of(divisor) if isinstance(divisor.type, Integer) else (0, 0)
    return least <= 0 <= most


def _is_only_tested_for_zero(low: Lowering, node: Binary) -> bool:
    """Python's remainder is 0 just when C's is."""
    user = low.facts.parents.get(node)
    is_compared = (
        isinstance(user, Binary) and user.operator in ("==", "!=") and user.right.value == 0
    )
    is_tested = isinstance(user, Logical) or (isinstance(user, Unary) and user.operator == "!")
    return node.operator == "%" and (
        is_compared or is_tested or getattr(user, "condition", None) is node
    )


def _as_number(low: Lowering, code: py.Expression) -> py.Expression:
    """`a and b` gives b itself, where C gave 1."""
    return code if _is_boolean(code) else low.call("bool", code)


def _is_boolean(code: py.Expression) -> bool:
    if isinstance(code, py.Binary) and code.operator in ("and", "or"):
        return _is_boolean(code.left) and _is_boolean(code.right)
    return isinstance(code, py.Unary | py.Binary) and (
        code.operator == "not" or code.operator in py.OPPOSITES
    )


def truth(low: Lowering, node: Expression) -> py.Expression:
    if isinstance(node, Unary) and node.operator == "!":
        if isinstance(node.operand, Unary) and node.operand.operator == "!":
            return truth(low, node.operand.operand)
        inner = truth(low, node.operand)
        is_ordered = isinstance(node.operand, Binary) and isinstance(node.operand.left.type, Real)
        return (
            py.Unary("not", inner)
            if is_ordered or isinstance(inner, py.Unary)
            else py.negated(inner)
        )
    if isinstance(node, Logical):
        return _logical(low, node)
    if isinstance(node, Number):
        return py.Constant(bool(node.value))
    if stepped := _stepped_first(low, node):
        return stepped
    code = value(low, node)
    is_str = is_text(node.type) or variable_of(node) in low.facts.pictures
    return py.Binary("is not", code, py.NONE) if is_str and pointers.may_be_str(low, node) else code


def _stepped_first(low: Lowering, test: Expression) -> py.Expression | None:
    """`while (n--)` needs no copy of the old `n`: it is `while (n := n - 1) != -1`."""
    step, sign, limit = (
        (test.left, test.operator, test.right.value)
        if isinstance(test, Binary)
        else (test, "!=", 0)
    )
    if not (isinstance(step, Assign) and step.is_postfix and isinstance(step.type, Integer)):
        return None
    is_plain = variable_of(step.target) and variable_of(step.target) not in low.facts.boxed
    if not (is_plain and (by := step_of(step)) and sign in COMPARISONS and isinstance(limit, int)):
        return None
    if not (step.source in low.facts.cut or low.facts.overflows.isdisjoint(step.source.walk())):
        return None
    if not step.type.holds(limit + by, limit + by) or (
        sign not in ("==", "!=") and step.source in low.facts.cut
    ):
        return None
    code = value(low, step.target)
    if not isinstance(code, py.Name):
        return None
    return py.Binary(sign, py.Walrus(code, value(low, step.source)), py.Constant(limit + by))


def full(low: Lowering, lower: Callable[[], py.Expression]) -> py.Expression:
    """A full expression, at whose end its temporary objects are destroyed."""
    outer, low.cleanups = low.cleanups, []
    code = lower()
    if low.cleanups:
        code = low.held(code, "result")
        low.statements += reversed(low.cleanups)
    low.cleanups = outer
    return code


def _logical(low: Lowering, node: Logical) -> py.Expression:
    sign, left = "and" if node.operator == "&&" else "or", truth(low, node.left)
    with low.apart() as before:
        right = full(low, partial(truth, low, node.right))
    if not before:
        return _joined(sign, left, right)
    holds = low.held(low.call("bool", left) if isinstance(left, py.Constant) else left, "holds")
    before.append(py.Assign(holds, right, place=low.place))
    low.emit(py.If(before, holds if sign == "and" else py.negated(holds)))
    return holds


def _joined(sign: str, left: py.Expression, right: py.Expression) -> py.Expression:
    """`key == A or key == B` is `key in (A, B)`."""
    is_chain = isinstance(left, py.Binary) and left.operator == sign
    last = left.right if isinstance(left, py.Binary) and is_chain else left
    single, several = ("==", "in") if sign == "or" else ("!=", "not in")
    if (
        isinstance(last, py.Binary)
        and isinstance(right, py.Binary)
        and last.operator in (single, several)
        and right.operator == single
    ):
        earlier = last.right.items if isinstance(last.right, py.Tuple) else [last.right]
        is_quiet = not any(isinstance(part, py.Call | py.Walrus) for part in last.left.walk())
        if last.left == right.left and is_quiet and all(map(_is_fixed, [*earlier, right.right])):
            both = py.Binary(several, last.left, py.Tuple([*earlier, right.right]))
            return (
                py.Binary(sign, left.left, both)
                if isinstance(left, py.Binary) and is_chain
                else both
            )
    return py.Binary(sign, left, right)


def _is_fixed(code: py.Expression) -> bool:
    is_negative = isinstance(code, py.Unary) and isinstance(code.operand, py.Constant)
    return isinstance(code, py.Constant | py.Name) or is_negative or _is_call_of(code, "ord")


def conditional(
    low: Lowering, node: Conditional, lower: Callable[[Expression], py.Expression]
) -> py.Expression:
    condition, codes, bodies = truth(low, node.condition), [], []
    for branch in node.then, node.otherwise:
        with low.apart() as before:
            codes.append(full(low, partial(lower, branch)))
        bodies.append(before)
    if not any(bodies):
        return py.IfElse(codes[0], condition, codes[1])
    chosen = low.temporary("chosen")
    then, otherwise = (
        [*body, py.Assign(chosen, code, place=low.place)]
        for body, code in zip(bodies, codes, strict=True)
    )
    low.emit(py.If(then, condition, otherwise))
    return chosen


def effect(low: Lowering, node: Expression) -> None:
    """Its value is thrown away."""
    match node:
        case Assign():
            assignments.assign(low, node, is_wanted=False)
        case Comma():
            for operand in node.operands:
                effect(low, operand)
        case Logical():
            condition = truth(low, node.left)
            low.emit(
                py.If(
                    _effects(low, node.right),
                    condition if node.operator == "&&" else py.negated(condition),
                )
            )
        case Conditional():
            condition, then, otherwise = (
                truth(low, node.condition),
                _effects(low, node.then),
                _effects(low, node.otherwise),
            )
            low.emit(
                py.If(then, condition, otherwise)
                if then
                else py.If(otherwise, py.negated(condition))
            )
        case Call() if assignments.set_whole(low, node, is_wanted=False):
            pass
        case Temporary():
            objects.made(low, node)
        case Item() if isinstance(node.owner.type, Container):  # it may make the item
            low.emit(py.Evaluate(_value(low, node)))
        case (
            Call() | IndirectCall() | Insert() | Construct() | Unpack() | Unsupported() | Allocate()
        ):
            if (code := _value(low, node)) is not py.NONE:
                low.emit(py.Evaluate(code))
        case _:
            for child in node.children():
                assert isinstance(child, Expression)
                effect(low, child)


def _effects(low: Lowering, node: Expression) -> list[py.Statement]:
    with low.apart() as statements:
        full_effect(low, node)
    return statements


def full_effect(low: Lowering, node: Expression) -> None:
    def lower() -> py.Expression:
        effect(low, node)
        return py.NONE

    full(low, lower)
