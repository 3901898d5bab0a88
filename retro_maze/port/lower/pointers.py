"""Pointers. One to a struct is the struct itself, one to a text may be a `str`, and any other is an
`Address`. Where a use needs the other form, it is converted there."""

from functools import partial

from ..check.conversions import derives
from ..datatypes import (
    ANY_POINTER,
    STRING,
    VOID,
    Array,
    Integer,
    Iterator,
    Pointer,
    Signature,
    is_char,
    is_text,
    target_of,
)
from ..library.traits import Form, Trait
from ..pointer_uses import holder_of
from ..python import tree as py
from ..symbols import Container, Record
from ..tree import (
    AddressOf,
    Allocate,
    Assign,
    Binary,
    Call,
    Conditional,
    Convert,
    Current,
    Decay,
    Expression,
    Index,
    Item,
    Loop,
    Member,
    Name,
    Node,
    Null,
    String,
    has_trait,
    row_of,
    variable_of,
)
from . import expressions, kinds, order
from .lowering import Lowering
from .names import spelt

LINE_ROOM = 128  # for a literal that a typed line is put into


def is_to_struct(node: Expression) -> bool:
    return isinstance(target_of(node.type), Record)


def is_address(low: Lowering, node: Expression) -> bool:
    """Of a pointer to a struct: whether its plain lowering gives an address, and not the struct."""
    match node:
        case Decay() | Binary():
            return True
        case Allocate():
            return node.count is not None
        case Current():
            return is_address(low, low.current[-1][0])
        case Convert():
            return not _is_upcast(node) and _wants_address(low, node)
    return isinstance(node, Name | Member | Assign) and kinds.holds_address(
        low, holder_of(node, low.facts)
    )


def _wants_address(low: Lowering, node: Convert) -> bool:
    user = low.facts.parents.get(node)
    holder = getattr(user, "variable", None) or (
        isinstance(user, Assign) and holder_of(user, low.facts)
    )
    return isinstance(node.operand.type, Integer) or kinds.holds_address(low, holder or None)


def _is_upcast(node: Convert) -> bool:
    return is_to_struct(node) and derives(target_of(node.operand.type), target_of(node.type))


def as_value(low: Lowering, node: Expression) -> py.Expression:
    """The usual form, in which a pointer to a struct is the struct."""
    if not (is_to_struct(node) and is_address(low, node)):
        return expressions.value(low, node)
    if isinstance(node, Binary):
        pointer, steps = _moved(low, node)
        return py.Subscript(pointer, steps if node.operator == "+" else py.Unary("-", steps))
    code = expressions.value(low, node)
    return (
        py.Subscript(code, py.Constant(0)) if isinstance(node, Decay) else low.call("target", code)
    )


def as_address(low: Lowering, node: Expression) -> py.Expression:
    code = expressions.value(low, node)
    if not is_to_struct(node) or isinstance(node, Null) or is_address(low, node):
        return code
    return low.call("single", code, *kinds.kind_if_base(low, target_of(node.type)))


def item(low: Lowering, node: Index) -> py.Expression:
    pointer, is_first = node.pointer, node.index.value == 0
    if is_first and is_to_struct(pointer) and not is_address(low, pointer):
        return expressions.value(low, pointer)
    operands = [
        (pointer, partial(as_address, low, pointer)),
        (node.index, partial(expressions.value, low, node.index)),
    ]
    address, index = order.in_order(low, operands, node.is_backward)
    variable = variable_of(pointer)
    is_lone = (
        isinstance(pointer, Name | Call)
        and variable not in low.facts.moved
        and variable not in low.facts.tables
    )
    return (
        py.Attribute(address, "value")
        if is_first and is_lone and not is_text(pointer.type) and not is_to_struct(pointer)
        else py.Subscript(address, index)
    )


def container_item(low: Lowering, node: Item) -> py.Expression:
    owner, key = _owner_and_key(low, node)
    if node.owner.type == STRING:
        return (
            low.call("letter_at", owner, key)
            if node.key.value != -1
            else low.call("last_letter", owner)
        )
    if node.must_exist:
        return py.Subscript(low.call("having", owner, key), key)
    is_first = isinstance(node.owner.type, Iterator) and node.key.value == 0
    return py.Attribute(owner, "value") if is_first else py.Subscript(owner, key)


def _owner_and_key(low: Lowering, node: Item) -> tuple[py.Expression, py.Expression]:
    operands = [(each, partial(as_value, low, each)) for each in (node.owner, node.key)]
    owner, key = order.in_order(low, operands)
    return low.call("letters", owner) if isinstance(node.owner.type, Pointer) else owner, key


def address_of(low: Lowering, node: AddressOf) -> py.Expression:
    lvalue = node.lvalue
    if isinstance(lvalue.type, Record | Signature):
        return expressions.value(low, lvalue)
    if isinstance(lvalue, Item):
        owner, key = _owner_and_key(low, lvalue)
        if isinstance(lvalue.owner.type, Container):
            return low.call("place_in", owner, key, *kinds.kind(low, lvalue.type))
        return py.Binary("+", owner, key) if lvalue.key.value != 0 else owner
    if isinstance(lvalue.type, Array):
        return low.call("cast", expressions.value(low, lvalue), *kinds.kind(low, lvalue.type))
    if isinstance(lvalue, Member):
        name = py.Constant(low.member_names.get(lvalue.field, lvalue.field.name))
        return low.call(
            "member", expressions.value(low, lvalue.record), name, *kinds.kind(low, lvalue.type)
        )
    return (
        expressions.name(low, lvalue.symbol)
        if isinstance(lvalue, Name)
        else expressions.value(low, lvalue)
    )


def converted(low: Lowering, node: Convert) -> py.Expression:
    """The null of a link is `NULL`, and that of any other pointer is `None`."""
    code, operand = _converted(low, node), node.operand
    is_sure = isinstance(operand.type, Pointer) and (
        isinstance(operand, AddressOf | Decay | Allocate | String | Binary)
        or (row_of(operand) and not has_trait(operand, Trait.NULL))
    )
    if kinds.is_link(low, node.type):
        is_changed = not (_is_upcast(node) or is_sure)
    else:
        is_void = node.type == ANY_POINTER and not row_of(low.facts.parents.get(node))
        is_changed = is_void and kinds.is_link(low, operand.type) and not is_sure
    return py.Binary("or", code, kinds.plain_zero(low, node.type)) if is_changed else code


def _converted(low: Lowering, node: Convert) -> py.Expression:
    source, target = node.operand.type, target_of(node.type)
    if isinstance(node.type, Integer):
        return py.Call(
            py.Attribute(low.outside("pointer"), "number_of"), [as_value(low, node.operand)]
        )
    if isinstance(source, Integer):
        return py.Call(
            py.Attribute(low.outside("pointer"), "from_number"),
            [expressions.value(low, node.operand), *kinds.kind(low, target)[:1]],
        )
    is_same = target == target_of(source) or target is VOID or isinstance(target, Signature)
    is_read_only = isinstance(node.type, Pointer) and node.type.is_read_only and is_text(source)
    if (
        is_same
        or _is_upcast(node)
        or (is_read_only and is_char(target))
        or _is_for_library(low, node)
    ):
        return as_value(low, node.operand)
    code = expressions.value(low, node.operand)
    if isinstance(target, Record) and not _wants_address(low, node):
        return low.call("as_struct", code, *kinds.kind(low, target))
    return low.call("cast", code, *kinds.kind(low, target))


def _is_for_library(low: Lowering, node: Convert) -> bool:
    """To which signed and unsigned chars are alike."""
    user = low.facts.parents.get(node)
    if isinstance(user, Convert):
        return is_text(user.type) and _is_for_library(low, user) and is_text(node.operand.type)
    is_library = (
        isinstance(user, Call) and bool(user.function.row) and not has_trait(user, Trait.STORES)
    )
    return is_library and is_text(node.type) and is_text(node.operand.type)


def _moved(low: Lowering, node: Binary) -> list[py.Expression]:
    return order.in_order(
        low,
        [
            (node.left, partial(as_address, low, node.left)),
            (node.right, partial(as_address, low, node.right)),
        ],
        node.is_backward,
    )


def binary(low: Lowering, node: Binary) -> py.Expression:
    sign, sides = node.operator, (node.left, node.right)
    is_identity = any(isinstance(side, Null) for side in sides) or isinstance(
        target_of(node.left.type), Signature
    )
    if sign not in ("==", "!="):
        return py.Binary(sign, *_moved(low, node))
    if is_identity:
        lower = expressions.value
    elif all(map(is_to_struct, sides)) and not all(is_address(low, side) for side in sides):
        lower, is_identity = as_value, True
    else:
        lower = expressions.value if all(map(is_to_struct, sides)) else as_value
    codes = order.in_order(
        low, [(side, partial(lower, low, side)) for side in sides], node.is_backward
    )
    left, right = codes[::-1] if isinstance(node.left, Null) else codes
    return py.Binary(("is" if sign == "==" else "is not") if is_identity else sign, left, right)


def may_be_str(low: Lowering, node: Expression) -> bool:
    """And so might be false when empty, as no pointer is."""
    holder = holder_of(node, low.facts)
    is_library = row_of(node) is not None
    return (
        node.type.is_read_only
        if is_library and isinstance(node.type, Pointer)
        else not low.facts.needs_address(holder)
    )


def may_be_address(low: Lowering, node: Expression) -> bool:
    """Of a text."""
    match node:
        case Convert() if is_text(node.operand.type):
            return may_be_address(low, node.operand)
        case Conditional():
            return may_be_address(low, node.then) or may_be_address(low, node.otherwise)
        case String():
            return node in low.facts.as_chars or bool(node.data)
        case Call() if node.function.row:
            is_made = isinstance(node.type, Pointer) and node.type.is_read_only
            if node.function.row.form is Form.SCANNED:
                return may_be_address(low, node.arguments[1])
            return not is_made or has_trait(node, Trait.EITHER)
    holder = holder_of(node, low.facts)
    return holder is None or holder in low.facts.may_be_address or holder in low.facts.may_be_null


def literal(low: Lowering, node: String) -> py.Expression:
    if node.constant and not node.data:
        return expressions.name(low, node.constant)
    return py.Constant(node.data or node.text)


def _may_run_again(low: Lowering, node: Node) -> bool:
    function = low.frame.function
    if function is not low.program.main or function is None:
        return function is not None
    while node in low.facts.parents and not isinstance(node, Loop):
        node = low.facts.parents[node]
    return isinstance(node, Loop) or bool(
        low.facts.calls.graphs[function].gotos or low.facts.calls.callers[function]
    )


def text(low: Lowering, node: String) -> py.Expression:
    code = literal(low, node)
    if node not in low.facts.as_chars:
        return low.call("chars", code) if node.data else code
    room = [py.Constant(node.length + LINE_ROOM)] if node in low.facts.filled else []
    made = low.call("chars", code, *room)
    if node not in low.facts.written or not _may_run_again(low, node):
        return made
    assert low.frame.function  # what is written into a literal is still there at the next call
    name = low.global_name(node, spelt(f"{low.frame.function.name.strip('<>')}_text"))
    low.literals.append(py.Assign(name, made, place=node.place))
    return name
