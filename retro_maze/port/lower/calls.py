"""Calls, whose arguments Turbo C took from right to left."""

from functools import partial

from ..analyse.effects import Effect, Shared
from ..datatypes import FLOAT, Arithmetic, Pointer, is_text, target_of
from ..library.traits import Trait
from ..python import tree as py
from ..symbols import CONSTRUCTOR, Function, Record, Variable
from ..tree import (
    AddressOf,
    Binary,
    Call,
    Decay,
    Expression,
    IndirectCall,
    Insert,
    Name,
    Null,
    Number,
    String,
    bare,
    has_trait,
    variable_of,
)
from . import assignments, expressions, kinds, names, order, patterns, pointers, reals
from .lowering import Lowering, is_self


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
    later = list(enumerate(function.parameters))[index:]
    return all(_is_plain(low, function.defaults.get(at), parameter) for at, parameter in later)


def _is_plain(low: Lowering, default: Expression | None, parameter: Variable) -> bool:
    """It names no variable, and nothing is cut or rounded on its way to the parameter."""
    if default is None or any(isinstance(n, Name) and variable_of(n) for n in default.walk()):
        return False
    written, value = bare(default), default.value
    if value is None:
        is_str = isinstance(written, String) and not low.facts.needs_address(parameter)
        return is_str or isinstance(written, Null)
    is_rounded = default.type is FLOAT and FLOAT.rounded(value) != value
    is_as_written = type(written.value) is type(value) and written.value == value
    return is_as_written and not (is_rounded or isinstance(written, Binary))


def arguments(
    low: Lowering,
    function: Function | None,
    values: list[Expression],
    first: order.Operand | None = None,
) -> list[py.Expression]:
    """With `first`, the object or the pointer that is called."""
    values = list(values)
    while (
        function and values and values[-1].is_default and not (function.is_virtual or function.row)
    ):
        if not has_plain_default(low, function, len(values) - 1):
            break
        values.pop()
    parameters = function.parameters if function else []
    holders = [parameter if function and not function.row else None for parameter in parameters]
    operands = [first] if first else []
    for index, value in enumerate(values):
        holder = holders[index] if index < len(holders) else None
        if function and function.row:
            operands.append((value, partial(_for_library, low, function, value)))
        else:
            operands.append(
                (value, partial(assignments.stored, low, value, low.facts.followed(holder)))
            )
    is_aligned = len(parameters) == len(values)
    hints = [""] * bool(first) + [
        names.spelt(p.name) if p.name and is_aligned else "" for p in parameters
    ]
    return order.in_order(low, operands, not (function and function.is_pascal), hints)


def _for_library(low: Lowering, function: Function, value: Expression) -> py.Expression:
    """It takes the address of a struct where it takes any address, and else the struct."""
    if function.bindings:  # a container keeps it as it is
        return pointers.as_value(low, value)
    if isinstance(value.type, Arithmetic):
        traits = function.row.traits if function.row else frozenset()
        code = (expressions.value if Trait.KEEPS in traits else expressions.loosely)(low, value)
        return _unwatched(low, code) if Trait.OFFERED in traits and low.facts.is_watched else code
    takes_object = function.row and Trait.OBJECT in function.row.traits
    is_typed = takes_object or Pointer(target_of(value.type)) in function.type.parameters
    return pointers.as_value(low, value) if is_typed else expressions.value(low, value)


def _unwatched(low: Lowering, code: py.Expression) -> py.Expression:
    """The old value of what is about to be filled in may well be unset."""
    if isinstance(code, py.Subscript):
        return low.call("old_value", code.owner, code.index)
    if isinstance(code, py.Attribute):
        return low.call("old_value", code.owner, py.Constant(code.name))
    return code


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
    elif has_trait(node, Trait.SHOWS) and variable_of(node.arguments[0]) in low.facts.pictures:
        return expressions.value(low, node.arguments[0])
    elif has_trait(node, Trait.SPELLS):
        return assignments.as_str(low, node.arguments[0])
    elif (
        function.name == "__character"
        and isinstance(letter := bare(node.arguments[0]), Number)
        and letter.letter
    ):
        return py.Constant(letter.letter)
    elif function.row.python:
        code = patterns.filled(low, node, arguments(low, function, node.arguments))
    else:
        name = function.row.extended if reals.needs_80_bits(low, node) else ""
        name = "freed" if low.facts.is_watched and has_trait(node, Trait.FREES) else name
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
    return not (rivals or is_python_rule or _is_unclear_on_null(low, function, receiver))


def _is_unclear_on_null(low: Lowering, method: Function, receiver: Expression) -> bool:
    """`NULL` has no class, and finds a method by its name alone."""
    variable, name = variable_of(receiver), low.member_names.get(method, "")
    is_sure = isinstance(receiver, AddressOf | Decay | Binary) or (variable and is_self(variable))
    if is_sure or not kinds.is_link(low, receiver.type) or name in names.SIGNS:
        return False
    return low.namesakes[name] > 1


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
        low, operands, node.is_backward, between=Effect(writes={Shared.WORLD})
    )
    for each in items:
        code = py.Streamed(">>" if is_input else "<<", code, each)
    return code


def _uses_width(item: Expression) -> bool:
    return isinstance(item.type, Arithmetic) or (
        is_text(item.type) and not has_trait(item, Trait.LETTER)
    )


def _inserted(low: Lowering, item: Expression, has_no_width: bool) -> py.Expression:
    """A char takes no width, so only where none can be set is it the same as a text."""
    letter = item.arguments[0] if isinstance(item, Call) and has_trait(item, Trait.LETTER) else None
    if isinstance(letter, Number) and letter.letter and letter.value:
        return (
            py.Constant(letter.letter)
            if has_no_width
            else low.call("letter", py.Constant(letter.letter))
        )
    return expressions.value(low, item)
