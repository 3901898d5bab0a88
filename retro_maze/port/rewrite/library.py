"""This pass takes C's calls of the library, and gives the calls that Python's library takes.

There an out-parameter is a result. So `itoa(n, buffer, 10)` becomes `strcpy(buffer, itoa(n, 10))`.
Each row of the table names its function's form.
"""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from retro_maze.c.dos_calls import DOS

from ..check import conversions, expressions
from ..check.checker import Checker, decayed, dereferenced, has_effects, integer
from ..datatypes import (
    ANY_POINTER,
    DOUBLE,
    INT,
    TEXT,
    VOID,
    Array,
    Pointer,
    Signature,
    is_text,
    target_of,
)
from ..diagnostics import SourceError
from ..library.traits import Form
from ..symbols import Field, Function, Record
from ..tree import (
    Assign,
    Call,
    Comma,
    Conditional,
    Construct,
    Convert,
    Expression,
    Extract,
    FurtherArguments,
    Index,
    Insert,
    Member,
    Null,
    Spread,
    String,
    TypeName,
    Unpack,
    bare,
    callee_of,
    discarded_in,
    transform,
    variable_of,
)
from . import formats, streams
from .texts import STR, put_text, read_only

BYTES = Pointer(VOID, is_read_only=True)

# Each takes the call, and whether its value is thrown away.
Forms = dict[Form | None, Callable[[Checker, Call, bool], Expression]]


def adapt_calls(c: Checker, scales_random: bool) -> None:
    forms = FORMS | ({Form.RANDOM: _scaled_random} if scales_random else {})
    for function, root in c.program.roots():
        c.function, c.is_cpp = function, function.is_cpp if function else c.is_cpp
        transform(root, partial(_adapted, c, forms, discarded_in(root)))


def _adapted(c: Checker, forms: Forms, discarded: set[Expression], node: Expression) -> Expression:
    try:
        match node:
            case Insert():
                return streams.inserted(c, node)
            case Extract():
                return streams.extracted(c, node)
            case Index(pointer=Call() as call) if _fills_in(call):
                return streams.got(c, call)
            case Assign() if (name := variable_of(node.target)) and name.row:
                is_setting = name.row.form is Form.SETTING
                return (
                    c.library_call(name.row.python_name, node.place, node.source)
                    if is_setting
                    else node
                )
            case Call() | Construct() if (function := callee_of(node)) and function.row:
                if len(node.arguments) <= len(function.parameters) or function.type.is_variadic:
                    _mark_pointers(function, node.arguments)  # and is no container's method
                form = forms.get(function.row.form)
                return form(c, node, node in discarded) if form and isinstance(node, Call) else node
    except SourceError as error:
        c.diagnostics.report(error)
    return node


def _fills_in(call: Call) -> bool:
    row = call.function.row
    return bool(row and call.arguments and row.form in (Form.GET, Form.GETLINE))


def _mark_pointers(function: Function, values: list[Expression]) -> None:
    for index, type in enumerate(function.type.parameters[: len(values)]):
        value = values[index]
        if isinstance(type, Pointer) and type.is_read_only and is_text(type):
            values[index] = read_only(value)
        elif (
            type == ANY_POINTER
            and isinstance(value, Convert)
            and isinstance(value.operand.type, Pointer)
        ):
            values[index] = value.operand  # the library takes any address, or a struct itself


def _at(call: Call) -> int:
    assert call.function.row
    return call.function.row.at


def _without(call: Call, index: int, type: Pointer | Record) -> tuple[Call, Expression]:
    """The call less one argument, for it now gives that as its result; and the argument."""
    arguments = list(call.arguments)
    taken = arguments.pop(index)
    return replace(call, arguments=arguments, type=type), taken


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
    counted = c.library_call("strlen", place, read_only(typed))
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
    length = c.library_call("strlen", call.place, read_only(written))
    return conversions.convert(c, length, INT)


def _print_at_most(c: Checker, call: Call, is_discarded: bool) -> Expression:
    buffer, size, *rest = call.arguments
    printed = _print(c, c.library_call("sprintf", call.place, buffer, *rest), False)
    assert isinstance(printed, Call)
    made = c.library_call("__shortened", call.place, _without(printed, 0, STR)[0], size)
    written = put_text(c, buffer, made)
    return written if is_discarded else c.library_call("strlen", call.place, read_only(written))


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
        held = c.temporary("count", call.place, count.type)
        rest = _points(c, replace(call, arguments=[replace(held), points]), is_discarded)
        return Comma(call.place, [Assign(call.place, held, count, type=INT), rest])
    variable = variable_of(points)
    is_array = variable and isinstance(variable.type, Array)
    if (
        variable
        and is_array
        and count.value is not None
        and 2 * c.compiler.int.size * count.value <= variable.type.size
    ):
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


def _interrupt(c: Checker, call: Call, is_discarded: bool) -> Expression:
    """The library's own `int86` knows nothing of DOS."""
    is_of_bios = call.arguments[0].value not in (None, DOS)
    return call if is_of_bios else c.library_call("int86x", call.place, *call.arguments)


def _scaled_random(c: Checker, call: Call, is_discarded: bool) -> Expression:
    return c.library_call("__scaled_random", call.place, *call.arguments)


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


def _assert(c: Checker, call: Call, is_discarded: bool) -> Expression:
    (holds,), place = call.arguments, call.place
    text = String(place, f"Assertion failed, line {place.line}", type=STR)
    failure = Comma(place, [c.library_call("puts", place, text), c.library_call("abort", place)])
    return Conditional(place, holds, integer(0, place), failure)


FORMS: Forms = {
    Form.ASSERT: _assert,
    Form.TEXT: _text,
    Form.GETS: _gets,
    Form.CGETS: _cgets,
    Form.PRINT: _print,
    Form.SPRINTF: lambda c, call, is_discarded: _into_buffer(
        c, _print(c, call, False), is_discarded
    ),
    Form.SNPRINTF: _print_at_most,
    Form.SPREAD: _spread,
    Form.VSPRINTF: lambda c, call, is_discarded: _into_buffer(
        c, _spread(c, call, False), is_discarded
    ),
    Form.FURTHER: lambda c, call, is_discarded: FurtherArguments(call.place, type=call.type),
    Form.SCAN: _scan,
    Form.BYTES: _bytes,
    Form.PATTERN: _pattern,
    Form.PICTURE: _picture,
    Form.STRUCT: _struct,
    Form.PAIR: _pair,
    Form.INITGRAPH: _initgraph,
    Form.INTERRUPT: _interrupt,
    Form.SPLIT: _split,
    Form.POINTS: _points,
    Form.PALETTE: _palette,
    Form.VALUE: _value,
    Form.TIME: _time,
    Form.FLUSH: _flush,
    Form.SORT: _sort,
}
