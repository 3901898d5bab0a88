"""The rules that only later C and C++ have."""

import math
from dataclasses import replace

from ..datatypes import (
    AUTO,
    FLOAT,
    VOID,
    Arithmetic,
    Array,
    Integer,
    Pointer,
    Real,
    Signature,
    Type,
    target_of,
)
from ..diagnostics import Place, SourceError
from ..symbols import Function, Part, Record, Variable
from ..syntax import Assignment, Cast, Expanded, Identifier, Lambda, LateArray, List
from ..tokens import Token
from ..tree import (
    Braces,
    Declare,
    Evaluate,
    Expression,
    Index,
    Loop,
    NextItem,
    Number,
    Statement,
    String,
)
from . import (
    declarations,
    declarators,
    expressions,
    literals,
    scoping,
    specifiers,
    statements,
    templates,
)
from .declared import Declarator, Specifiers
from .parser import Parser

CASTS = "static_cast", "reinterpret_cast", "const_cast"
LARGEST_FLOAT = 3.4028234663852886e38
TEMPLATES = "min", "max", "make_pair", "swap"  # which are written with their types now and then


# list = "{" [ assignment { "," assignment } [ "," ] ] "}"
def braces(p: Parser) -> List:
    place, items = p.advance().place, []
    with p.nested():
        while p.token.text != "}":
            items.append(expressions.assignment(p))
            if not p.accept(","):
                break
    p.expect("}")
    return List(place, items)


# named-cast = ( "static_cast" | "reinterpret_cast" | "const_cast" ) "<" type-name ">" arguments
def named_cast(p: Parser) -> Expression:
    place = p.advance().place
    match templates.arguments(p):
        case [Type() as target]:
            return Cast(place, target, expressions.arguments(p))
    raise SourceError(place, "a cast takes one type between < and >")


# limit = "numeric_limits" "<" type-name ">" "::" ( "max" | "min" ) "(" ")"
def limit(p: Parser) -> Expression | None:
    if not (p.is_modern_cpp and p.token.text == "<"):
        return None
    place, types = p.token.place, templates.arguments(p)
    p.expect("::")
    end = p.name().text
    expressions.arguments(p)
    match types, end:
        case [Integer() as type], "max" | "min" | "lowest":
            return Number(place, type=type, value=type.highest if end == "max" else type.lowest)
        case [Real() as real], "max" | "lowest" | "infinity":
            largest = LARGEST_FLOAT if real is FLOAT else literals.LARGEST_REAL
            value = {"max": largest, "lowest": -largest}.get(end, math.inf)
            return Number(
                place, "1e999" if end == "infinity" else repr(value), type=real, value=value
            )
    raise SourceError(place, f"`numeric_limits` has no `{end}` here")


# lambda = "[" { capture "," } "]" [ parameters ] [ "->" type-name ] block
# capture = "&" | "=" | "this" | [ "&" ] identifier
def lambda_(p: Parser) -> Expression:
    place, by_reference = p.advance().place, {}
    while not p.accept("]"):
        is_shared = p.accept("&")
        is_for_all = p.accept("=") or p.token.text in (",", "]")
        by_reference["" if is_for_all or p.accept("this") else p.name().text] = is_shared
        if p.token.text != "]":
            p.expect(",")
    found = Declarator(place, "lambda")
    signature = declarators.parameters(p, found) if p.token.text == "(" else Signature(VOID)
    found.type = replace(signature, result=declarators.type_name(p) if p.accept("->") else AUTO)
    name = (
        f"{p.function.name}_lambda" if p.function and p.function.name.isidentifier() else "lambda"
    )
    function = Function(name, place, found.type, is_cpp=True)
    with p.nested():
        declarations.function_body(p, function, found)
    p.linkage.program.functions.remove(function)  # it is checked where it stands
    return Lambda(place, function, by_reference)


def is_range_next(p: Parser) -> bool:
    depth = 0
    for ahead in range(len(p.tokens) - p.index):
        text = p.peek(ahead).text
        depth += (text in "([{") - (text in ")]}")
        if text in (";", "=", "?", "") or (text == ":" and not depth):
            break
    return text == ":"


# range-for = "for" "(" specifiers ( declarator | parts ) ":" expression ")" statement
def range_for(p: Parser, place: Place) -> Statement:
    given = specifiers.specifiers(p)
    is_split = are_parts_next(p)
    variable = parts(p, given) if is_split else _counter(p, declarators.declarator(p, given))
    variable.is_const = "const" in given.words and not isinstance(variable.type, Pointer)
    p.expect(":")
    with p.inside(p.scope.outer or p.scope):
        items = Evaluate(place, expressions.expression(p))
    p.expect(")")
    body = statements.body(p)
    body.statements.insert(0, Declare(place, variable, NextItem(place)))
    return Loop(place, items, NextItem(place), body, each=variable)


def _counter(p: Parser, found: Declarator) -> Variable:
    hidden = p.scope.find(found.name)
    variable = Variable(found.name, found.place, found.type, function=p.function)
    variable.hides = hidden if isinstance(hidden, Variable) else None
    scoping.declare(p, variable, p.scope)
    return variable


def are_parts_next(p: Parser) -> bool:
    return p.is_modern_cpp and p.peek(int(p.token.text == "&")).text == "["


# parts = [ "&" ] "[" identifier { "," identifier } "]"
def parts(p: Parser, given: Specifiers) -> Variable:
    type = Pointer(given.type, True, "const" in given.words) if p.accept("&") else given.type
    names, whole = list[Token](), Variable("", p.token.place, type, function=p.function)
    while p.accept("," if names else "["):
        names.append(name := p.name())
        scoping.declare(p, Part(name.text, name.place, whole, len(names) - 1), p.scope)
    p.expect("]")
    whole.name = "_".join(name.text for name in names)
    return whole


def sized_late(variable: Variable) -> LateArray | None:
    """If a length of the array is not constant, the variable becomes a pointer to such memory."""
    item, lengths = variable.type, list[Expression]()
    while isinstance(item, Array) and item.written and _is_variable(item):
        lengths.append(item.written)
        item = item.item
    if not lengths:
        return None
    if variable.is_global or (len(lengths) > 1 and isinstance(item, Record)):
        raise SourceError(variable.place, f"the length of `{variable.name}` must be constant")
    variable.type, variable.is_sized_late = item, True
    for _ in lengths:
        variable.type = Pointer(variable.type)
    return LateArray(variable.place, item, lengths, type=variable.type)


def first_values(p: Parser, array: Variable, initial: Expression | None) -> list[Statement]:
    """Such memory starts as zeros, and any other values are stored one by one."""
    if initial is None or _is_zeros(initial):
        return []
    if not (isinstance(initial, Braces) and isinstance(target_of(array.type), Arithmetic)):
        cause = "here only a row of numbers takes values if its length is not constant"
        raise SourceError(array.place, cause)
    stores, place = list[Statement](), array.place
    for index, value in enumerate(initial.items):
        name = Identifier(place, array.name, array, p.scope)
        item = Index(place, name, Number(place, type=p.compiler.int, value=index))
        stores.append(Evaluate(place, Assignment(place, "=", item, value)))
    return stores


def _is_zeros(initial: Expression) -> bool:
    if isinstance(initial, Braces | List):
        return all(map(_is_zeros, initial.items))
    if isinstance(initial, Expanded):
        return _is_zeros(initial.operand)
    return not initial.text if isinstance(initial, String) else initial.value == 0


def _is_variable(type: Type) -> bool:
    return isinstance(type, Array) and (type.is_variable or _is_variable(type.item))


# designator = "." identifier "="
def skipped_by_designator(p: Parser, record: Record, done: int) -> list[Expression]:
    """The zeros of the members before the one that is named next, if one is."""
    if not (p.compiler.is_modern and p.accept(".")):
        return []
    name, fields = p.name(), record.named_fields()
    p.expect("=")
    index = next((at for at, field in enumerate(fields) if field.name == name.text), -1)
    if index < done:
        raise SourceError(name.place, f"name the members of `{record}` in their order")
    return [List(name.place, []) for _ in range(index - done)]
