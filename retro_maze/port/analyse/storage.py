"""What a pointer can lead to. All else can be a plain Python variable."""

from ..datatypes import (
    Array,
    Pointer,
)
from ..symbols import Function, Record, Variable
from ..tree import (
    AddressOf,
    Call,
    Construct,
    Convert,
    Decay,
    Expression,
    FieldName,
    Index,
    Member,
    Name,
    Node,
    Program,
    callee_of,
    variable_of,
)
from .facts import Facts


def find_boxes(program: Program, facts: Facts) -> None:
    for function, root in program.roots():
        if function and function.is_virtual:
            facts.called_blindly.add(function)
        for node in root.walk():
            if isinstance(node, AddressOf) and not isinstance(node.lvalue.type, Record | Array):
                if isinstance(node.lvalue, Member):
                    facts.boxed.add(node.lvalue.field)
                elif variable := variable_of(node.lvalue):
                    facts.boxed.add(variable)
            elif isinstance(node, FieldName):
                facts.boxed.add(node.field)
            elif isinstance(node, Name) and isinstance(node.symbol, Function):
                facts.called_blindly.add(node.symbol)
            elif isinstance(node, Name) and isinstance(node.symbol, Variable):
                is_box = node.symbol.row and node.symbol.row.traits.get("form") == "box"
                facts.boxed.update([node.symbol] if is_box else [])
    facts.boxed.update(
        field for record in program.records if record.is_union for field in record.fields
    )


def link_parents(program: Program, facts: Facts) -> None:
    """And note the structs that a pointer is led into, for longer than one call of the library."""
    for _, root in program.roots():
        for node in root.walk():
            for child in node.children():
                facts.parents[child] = node
    for node, parent in facts.parents.items():
        if isinstance(node, AddressOf | Decay):
            is_brief = isinstance(parent, Index) or _is_for_library(node, facts)
            variable = root_of(node.lvalue if isinstance(node, AddressOf) else node.array)
            facts.pinned.update([variable] if variable and not is_brief else [])


def _is_for_library(node: Node, facts: Facts) -> bool:
    user = facts.parents[node]
    if isinstance(user, Convert):
        return _is_for_library(user, facts)
    return isinstance(user, Call) and bool(user.function.row) and not isinstance(user.type, Pointer)


def root_of(lvalue: Expression) -> Variable | None:
    """The variable that it lies in, unless a pointer leads to it."""
    if isinstance(lvalue, Member):
        return root_of(lvalue.record)
    if isinstance(lvalue, Index) and isinstance(lvalue.pointer, Decay):
        return root_of(lvalue.pointer.array)
    return variable_of(lvalue)


def parameter_for(argument: Node, facts: Facts) -> Variable | None:
    """If the argument surely goes to that one."""
    call = facts.parents.get(argument)
    if not isinstance(call, Call | Construct):
        return None
    function = callee_of(call)
    if not function or not function.body or function in facts.called_blindly:
        return None
    pairs = zip(call.arguments, function.parameters, strict=False)
    return next((parameter for each, parameter in pairs if each is argument), None)
