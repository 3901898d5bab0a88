"""`<<` and `>>` on streams, and the streams' functions that fill in a variable."""

from dataclasses import replace

from ..datatypes import (
    CHAR,
    LONG,
    Arithmetic,
    Pointer,
    Signature,
    is_char,
    is_reference,
    is_text,
    target_of,
)
from ..diagnostics import Place, SourceError
from ..symbols import Function, Overloads
from ..tree import (
    Assign,
    Call,
    Comma,
    Current,
    Expression,
    IndirectCall,
    Insert,
    Name,
    String,
    TypeName,
    Unsupported,
    variable_of,
)
from . import calls, conversions, expressions, library_calls
from .checker import Checker, address_of, dereferenced, has_effects, is_lvalue


def shift(
    c: Checker, place: Place, sign: str, stream: Expression, operand: Expression
) -> Expression:
    """The library's operators match a number or a text exactly, so only as good a one can win."""
    is_manipulator = c.is_a(operand.type, "Manipulator")
    is_known = is_manipulator or isinstance(operand.type, Arithmetic) or is_text(operand.type)
    own = calls.viable_operators(c, sign, [stream, operand]).values()
    if any(
        ranks[1] == conversions.Rank.EXACT or not (is_known or ranks[1] == conversions.Rank.USER)
        for ranks in own
    ):
        return calls.operator(c, place, sign, [stream, operand]) or stream
    if not c.is_a(stream.type, "ostream" if sign == "<<" else "istream"):
        right = "`>>`" if sign == "<<" else "`<<`"
        raise SourceError(place, f"`{sign}` points the wrong way: an `{stream.type}` takes {right}")
    operand = conversions.by_operator(c, operand)
    function = target_of(operand.type)
    if (
        isinstance(function, Signature) and len(function.parameters) == 1
    ):  # a manipulator of its own
        return dereferenced(
            IndirectCall(place, operand, [address_of(stream)], type=Pointer(stream.type))
        )
    if not (is_manipulator or isinstance(operand.type, Arithmetic | Pointer)):
        raise SourceError(place, f"there is no `{sign}` for {conversions.described(operand.type)}")
    if sign == ">>" and not is_manipulator:
        return _extract(c, stream, operand)
    item = _printable(c, operand)
    if isinstance(stream, Insert):
        stream.items.append(item)
        return stream
    return Insert(place, stream, [item], type=stream.type)


def _printable(c: Checker, value: Expression) -> Expression:
    if is_char(value.type):
        return c.library_call("__letter", value.place, value)
    if is_text(value.type):
        return conversions.read_only_text(value, value.place)
    if isinstance(value.type, Pointer):
        template = String(value.place, "0x%lx", type=library_calls.STR)
        address = c.library_call(
            "sprintf", value.place, template, conversions.as_number(c, value, LONG)
        )
        return replace(address, type=library_calls.STR)
    return value


def _reader(c: Checker, name: str, stream: Expression, *arguments: Expression) -> Call:
    found = c.library_type("istream").find(name)
    assert isinstance(found, Overloads)
    return Call(
        stream.place,
        found.functions[0],
        list(arguments),
        address_of(stream),
        type=library_calls.STR,
    )


def _extract(c: Checker, stream: Expression, target: Expression) -> Expression:
    steps, stream = _split(c, stream)
    place = target.place
    filled = {variable_of(step.target) for step in steps if isinstance(step, Assign)} - {None}
    if any(
        isinstance(n, Name) and n.symbol in filled
        for part in target.children()
        for n in part.walk()
    ):
        c.warn(
            place, "Turbo C++ worked this place out before it read anything; here it reads first"
        )
    step: Expression
    if is_text(target.type):
        step = library_calls.put_text(c, target, _reader(c, "scan_word", stream))
    elif isinstance(target.type, Arithmetic) and (
        is_lvalue(target) or isinstance(target, Unsupported)
    ):
        read = _reader(c, "scan", stream, TypeName(place, target.type), _old_value(target))
        step = expressions.assign(c, place, target, replace(read, type=target.type))
    else:
        raise SourceError(
            place, f"`>>` needs a variable to read into, not {conversions.described(target.type)}"
        )
    return Comma(place, [*steps, step, stream], type=stream.type)


def _old_value(target: Expression) -> Expression:
    return replace(target) if variable_of(target) else Current(target.place, type=target.type)


def method(
    c: Checker, place: Place, stream: Expression, function: Function, arguments: list[Expression]
) -> Expression:
    values = library_calls.passed(c, place, function, arguments)
    if function.name not in ("get", "getline") or not values:
        is_chained = is_reference(function.type.result)
        call = Call(
            place,
            function,
            values,
            address_of(stream),
            type=Pointer(stream.type) if is_chained else function.type.result,
        )
        return dereferenced(call) if is_chained else call
    steps, stream = _split(c, stream)
    step: Expression
    if len(values) > 1:
        name = "get_text" if function.name == "get" else function.name
        step = library_calls.put_text(c, values[0], _reader(c, name, stream, *values[1:]))
    else:
        target = dereferenced(values[0])
        read = replace(_reader(c, "get", stream, _old_value(target)), type=CHAR)
        step = expressions.assign(c, place, target, read)
    return Comma(place, [*steps, step, stream], type=stream.type)


def _split(c: Checker, stream: Expression) -> tuple[list[Expression], Expression]:
    """The steps of a chain so far, and its stream in a form that can be named again."""
    if isinstance(stream, Comma):
        return stream.operands[:-1], stream.operands[-1]
    if isinstance(stream, Insert):
        steps, first = _split(c, stream.stream)
        return [*steps, replace(stream, stream=first)], first
    if not has_effects(stream):
        return [], stream
    held = c.temporary("stream", stream.place, Pointer(stream.type))
    return [Assign(stream.place, held, address_of(stream), type=held.type)], dereferenced(
        replace(held)
    )
