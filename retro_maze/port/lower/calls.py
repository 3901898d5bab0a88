"""Calls, whose arguments Turbo C took from right to left."""

from functools import partial

from ..analyse.effects import Effect, Shared
from ..datatypes import Arithmetic, Pointer, is_text, target_of
from ..python import tree as py
from ..symbols import CONSTRUCTOR, Function, Record
from ..tree import (
    AddressOf,
    Call,
    Expression,
    IndirectCall,
    Insert,
    Null,
    Number,
    String,
    bare,
    library_name,
    variable_of,
)
from . import assignments, expressions, kinds, names, order, pointers
from .lowering import Lowering


def function_name(low: Lowering, function: Function) -> py.Expression:
    if function.owner:
        return py.Attribute(
            kinds.class_name(low, function.owner), low.member_names.get(function, function.name)
        )
    low.needed.append(function)
    if function not in low.globals:
        first = low.first_of_name.setdefault(function.name, function)
        is_overloaded = first is not function and first.type.parameters != function.type.parameters
        low.global_name(function, names.function_name(function, is_overloaded))
    return py.Name(low.globals[function])


def has_plain_default(low: Lowering, function: Function, index: int) -> bool:
    """One that can stand in the `def`, as can all after it."""
    later = [function.defaults.get(at) for at in range(index, len(function.parameters))]
    return all(
        d
        and (d.value is not None or isinstance(bare(d), String | Null))
        and bare(d) not in low.facts.written
        for d in later
    )


def arguments(
    low: Lowering,
    function: Function | None,
    values: list[Expression],
    first: order.Operand | None = None,
) -> list[py.Expression]:
    """With `first`, the object or the pointer that is called."""
    values = list(values)
    while (
        function
        and values
        and values[-1] is function.defaults.get(len(values) - 1)
        and not function.is_virtual
    ):
        if not has_plain_default(low, function, len(values) - 1):
            break
        values.pop()
    parameters = function.parameters if function else []
    holders = [parameter if function and not function.row else None for parameter in parameters]
    operands = [first] if first else []
    for index, value in enumerate(values):
        holder = holders[index] if index < len(holders) else None
        is_known = (
            function and function not in low.facts.called_blindly and holder not in low.facts.boxed
        )
        if function and function.row:
            operands.append((value, partial(_for_library, low, function, value)))
        else:
            operands.append(
                (value, partial(assignments.stored, low, value, holder if is_known else None))
            )
    is_aligned = len(parameters) == len(values)
    hints = [""] * bool(first) + [
        names.spelt(p.name) if p.name and is_aligned else "" for p in parameters
    ]
    return order.in_order(low, operands, is_reversed=True, hints=hints)


def _for_library(low: Lowering, function: Function, value: Expression) -> py.Expression:
    """It takes the address of a struct where it takes any address, and else the struct."""
    if isinstance(value.type, Arithmetic):
        is_kept = function.name in ("max", "min", "scan", "__scanned")
        return expressions.value(low, value) if is_kept else expressions.loosely(low, value)
    is_typed = (
        Pointer(target_of(value.type)) in function.type.parameters or function.name == "__delete"
    )
    return pointers.as_value(low, value) if is_typed else expressions.value(low, value)


def call(low: Lowering, node: Call | IndirectCall | Insert) -> py.Expression:
    if isinstance(node, Insert):
        return _insert(low, node)
    if isinstance(node, IndirectCall):
        pointer, *values = arguments(
            low, None, node.arguments, (node.pointer, partial(expressions.value, low, node.pointer))
        )
        return py.Call(pointer, values)
    function = node.function
    if node.receiver:
        code = _method_call(low, node, node.receiver)
    elif not function.row:
        code = py.Call(function_name(low, function), arguments(low, function, node.arguments))
    elif whole := assignments.set_whole(low, node, is_wanted=True):
        return whole
    elif function.name == "__bytes" and variable_of(node.arguments[0]) in low.facts.pictures:
        return expressions.value(low, node.arguments[0])
    else:
        name = function.row.traits.get("extended") if node in low.facts.extended else None
        code = low.call(name or function.row.python_name, *arguments(low, function, node.arguments))
    return low.call("chars", code) if node in low.facts.as_chars else code


def _method_call(low: Lowering, node: Call, receiver: Expression) -> py.Expression:
    function = node.function
    owner, *values = arguments(
        low, function, node.arguments, (receiver, partial(pointers.as_value, low, receiver))
    )
    name = low.member_names.get(
        function, "destroy" if function.name.startswith("<") else function.name
    )
    is_further_constructor = function.name == CONSTRUCTOR and name != "__init__"
    if function.row or _finds_the_same(low, node, receiver):
        is_operator = name in names.SIGNS and isinstance(receiver.type, Pointer)
        return (
            py.Binary(names.SIGNS[name], owner, values[0])
            if is_operator
            else py.Call(py.Attribute(owner, name), values)
        )
    if is_further_constructor:
        return py.Call(py.Attribute(owner, name), values)
    return py.Call(function_name(low, function), [owner, *values])


def _finds_the_same(low: Lowering, node: Call, receiver: Expression) -> bool:
    """In Python every method is virtual. So where C++'s is not, the class may have to be named."""
    function, record = node.function, target_of(receiver.type)
    if (
        (function.is_virtual and not node.is_qualified)
        or not isinstance(record, Record)
        or not function.owner
    ):
        return True
    is_exact = isinstance(receiver, AddressOf)
    name, inherited = low.member_names.get(function), function.owner.lineage()
    classes = {
        each
        for heir in [record, *([] if is_exact else record.descendants())]
        for each in heir.lineage()
    }
    rivals = [
        each
        for each in classes
        if each not in inherited and any(low.member_names.get(m) == name for m in each.methods)
    ]
    is_python_rule = name in names.SIGNS and (
        record.heirs or record.bases
    )  # an heir's reflected operator would go first
    return not rivals and not is_python_rule


def _insert(low: Lowering, node: Insert) -> py.Expression:
    is_input = (
        not any(record.name == "ostream" for record in node.type.lineage())
        if isinstance(node.type, Record)
        else False
    )
    operands = [(node.stream, partial(expressions.value, low, node.stream))]
    for index, item in enumerate(node.items):
        has_no_width = not low.sets_width or (index > 0 and _uses_width(node.items[index - 1]))
        operands.append((item, partial(_inserted, low, item, has_no_width)))
    code, *items = order.in_order(
        low, operands, is_reversed=True, between=Effect(writes={Shared.WORLD})
    )
    for each in items:
        code = py.Streamed(">>" if is_input else "<<", code, each)
    return code


def _uses_width(item: Expression) -> bool:
    return isinstance(item.type, Arithmetic) or (
        is_text(item.type) and library_name(item) != "__letter"
    )


def _inserted(low: Lowering, item: Expression, has_no_width: bool) -> py.Expression:
    """A char takes no width, so only where none can be set is it the same as a text."""
    letter = (
        item.arguments[0] if isinstance(item, Call) and library_name(item) == "__letter" else None
    )
    if isinstance(letter, Number) and letter.letter and letter.value:
        return (
            py.Constant(letter.letter)
            if has_no_width
            else low.call("letter", py.Constant(letter.letter))
        )
    return expressions.value(low, item)
