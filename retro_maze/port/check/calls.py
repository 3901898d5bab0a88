"""Calls: choosing among overloads, and passing the arguments."""

from dataclasses import replace

from ..datatypes import Arithmetic, Integer, Pointer, Real, Signature, Type, is_reference, target_of
from ..diagnostics import Place, SourceError
from ..library.traits import Form
from ..symbols import CONSTRUCTOR, DESTRUCTOR, Function, Overloads, Record, Symbol
from ..syntax import Expanded, Identifier, Invocation, MemberThrough, Selection
from ..tree import Call, Expression, IndirectCall
from . import (
    conversions,
    deduction,
    expressions,
    library_calls,
    member_pointers,
    names,
    objects,
    standard,
    streams,
)
from .checker import Checker, address_of, decayed, dereferenced, integer

Ranks = list[int]


def invocation(c: Checker, node: Invocation) -> Expression:
    callee, place = node.callee, node.place
    while isinstance(callee, Expanded):
        callee = callee.operand
    record: Expression | None = None
    symbol: Symbol | None = None
    if isinstance(callee, Selection):
        record = names.object_of(c, callee)
        if standard.is_standard(record.type):
            values = [expressions.expression(c, argument) for argument in node.arguments]
            return standard.method(c, place, record, callee.name, values)
        symbol = names.member_of(callee, record)
    elif isinstance(callee, Identifier):
        symbol = callee.symbol
        if not callee.qualifier and (symbol is None or symbol.row):  # it may be defined further on
            symbol = callee.scope.find(callee.name) or c.externals.names.get(callee.name) or symbol
            symbol = symbol if isinstance(symbol, Overloads) else callee.symbol
        if symbol is None:
            raise names.unknown(c, callee) if c.is_whole else SourceError(place, "")
        if symbol.name == "sync_with_stdio" and symbol.row:  # the two share one buffer here
            return integer(0, place)
    is_template = (
        isinstance(callee, Identifier) and c.is_cpp and c.library.standard("std", callee.name)
    )
    if (
        symbol
        and symbol.row
        and is_template
        and (whole := standard.on_whole_container(c, symbol.name, node))
    ):
        return whole
    arguments = [expressions.expression(c, argument) for argument in node.arguments]
    if isinstance(callee, Identifier) and is_template and _means_template(c, symbol, arguments):
        return standard.function(c, place, callee.name, arguments, callee.template_arguments)
    if isinstance(callee, MemberThrough):
        owner, pointer = member_pointers.operands(c, callee)
        return _indirect(c, place, pointer, arguments, owner)
    if not isinstance(symbol, Overloads) or not isinstance(callee, Identifier | Selection):
        return _indirect(c, place, expressions.expression(c, callee), arguments)

    given = callee.template_arguments if isinstance(callee, Identifier) else ()
    function = _chosen(c, place, symbol, arguments, given)
    if function.owner and not function.is_static:
        record = record or names.this_object(c, place, function)
    names.check_access(c, place, function, record.type if record else function.owner)
    function = names.defined(c, place, function)
    is_prototyped = isinstance(callee, Selection) or callee.is_prototyped
    if function.row and record:
        return streams.method(c, place, record, function, arguments)
    if function.row:
        is_strict = c.is_cpp or (is_prototyped and symbol.row is not None)
        return library_calls.library_call(c, place, function, arguments, is_strict)
    if not is_prototyped or (function.is_cpp and not function.type.is_prototype):
        arguments = as_if_prototyped(c, place, function, arguments)
    receiver = address_of(record) if record and not function.is_static else None
    is_building = c.function and c.function.name in (CONSTRUCTOR, DESTRUCTOR)
    is_qualified = bool(callee.qualifier or (is_building and isinstance(callee, Identifier)))
    return call(c, place, function, arguments, receiver, is_qualified)


def _means_template(c: Checker, symbol: Symbol | None, arguments: list[Expression]) -> bool:
    """The library's, unless a function of that name takes the arguments as they are."""
    if not isinstance(symbol, Overloads) or symbol.owner or symbol.templates:
        return False
    found = [each for f in symbol.functions if (each := ranks(f, arguments)) is not None]
    if symbol.row:  # such as C's own `abs`, `min` and `remove`
        return not (found and any(isinstance(decayed(a).type, Pointer) for a in arguments[:1]))
    return not found or (symbol.name in ("swap", "abs", "min", "max") and all(map(any, found)))


def own_or(c: Checker, function: Function) -> Function:
    own = c.externals.names.get(function.name) if function.row else None
    return (
        next((f for f in own.functions if f.body), function)
        if isinstance(own, Overloads)
        else function
    )


def _chosen(
    c: Checker,
    place: Place,
    symbol: Overloads,
    arguments: list[Expression],
    given: tuple[object, ...],
) -> Function:
    if not (candidates := deduction.candidates(c, symbol, arguments, given)):
        types = ", ".join(str(argument.type) for argument in arguments)
        raise SourceError(place, f"the template `{symbol.name}` does not fit ({types})")
    library = None if symbol.owner or symbol.row or not c.is_cpp else c.library.find(symbol.name)
    if isinstance(library, Overloads) and (row := library.row):
        is_rival = not row.lacks and row.form is not Form.EXTREME
        candidates = [*candidates, *library.functions] if is_rival else candidates
    return candidates[0] if len(candidates) == 1 else best(place, candidates, arguments)


def takes(function: Function, count: int) -> bool:
    most = len(function.type.parameters)
    return most - len(function.defaults) <= count and (count <= most or function.type.is_variadic)


def ranks(function: Function, arguments: list[Expression]) -> Ranks | None:
    pairs = zip(arguments, function.type.parameters, strict=False)
    found = [conversions.rank(argument, type) for argument, type in pairs]
    known: Ranks = [rank for rank in found if rank is not None]
    if not takes(function, len(arguments)) or len(known) < len(found):
        return None
    return known + [conversions.Rank.ELLIPSIS] * (len(arguments) - len(known))


def best(place: Place, candidates: list[Function], arguments: list[Expression]) -> Function:
    viable = {f: found for f in candidates if (found := ranks(f, arguments)) is not None}
    if viable:
        return _least(place, viable)
    fitting = [function for function in candidates if takes(function, len(arguments))]
    if len(fitting) == 1 or len(candidates) == 1:
        return (fitting or candidates)[0]  # so that the message names the argument
    types = ", ".join(str(argument.type) for argument in arguments)
    raise SourceError(place, f"no `{title(candidates[0])}` takes ({types})")


def _least(place: Place, viable: dict[Function, Ranks]) -> Function:
    """It must be no worse than any other in every argument. The program's own wins a tie."""
    first = min(viable, key=lambda function: (sum(viable[function]), function.row is not None))
    for other, theirs in viable.items():
        is_worse = any(a > b for a, b in zip(viable[first], theirs, strict=True))
        if other is not first and not other.row and (is_worse or theirs == viable[first]):
            if _is_nearer(other, first):
                first = other
            elif not _is_nearer(first, other):
                lines = f"lines {first.place.line} and {other.place.line}"
                raise SourceError(place, f"this could mean either `{title(first)}`, of {lines}")
    return first


def _is_nearer(one: Function, other: Function) -> bool:
    """A base is a better match than that base's base."""
    pairs = zip(one.type.parameters, other.type.parameters, strict=False)
    targets = [
        [target_of(type) if isinstance(type, Pointer) else type for type in pair] for pair in pairs
    ]
    return any(a != b and conversions.derives(a, b) for a, b in targets)


def title(function: Function) -> str:
    return str(function.owner) if function.name.startswith("<") else function.name


def viable_operators(c: Checker, sign: str, operands: list[Expression]) -> dict[Function, Ranks]:
    first, viable = operands[0].type, {}
    member = first.find(f"operator{sign}") if isinstance(first, Record) else None
    if isinstance(member, Overloads) and (sign != "=" or member.owner is first):
        viable = {f: [0, *r] for f in member.functions if (r := ranks(f, operands[1:])) is not None}
    if isinstance(free := c.externals.names.get(f"operator{sign}"), Overloads):
        functions = deduction.candidates(c, free, operands)
        viable |= {f: r for f in functions if (r := ranks(f, operands)) is not None}
    return viable


def operator(c: Checker, place: Place, sign: str, operands: list[Expression]) -> Expression | None:
    """The call of the program's own operator, if it has one for these."""
    if not (viable := viable_operators(c, sign, operands)):
        return None
    function = names.defined(c, place, _least(place, viable))
    if not function.owner:
        return call(c, place, function, operands)
    names.check_access(c, place, function, operands[0].type)
    return call(c, place, function, operands[1:], address_of(operands[0]))


def call(
    c: Checker,
    place: Place,
    function: Function,
    arguments: list[Expression],
    receiver: Expression | None = None,
    is_qualified: bool = False,
) -> Expression:
    values = passed(c, place, function, arguments)
    return _result(Call(place, function, values, receiver, is_qualified, type=function.type.result))


def _result(called: Expression) -> Expression:
    return dereferenced(called) if is_reference(called.type) else objects.temporary(called)


def passed(
    c: Checker, place: Place, function: Function, arguments: list[Expression]
) -> list[Expression]:
    """Each is converted to its parameter's type. The library supplies its own defaults."""
    types = function.type.parameters
    if not takes(function, len(arguments)):
        wanted = len(types) if len(arguments) > len(types) else len(types) - len(function.defaults)
        excess = "many" if len(arguments) > len(types) else "few"
        cause = f"too {excess} arguments: `{title(function)}` takes {wanted}, not {len(arguments)}"
        raise SourceError(place, cause)
    values = _converted(c, function.type, arguments, f"`{title(function)}`")
    missing = range(len(values), 0 if function.row and not function.row.python else len(types))
    return values + [replace(default(c, function, index), is_default=True) for index in missing]


def default(c: Checker, function: Function, index: int) -> Expression:
    written = function.defaults[index]
    if written not in c.defaults:
        value = expressions.expression(c, written)
        c.defaults[written] = _argument(c, value, function.type.parameters[index], "this default")
    return c.defaults[written]


def _converted(
    c: Checker, type: Signature, arguments: list[Expression], name: str
) -> list[Expression]:
    return [
        _argument(c, value, type.parameters[index], f"argument {index + 1} of {name}")
        if index < len(type.parameters)
        else conversions.promoted(c, value)
        for index, value in enumerate(arguments)
    ]


def _argument(c: Checker, value: Expression, type: Type, what: str) -> Expression:
    value = conversions.convert(c, value, type, what)
    if isinstance(type, Record) and (objects.is_managed(type) or value.type is not type):
        return objects.initialized(c, value, type)
    return value


def as_if_prototyped(
    c: Checker, place: Place, function: Function, arguments: list[Expression]
) -> list[Expression]:
    """With no prototype in sight, Turbo C passed what it was given, and checked nothing."""
    types, values = function.type.parameters, []
    for value, type in zip(arguments, types, strict=False):
        value = conversions.promoted(c, value)
        is_alike = isinstance(value.type, Real) == isinstance(type, Real)
        if isinstance(type, Integer) and isinstance(value.type, Integer) and not function.row:
            is_alike = max(type.size, c.compiler.int.size) == value.type.size
        if not is_alike or isinstance(value.type, Arithmetic) != isinstance(type, Arithmetic):
            if not conversions.is_null(value):
                c.warn(
                    value.place,
                    f"with no prototype, Turbo C did not convert this to `{type}`; here it is",
                )
            value = conversions.convert(c, value, type, is_cast=True)
        values.append(value)
    needed = types[len(values) : len(types) - len(function.defaults)]
    if needed:
        c.warn(
            place, f"`{function.name}` takes {len(types)} arguments; those that are missing are 0"
        )
    further = arguments[len(types) :] if function.type.is_variadic else []
    return values + [integer(0, place) for _ in needed] + further


def _indirect(
    c: Checker, place: Place, callee: Expression, arguments: list[Expression], *receiver: Expression
) -> Expression:
    if isinstance(callee.type, Record) and (
        found := operator(c, place, "()", [callee, *arguments])
    ):
        return found
    if c.is_a(callee.type, "Manipulator") and len(arguments) == 1:  # as in `flush(file)`
        sign = "<<" if c.is_a(arguments[0].type, "ostream") else ">>"
        return streams.shift(c, place, sign, arguments[0], callee)
    pointer = conversions.by_operator(c, callee)
    type = target_of(pointer.type)
    if not isinstance(type, Signature):
        raise SourceError(
            place, f"this is {conversions.described(callee.type)}, and cannot be called"
        )
    count = len(type.parameters)
    if (
        type.is_prototype
        and len(arguments) != count
        and not (type.is_variadic and len(arguments) > count)
    ):
        raise SourceError(place, f"this function takes {count} arguments, not {len(arguments)}")
    values = _converted(c, type, arguments, "this call")
    return _result(IndirectCall(place, pointer, [*receiver, *values], type=type.result))
