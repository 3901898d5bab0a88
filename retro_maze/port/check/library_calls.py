"""A call of the library is checked against the prototype in its row."""

from math import prod

from ..datatypes import Arithmetic, Real
from ..diagnostics import Place, SourceError
from ..library.table import ADVICE
from ..library.traits import Form, Trait
from ..symbols import Function
from ..tree import Call, Expression, Null, bare
from . import calls, conversions, expressions
from .checker import Checker, has_effects

SEGMENT, DOS_MEMORY = 64 * 1024, 640 * 1024


def library_call(
    c: Checker, place: Place, function: Function, arguments: list[Expression], is_strict: bool
) -> Expression:
    row = function.row
    assert row
    if row.form is Form.INITGRAPH and len(arguments) == 2:
        raise SourceError(place, f"`initgraph` with a width and a height {ADVICE['easyx']}")
    if row.lacks:
        c.diagnostics.foreign_calls += row.lacks in (ADVICE["turbo"], ADVICE["mingw"])
        return c.unsupported(place, f"`{row.name}` {row.lacks}")
    if row.form is Form.SIZED:
        is_sized = len(arguments) > 2 and isinstance(arguments[1].type, Arithmetic)
        plain = c.library.function(row.name.removesuffix("_s"))
        return library_call(c, place, plain, arguments[:1] + arguments[1 + is_sized :], is_strict)
    if Trait.ABSENT in row.traits:
        c.warn(place, f"`{row.name}` is a part of Windows that is not here, so it does nothing")
    if row.form is Form.ASSERT and len(arguments) == 1:
        return Call(place, function, [conversions.condition(c, arguments[0])])
    if not is_strict:
        arguments = calls.as_if_prototyped(c, place, function, arguments)
        if isinstance(function.type.result, Real):
            cause = f"without {row.header}.h, Turbo C took the result of `{row.name}` for an int"
            c.warn(place, f"{cause}; now it is right")
    call = Call(
        place, function, calls.passed(c, place, function, arguments), type=function.type.result
    )
    if row.form is Form.DELAY:
        _warn_of_long_delay(c, call)
    if Trait.ALLOCATES in row.traits and c.compiler.is_of_the_period and _always_fails(call):
        c.warn(place, f"`{row.name}` gives a null pointer for this size, as it did in Turbo C")
        return Null(place, type=call.type)
    if function in c.library.bodies:
        return _written_out(c, call)
    return _extreme(c, call) if row.form is Form.EXTREME else call


def _always_fails(call: Call) -> bool:
    """A size of 0, which is also what `malloc` makes of 65536, or more than DOS could give."""
    sizes = [argument.value for argument in call.arguments]
    known = [size for size in sizes if size is not None]
    is_far = call.arguments[0].type.size > 2
    return known == sizes and not 0 < prod(known) < (DOS_MEMORY if is_far else SEGMENT)


def _written_out(c: Checker, call: Call) -> Expression:
    """The row gives an expression that does the same."""
    function = call.function
    outer, c.substitutes = (
        c.substitutes,
        dict(zip(function.parameters, call.arguments, strict=True)),
    )
    try:
        body = expressions.expression(c, c.library.bodies[function])
    finally:
        c.substitutes = outer
    return conversions.convert(c, body, call.type, is_cast=True)


def _extreme(c: Checker, call: Call) -> Expression:
    """`min` and `max` were macros, so their type is that of their arguments."""
    name = call.function.name
    types = [value.type for value in call.arguments if isinstance(value.type, Arithmetic)]
    if not len(types) == len(call.arguments) == 2:
        raise SourceError(call.place, f"`{name}` takes two numbers")
    if any(map(has_effects, call.arguments)):
        c.warn(call.place, f"Turbo C's `{name}` worked an argument out twice; this does so once")
    call.type = c.compiler.common_type(*types)
    call.arguments = [conversions.convert(c, value, call.type) for value in call.arguments]
    return call


def _warn_of_long_delay(c: Checker, call: Call) -> None:
    written, cut = bare(call.arguments[0]).value, call.arguments[0].value
    if written is not None and int(written) != cut:
        c.warn(call.place, f"`delay` takes 16 bits, so this waits {cut} ms, as it did in Turbo C")
