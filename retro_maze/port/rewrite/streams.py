"""This pass takes the reads of a stream, and gives assignments.

`cin >> n` becomes `n = cin.scan(int, n), cin`, so that a chain can go on from its stream.
"""

from dataclasses import replace

from ..check import conversions, expressions
from ..check.checker import Checker, address_of, dereferenced
from ..check.expressions import old_value
from ..check.streams import split
from ..datatypes import (
    BOOL,
    CHAR,
    LONG,
    Pointer,
    is_char,
    is_text,
)
from ..library.traits import Form
from ..symbols import Overloads
from ..tree import (
    Assign,
    Call,
    Comma,
    Expression,
    Extract,
    Insert,
    Name,
    String,
    TypeName,
    variable_of,
)
from .texts import STR, put_text, read_only


def inserted(c: Checker, node: Insert) -> Expression:
    node.items = [_printable(c, item) for item in node.items]
    return node


def _printable(c: Checker, value: Expression) -> Expression:
    if is_char(value.type):
        return c.library_call("__letter", value.place, value)
    if value.type is BOOL and "boolalpha" in c.library.scope.names:
        return c.library_call("__truth", value.place, value)
    if is_text(value.type):
        return read_only(value)
    if isinstance(value.type, Pointer):
        template = String(value.place, "0x%lx", type=STR)
        address = c.library_call(
            "sprintf", value.place, template, conversions.as_number(c, value, LONG)
        )
        return replace(address, type=STR)
    return value


def _reader(c: Checker, name: str, stream: Expression, *arguments: Expression) -> Call:
    found = c.library_type("istream").find(name)
    assert isinstance(found, Overloads)
    return Call(
        stream.place,
        found.functions[0],
        list(arguments),
        address_of(stream),
        type=STR,
    )


def extracted(c: Checker, node: Extract) -> Expression:
    (steps, stream), target, place = split(c, node.stream), node.target, node.place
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
        step = put_text(c, target, _reader(c, "scan_word", stream))
    else:
        read = _reader(c, "scan", stream, TypeName(place, target.type), old_value(target))
        step = expressions.assign(c, place, target, replace(read, type=target.type))
    return Comma(place, [*steps, step, stream], type=stream.type)


def got(c: Checker, call: Call) -> Expression:
    """`get` and `getline`, which fill in their first argument. This gives the stream itself."""
    assert call.receiver and call.function.row
    (steps, stream), values, place = (
        split(c, dereferenced(call.receiver)),
        call.arguments,
        call.place,
    )
    step: Expression
    if len(values) > 1:
        name = "get_text" if call.function.row.form is Form.GET else "getline"
        step = put_text(c, values[0], _reader(c, name, stream, *values[1:]))
    else:
        target = dereferenced(values[0])
        read = replace(_reader(c, "get", stream, old_value(target)), type=CHAR)
        step = expressions.assign(c, place, target, read)
    return Comma(place, [*steps, step, stream], type=stream.type)
