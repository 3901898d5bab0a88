"""Giving macros their names back.

All macros are expanded before parsing. Where one use came out as exactly one expression, it can be
a constant or a function of the same name. Any other, such as `10+2` in `WIDE*2`, stays expanded.
"""

from dataclasses import replace

from ..datatypes import Arithmetic, Real, Signature
from ..macros import ArgumentUse, Macro, MacroUse
from ..symbols import Constant, Function, Variable
from ..syntax import Expanded
from ..tree import (
    AddressOf,
    Binary,
    Block,
    Call,
    Conditional,
    Expression,
    Index,
    Logical,
    Member,
    Name,
    Node,
    Number,
    Return,
    String,
)
from . import expressions
from .checker import Checker, has_effects, is_lvalue, name_of


def expanded(c: Checker, node: Expanded) -> Expression:
    use = node.origin
    if use in c.substitutes:
        return replace(c.substitutes[use])
    if c.discarded is node:
        return expressions.discarded(c, node.operand)
    value = expressions.expression(c, node.operand)
    if not (isinstance(use, MacroUse) and use.macro.place.file):
        return value
    if use.macro.parameters is None:
        return as_constant(c, use.macro, value)
    return _as_function(c, use, node.operand, value)


def as_constant(c: Checker, macro: Macro, value: Expression) -> Expression:
    if (
        not (isinstance(value, String) or value.value is not None)
        or _names_a_local(value)
        or has_effects(value)
    ):
        return value
    key = macro, value.text if isinstance(value, String) else (value.value, value.type)
    if key not in c.kept_macros:
        c.kept_macros[key] = made = Constant(
            macro.name, macro.place, value.type, value.value, value, macro
        )
        c.program.constants.append(made)
    constant = c.kept_macros[key]
    assert isinstance(constant, Constant)
    if isinstance(value, String):  # it stays a literal too, for formats and initial values
        return replace(value, constant=constant)
    return Name(value.place, constant, type=value.type, value=value.value)


def _as_function(c: Checker, use: MacroUse, written: Expression, value: Expression) -> Expression:
    macro, place = use.macro, value.place
    holes = [
        n
        for n in written.walk()
        if isinstance(n, Expanded) and isinstance(n.origin, ArgumentUse) and n.origin.call is use
    ]
    first = {hole.origin.parameter: hole for hole in holes if isinstance(hole.origin, ArgumentUse)}
    is_whole = len(holes) == use.argument_count and len(first) == len(macro.parameters or ())
    is_computed = isinstance(value.type, Arithmetic) and not (
        is_lvalue(value) or has_effects(value)
    )
    is_pasted = any(token.text in ("#", "##") for token in macro.body)
    if (
        not (is_whole and is_computed)
        or is_pasted
        or any(isinstance(n, AddressOf) for n in value.walk())
    ):
        return value
    arguments = [expressions.expression(c, first[name].operand) for name in macro.parameters or ()]
    is_lazy = any(isinstance(node, Conditional | Logical) for node in value.walk())
    if not all(_may_be_passed(argument, is_lazy) for argument in arguments):
        return value
    types = tuple(argument.type for argument in arguments)
    function = Function(macro.name, macro.place, Signature(value.type, types), macro=macro)
    for name, type in zip(macro.parameters or (), types, strict=True):
        function.parameters.append(
            Variable(name, place, type, is_parameter=True, function=function)
        )
    by_name = {parameter.name: name_of(parameter, place) for parameter in function.parameters}
    c.substitutes |= {
        h.origin: by_name[h.origin.parameter] for h in holes if isinstance(h.origin, ArgumentUse)
    }
    body = expressions.expression(c, written)
    for hole in holes:
        del c.substitutes[hole.origin]
    if _names_a_local(body, function):
        return value
    named = tuple(
        node.symbol
        for node in body.walk()
        if isinstance(node, Name) and node.symbol not in function.parameters
    )
    kept = c.kept_macros.setdefault((macro, types, named), function)
    if kept is function:
        function.body = Block(macro.place, [Return(macro.place, body)])
        c.macro_functions.append(function)
    assert isinstance(kept, Function)
    return Call(place, kept, arguments, type=value.type, value=value.value)


def _may_be_passed(argument: Expression, is_lazy: bool) -> bool:
    """A function works out an argument that a macro may skip, and rounds a real one."""
    if not isinstance(argument.type, Arithmetic):
        return False
    if isinstance(argument.type, Real) and not isinstance(argument, Name | Number | Member | Index):
        return False
    return not (is_lazy and any(map(_may_fail, argument.walk())))


def _may_fail(node: Node) -> bool:
    if isinstance(node, Binary):
        return node.operator in "/%" and not node.right.value
    return isinstance(node, Index | Call)


def _names_a_local(value: Expression, but_of: Function | None = None) -> bool:
    variables = (
        n.symbol for n in value.walk() if isinstance(n, Name) and isinstance(n.symbol, Variable)
    )
    return any(not variable.is_global and variable.function is not but_of for variable in variables)
