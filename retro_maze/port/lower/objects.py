"""Making things: objects, arrays, and the first values of variables."""

from functools import partial

from ..analyse.effects import parts_of
from ..check.objects import FRESH, needs_constructor
from ..datatypes import (
    CHAR,
    VOID,
    Array,
    Pointer,
    Type,
    target_of,
)
from ..facts import Holder
from ..library.traits import Trait
from ..python import tree as py
from ..symbols import Record, Variable, containers_in, fields_in, has_first_value
from ..tree import (
    Allocate,
    Braces,
    Call,
    Collect,
    Construct,
    Copy,
    Declare,
    Expression,
    Literals,
    NextItem,
    Node,
    String,
    Temporary,
    has_trait,
)
from . import assignments, calls, expressions, kinds, order, patterns, pointers
from .lowering import Lowering


def made(
    low: Lowering, node: Construct | Copy | Temporary | Allocate | Braces | Collect
) -> py.Expression:
    type = node.type
    match node:
        case Temporary():
            held = low.held(expressions.value(low, node.made), order.hint(node))
            low.cleanups.append(
                py.Evaluate(py.Call(py.Attribute(held, "destroy"), []), place=low.place)
            )
            return held
        case Copy():
            code = expressions.value(low, node.original)
            is_unchanged = isinstance(node.original, NextItem) and _is_only_read(low, node)
            return code if is_unchanged else kinds.copied(low, code, type)
        case Collect():
            operands = [(each, partial(pointers.as_value, low, each)) for each in node.items]
            return patterns.as_kind(low, type, py.List(order.in_order(low, operands)))
        case Allocate():
            code = _allocated(low, node)
            return (
                code
                if node.is_cleared or has_first_value(target_of(type))
                else _watched(low, code, node.initial)
            )
        case Construct() if isinstance(type, Array):
            return low.call("array", *kinds.kind(low, type), *_for_each(low, node))
        case Construct():
            return _constructed(low, node)
    if type is VOID:
        return py.Tuple([pointers.as_value(low, item) for item in node.items])
    return _struct(low, node) if isinstance(type, Record) else _values(low, node)


def _is_only_read(low: Lowering, copy: Copy) -> bool:
    """Whether the item of a loop's turn will do in place of its copy."""
    declared = low.facts.parents[copy]
    if not isinstance(declared, Declare) or declared.variable not in low.facts.unpinned:
        return False
    return not may_change(low, low.facts.parents[declared], copy.type)


def may_change(low: Lowering, body: Node, type: Type) -> bool:
    """Whether any object of the type might change while the body runs."""
    written = low.effects.of(body).writes
    has_items = containers_in(type) or any(isinstance(f.type, Array) for f in fields_in(type))
    return not written.isdisjoint(parts_of(type)[not has_items :])


def _watched(low: Lowering, code: py.Expression, initial: Expression | None) -> py.Expression:
    is_blank = initial is None or (isinstance(initial, Construct) and not initial.constructor)
    return low.call("unset", code) if is_blank and low.facts.is_watched else code


def _for_each(low: Lowering, initial: Expression | None) -> list[py.Expression]:
    """The default arguments of an array's constructor, where its `def` cannot hold them."""
    if not isinstance(initial, Construct):
        return []
    values = calls.arguments(low, initial.constructor, initial.arguments)
    return [py.Keyword("arguments", py.List(values))] if values else []


def _constructed(low: Lowering, node: Construct) -> py.Expression:
    (owner,), constructor = kinds.kind(low, node.type), node.constructor
    if constructor is None:
        return low.call("blank", owner) if needs_constructor(node.type) else py.Call(owner, [])
    name = low.member_names.get(constructor, "__init__")
    return py.Call(
        owner if name == "__init__" else py.Attribute(owner, name),
        calls.arguments(low, constructor, node.arguments),
    )


def _allocated(low: Lowering, node: Allocate) -> py.Expression:
    type = target_of(node.type)
    for _ in node.lengths:
        type = target_of(type)
    item, *lengths = kinds.kind(low, type)
    lengths[:0] = [expressions.value(low, length) for length in node.lengths]
    if node.count:
        return low.call(
            "array",
            item,
            expressions.value(low, node.count),
            *lengths,
            *_for_each(low, node.initial),
        )
    if isinstance(type, Record):
        return new_object(low, node.initial, type) if node.initial else py.Call(item, [])
    if lengths:
        return low.call("array", item, py.Constant(1), *lengths)
    return low.call("box", item, *([pointers.as_value(low, node.initial)] if node.initial else []))


def new_object(low: Lowering, source: Expression, record: Record) -> py.Expression:
    """With the source's value, and shared with nothing."""
    code = expressions.value(low, source)
    if isinstance(source, Call) and source.function.row and not source.function.bindings:
        return low.call("assign", py.Call(kinds.class_name(low, record), []), code)
    is_shared = has_trait(source, Trait.EQUATES)  # `max` gives one of its arguments
    is_fresh = isinstance(source, FRESH) and source.type is record and not is_shared
    return code if is_fresh else kinds.copied(low, code, record)


def _struct(low: Lowering, node: Braces) -> py.Expression:
    assert isinstance(node.type, Record)
    fields = node.type.named_fields()
    items = [_part(low, item, field) for item, field in zip(node.items, fields, strict=False)]
    name = kinds.class_name(low, node.type)
    if needs_constructor(node.type):  # which gives the other members their values
        return low.call("assign", py.Call(name, []), py.List(items))
    return py.Call(name, items)


def _part(low: Lowering, node: Expression, holder: Holder | None = None) -> py.Expression:
    if isinstance(node.type, Array):
        return pointers.literal(low, node) if isinstance(node, String) else _values(low, node)
    return (
        assignments.stored(low, node, holder)
        if isinstance(node.type, Pointer)
        else expressions.loosely(low, node)
    )


def _values(low: Lowering, node: Expression) -> py.List:
    if isinstance(node, Literals):
        return py.List([expressions.number(low, number) for number in node.numbers])
    return py.List([_part(low, item) for item in node.items] if isinstance(node, Braces) else [])


def first_value(low: Lowering, variable: Variable, initial: Expression | None) -> py.Expression:
    code = _first_value(low, variable, initial)
    is_of_no_doubt = (
        variable.is_global or isinstance(variable.type, Pointer) or has_first_value(variable.type)
    )
    return code if is_of_no_doubt else _watched(low, code, initial)


def _first_value(low: Lowering, variable: Variable, initial: Expression | None) -> py.Expression:
    type, facts = variable.type, low.facts
    low.named[variable] = expressions.name(low, variable)
    if variable in facts.texts:
        return _text_of(low, initial)
    if isinstance(type, Array):
        return _array(low, variable, type, initial)
    if isinstance(type, Record):
        return (
            new_object(low, initial, type) if initial else low.call("blank", *kinds.kind(low, type))
        )
    if variable in facts.boxed:
        return low.call(
            "box", *kinds.kind(low, type), *([pointers.as_value(low, initial)] if initial else [])
        )
    return assignments.stored(low, initial, variable) if initial else kinds.zero(low, variable)


def _text_of(low: Lowering, initial: Expression | None) -> py.Expression:
    if isinstance(initial, String):
        is_plain = not initial.data and "\0" not in initial.text
        return (
            pointers.literal(low, initial)
            if is_plain
            else py.Constant(initial.text.partition("\0")[0])
        )
    return (
        low.call("text", _array(low, None, initial.type, initial))
        if initial and isinstance(initial.type, Array)
        else py.Constant("")
    )


def _array(
    low: Lowering, variable: Variable | None, type: Array, initial: Expression | None
) -> py.Expression:
    if variable in low.facts.pictures:
        return low.call("bytes", py.Constant(type.size))
    if variable in low.facts.lists:
        return _list(low, type, initial)
    if isinstance(initial, String) and type.item is CHAR:
        is_full = type.length == initial.length + 1 and not type.written
        return low.call(
            "chars", pointers.literal(low, initial), *([] if is_full else [kinds.length(low, type)])
        )
    is_given = initial and not isinstance(initial, Construct)
    values = [py.Keyword("values", _part(low, initial))] if initial and is_given else []
    return low.call("array", *kinds.kind(low, type), *values, *_for_each(low, initial))


def _list(low: Lowering, type: Type, initial: Expression | None) -> py.Expression:
    if not isinstance(type, Array):
        return pointers.as_value(low, initial) if initial else kinds.plain_zero(low, type)
    if isinstance(initial, Literals):
        items = _values(low, initial).items
    else:
        items = (
            [_list(low, type.item, item) for item in initial.items]
            if isinstance(initial, Braces)
            else []
        )
    blank, missing = _list(low, type.item, None), (type.length or 0) - len(items)
    if items == [blank]:
        items, missing = [], type.length or 0
    if not missing:
        return py.List(items)
    count = py.Constant(missing) if items else kinds.length(low, type)
    rest = (
        py.Repeated(blank, low.call("range", count))
        if isinstance(type.item, Array)
        else py.Binary("*", py.List([blank]), count)
    )
    return py.Binary("+", py.List(items), rest) if items else rest
