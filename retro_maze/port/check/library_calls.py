"""The library's calls that take another form in Python, where out-parameters are results.

Each is checked against C's prototype first. The table names its form.
"""

from collections.abc import Callable
from dataclasses import replace

from ..datatypes import (
    ANY_POINTER,
    CHAR,
    DOUBLE,
    INT,
    TEXT,
    VOID,
    Arithmetic,
    Array,
    Pointer,
    Real,
    Signature,
    common_type,
    is_text,
    target_of,
)
from ..diagnostics import Place, SourceError
from ..library.table import ADVICE
from ..symbols import Field, Function, Record
from ..tree import (
    Assign,
    Call,
    Comma,
    Conditional,
    Convert,
    Expression,
    FurtherArguments,
    Member,
    Null,
    Spread,
    String,
    TypeName,
    Unpack,
    bare,
    variable_of,
)
from . import calls, conversions, expressions, formats
from .checker import Checker, decayed, dereferenced, has_effects, integer

STR = Pointer(CHAR, is_read_only=True)
BYTES = Pointer(VOID, is_read_only=True)


def library_call(
    c: Checker,
    place: Place,
    function: Function,
    arguments: list[Expression],
    is_strict: bool,
    is_discarded: bool,
) -> Expression:
    row = function.row
    assert row
    if "lacks" in row.traits:
        return c.unsupported(place, f"`{row.name}` {ADVICE[row.traits['lacks']]}")
    if not is_strict:
        arguments = calls.as_if_prototyped(c, place, function, arguments)
        if isinstance(function.type.result, Real):
            cause = f"without {row.header}.h, Turbo C took the result of `{row.name}` for an int"
            c.warn(place, f"{cause}; now it is right")
    if row.traits.get("form") == "assert" and len(arguments) == 1:
        return _assert(c, conversions.condition(c, arguments[0]))
    values = passed(c, place, function, arguments)
    if function in c.library.bodies:
        outer, c.substitutes = c.substitutes, dict(zip(function.parameters, values, strict=True))
        try:
            body = expressions.expression(c, c.library.bodies[function])
        finally:
            c.substitutes = outer
        return conversions.convert(c, body, function.type.result, is_cast=True)
    call = Call(place, function, values, type=function.type.result)
    form = FORMS.get(row.traits.get("form", ""))
    return form(c, call, is_discarded) if form else call


def passed(
    c: Checker, place: Place, function: Function, arguments: list[Expression]
) -> list[Expression]:
    """With defaults left to Python, and with texts that are only read marked as such."""
    values = calls.passed(c, place, function, arguments)[: len(arguments)]
    for index, type in enumerate(function.type.parameters[: len(values)]):
        value = values[index]
        if isinstance(type, Pointer) and type.is_read_only and is_text(type):
            values[index] = conversions.read_only_text(value, value.place)
        elif (
            type == ANY_POINTER
            and isinstance(value, Convert)
            and isinstance(value.operand.type, Pointer)
        ):
            values[index] = value.operand  # the library takes any address, or a struct itself
    return values


def _at(call: Call) -> int:
    assert call.function.row
    return int(call.function.row.traits["at"])


def _without(call: Call, index: int, type: Pointer | Record) -> tuple[Call, Expression]:
    """The call less one argument, for it now gives that as its result; and the argument."""
    arguments = list(call.arguments)
    taken = arguments.pop(index)
    return replace(call, arguments=arguments, type=type), taken


def put_text(c: Checker, buffer: Expression, text: Expression) -> Call:
    return c.library_call("strcpy", buffer.place, buffer, text)


def _text(c: Checker, call: Call, is_discarded: bool) -> Expression:
    made, buffer = _without(call, _at(call), STR)
    return put_text(c, buffer, made)


def _gets(c: Checker, call: Call, is_discarded: bool) -> Expression:
    made, buffer = _without(call, 0, STR)
    return (
        put_text(c, buffer, made)
        if is_discarded
        else c.library_call("gets_into", call.place, buffer)
    )


def _cgets(c: Checker, call: Call, is_discarded: bool) -> Expression:
    """The buffer's first byte is its size, the second gets the length, and the text follows."""
    place, (buffer,) = call.place, call.arguments
    size, length, start = (
        expressions.operate(c, place, "+", buffer, integer(n, place)) for n in range(3)
    )
    typed = put_text(
        c, start, replace(call, arguments=[conversions.convert(c, dereferenced(size), INT)])
    )
    counted = c.library_call("strlen", place, conversions.read_only_text(typed, place))
    return Comma(
        place, [expressions.assign(c, place, dereferenced(length), counted), start], type=TEXT
    )


def _print(c: Checker, call: Call, is_discarded: bool) -> Expression:
    split = _at(call) + 1
    printed = formats.printed(c, call.arguments[split - 1], call.arguments[split:])
    return replace(call, arguments=call.arguments[:split] + printed)


def _into_buffer(c: Checker, call: Expression, is_discarded: bool) -> Expression:
    assert isinstance(call, Call)
    made, buffer = _without(call, 0, STR)
    written = put_text(c, buffer, made)
    if is_discarded:
        return written
    length = c.library_call("strlen", call.place, conversions.read_only_text(written, call.place))
    return conversions.convert(c, length, INT)


def _spread(c: Checker, call: Call, is_discarded: bool) -> Expression:
    return replace(call, arguments=[*call.arguments[:-1], Spread(call.place, call.arguments[-1])])


def _scan(c: Checker, call: Call, is_discarded: bool) -> Expression:
    split = _at(call) + 1
    fields = replace(call, arguments=call.arguments[:split], type=VOID)
    return formats.scanned(
        c, fields, call.arguments[split - 1], call.arguments[split:], is_discarded
    )


def _bytes(c: Checker, call: Call, is_discarded: bool) -> Expression:
    made, buffer = _without(call, -1, BYTES)
    written = c.library_call("__write_bytes", call.place, buffer, made)
    return (
        written if is_discarded else Comma(call.place, [written, integer(1, call.place)], type=INT)
    )


def _pattern(c: Checker, call: Call, is_discarded: bool) -> Expression:
    rows = conversions.convert(c, call.arguments[0], TEXT, is_cast=True)
    call.arguments[0] = c.library_call("__numbers", call.place, rows, integer(8, call.place))
    return call


def _picture(c: Checker, call: Call, is_discarded: bool) -> Expression:
    call.arguments[_at(call)] = c.library_call("__bytes", call.place, call.arguments[_at(call)])
    return call


def _struct(c: Checker, call: Call, is_discarded: bool) -> Expression:
    target = dereferenced(call.arguments[0])
    assert isinstance(target.type, Record)
    return Assign(call.place, target, _without(call, 0, target.type)[0], type=target.type)


def _pair(c: Checker, call: Call, is_discarded: bool) -> Expression:
    *inputs, one, other = call.arguments
    return Unpack(
        call.place, replace(call, arguments=inputs), [dereferenced(one), dereferenced(other)]
    )


def _initgraph(c: Checker, call: Call, is_discarded: bool) -> Expression:
    driver, mode, path = call.arguments
    if isinstance(bare(path), Null):
        path = String(call.place, "", type=STR)
    inputs = [dereferenced(driver), dereferenced(mode), path]
    return Unpack(
        call.place, replace(call, arguments=inputs), [replace(value) for value in inputs[:2]]
    )


def _split(c: Checker, call: Call, is_discarded: bool) -> Expression:
    fraction = c.temporary("fraction", call.place, DOUBLE)
    both = Unpack(
        call.place,
        replace(call, arguments=call.arguments[:1]),
        [fraction, dereferenced(call.arguments[1])],
    )
    return Comma(call.place, [both, replace(fraction)], type=DOUBLE)


def _points(c: Checker, call: Call, is_discarded: bool) -> Expression:
    count, points = call.arguments
    if has_effects(count):
        held = c.temporary("count", call.place, INT)
        rest = _points(c, replace(call, arguments=[replace(held), points]), is_discarded)
        return Comma(call.place, [Assign(call.place, held, count, type=INT), rest])
    variable = variable_of(points)
    is_array = variable and isinstance(variable.type, Array)
    if variable and is_array and count.value is not None and 4 * count.value <= variable.type.size:
        return call
    length = expressions.operate(c, call.place, "*", integer(2, call.place), count)
    return replace(call, arguments=[count, c.library_call("__numbers", call.place, points, length)])


def _palette(c: Checker, call: Call, is_discarded: bool) -> Expression:
    colors = c.library_type("palettetype").find("colors")
    assert isinstance(colors, Field)
    member = Member(call.place, dereferenced(call.arguments[0]), colors, type=colors.type)
    return replace(
        call,
        arguments=[
            c.library_call("__numbers", call.place, decayed(member), integer(16, call.place))
        ],
    )


def _value(c: Checker, call: Call, is_discarded: bool) -> Expression:
    return replace(call, arguments=[dereferenced(call.arguments[0])])


def _time(c: Checker, call: Call, is_discarded: bool) -> Expression:
    now, (pointer,) = replace(call, arguments=[]), call.arguments
    return (
        now
        if isinstance(pointer, Null)
        else expressions.assign(c, call.place, dereferenced(pointer), now)
    )


def _flush(c: Checker, call: Call, is_discarded: bool) -> Expression:
    variable = variable_of(call.arguments[0])
    return (
        call
        if variable and variable.row
        else c.library_call("flush_file", call.place, *call.arguments)
    )


def _random(c: Checker, call: Call, is_discarded: bool) -> Expression:
    return (
        c.library_call("__scaled_random", call.place, *call.arguments) if c.scales_random else call
    )


def _extreme(c: Checker, call: Call, is_discarded: bool) -> Expression:
    types = [value.type for value in call.arguments if isinstance(value.type, Arithmetic)]
    if not len(types) == len(call.arguments) == 2:
        raise SourceError(call.place, f"`{call.function.name}` takes two numbers")
    if any(map(has_effects, call.arguments)):
        c.warn(
            call.place,
            f"Turbo C's `{call.function.name}` worked an argument out twice; this does so once",
        )
    type = common_type(*types)
    return replace(
        call, arguments=[conversions.convert(c, v, type) for v in call.arguments], type=type
    )


def _delay(c: Checker, call: Call, is_discarded: bool) -> Expression:
    written, cut = bare(call.arguments[0]).value, call.arguments[0].value
    if written is not None and int(written) != cut:
        c.warn(call.place, f"`delay` takes 16 bits, so this waits {cut} ms, as it did in Turbo C")
    return call


def _sort(c: Checker, call: Call, is_discarded: bool) -> Expression:
    """A comparison that is declared for pointers to structs must be given the structs."""
    compare = bare(call.arguments[-1])
    type = target_of(compare.type)
    item = (
        target_of(type.parameters[0]) if isinstance(type, Signature) and type.parameters else VOID
    )
    if isinstance(item, Record):
        call.arguments[-1] = c.library_call(
            "__with_structs", call.place, compare, TypeName(call.place, item)
        )
    return call


def _assert(c: Checker, holds: Expression) -> Expression:
    place = holds.place
    text = String(place, f"Assertion failed, line {place.line}", type=STR)
    failure = Comma(place, [c.library_call("puts", place, text), c.library_call("abort", place)])
    return Conditional(place, holds, integer(0, place), failure)


FORMS: dict[str, Callable[[Checker, Call, bool], Expression]] = {
    "text": _text,
    "gets": _gets,
    "cgets": _cgets,
    "print": _print,
    "sprintf": lambda c, call, is_discarded: _into_buffer(c, _print(c, call, False), is_discarded),
    "spread": _spread,
    "vsprintf": lambda c, call, is_discarded: _into_buffer(
        c, _spread(c, call, False), is_discarded
    ),
    "further": lambda c, call, is_discarded: FurtherArguments(call.place, type=call.type),
    "scan": _scan,
    "bytes": _bytes,
    "pattern": _pattern,
    "picture": _picture,
    "struct": _struct,
    "pair": _pair,
    "initgraph": _initgraph,
    "split": _split,
    "points": _points,
    "palette": _palette,
    "value": _value,
    "time": _time,
    "flush": _flush,
    "random": _random,
    "extreme": _extreme,
    "sort": _sort,
    "delay": _delay,
}
