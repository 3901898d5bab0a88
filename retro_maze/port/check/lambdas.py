"""A lambda is a function of the file. What it captures is bound to its first parameters."""

from collections.abc import Iterator
from dataclasses import replace

from ..datatypes import Array, Pointer, is_reference
from ..symbols import Field, Function, Overloads, Part, Record, Variable
from ..syntax import Identifier, Lambda
from ..tree import Definition, Expression, Name
from . import conversions, objects, program
from .checker import Checker, dereferenced, name_of


def closure(c: Checker, node: Lambda) -> Expression:
    function, place, outer = node.function, node.place, c.function
    own, values, substitutes = function.type, list[Expression](), dict(c.substitutes)
    for variable in dict.fromkeys(_captured(function, function, outer.this if outer else None)):
        value = c.substitutes.get(variable) or name_of(variable, place)
        value = dereferenced(value) if is_reference(value.type) else value
        is_shared = node.by_reference.get(variable.name, node.by_reference.get("", False))
        is_shared = (is_shared or isinstance(value.type, Array)) and variable.name != "this"
        type = Pointer(value.type, True) if is_shared else value.type
        parameter = Variable(variable.name, place, type, is_parameter=True, function=function)
        function.parameters.insert(len(values), parameter)
        function.this = parameter if variable.name == "this" else function.this
        substitutes[variable] = (
            dereferenced(name_of(parameter, place)) if is_shared else name_of(parameter, place)
        )
        values.append(
            objects.initialized(c, value, type)
            if isinstance(type, Record)
            else conversions.convert(c, value, type)
        )
    function.type = replace(own, parameters=tuple(each.type for each in function.parameters))
    kept, c.substitutes = c.substitutes, substitutes
    try:
        program.check_function(c, function)
    finally:
        c.function, c.substitutes = outer, kept
    c.macro_functions.append(function)
    c.lambdas.append(Definition(place, function))
    pointer = Name(place, function, type=Pointer(function.type))
    if not values:
        return pointer
    bound = c.library_call("__bound", place, pointer, *values)
    return replace(bound, type=Pointer(replace(own, result=function.type.result)))


def _captured(function: Function, outermost: Function, this: Variable | None) -> Iterator[Variable]:
    """The variables of the functions around it that it names."""
    inside = {outermost, function}
    for node in function.body.walk() if function.body else ():
        if isinstance(node, Lambda):
            yield from (
                v for v in _captured(node.function, outermost, this) if v.function not in inside
            )
        symbol = node.symbol if isinstance(node, Identifier) else None
        symbol = symbol.whole if isinstance(symbol, Part) else symbol
        if isinstance(symbol, Variable) and not symbol.is_global and symbol.value is None:
            yield from [symbol] if symbol.function not in inside else []
        elif this and isinstance(symbol, Field | Overloads) and symbol.owner:
            yield this
