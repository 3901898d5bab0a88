"""This checks `<<` and `>>` on streams, and calls of the streams' functions."""

from dataclasses import replace

from ..datatypes import (
    STRING,
    Arithmetic,
    Pointer,
    Signature,
    StdString,
    is_reference,
    is_text,
    target_of,
)
from ..diagnostics import Place, SourceError
from ..symbols import Function
from ..tree import (
    Assign,
    Call,
    Comma,
    Expression,
    Extract,
    IndirectCall,
    Insert,
    Name,
    Unsupported,
)
from . import calls, conversions
from .checker import Checker, address_of, decayed, dereferenced, has_effects, integer, is_lvalue

CONSOLE_CALLS = "clreol", "delline", "insline", "highvideo", "lowvideo", "normvideo"


def shift(
    c: Checker, place: Place, sign: str, stream: Expression, operand: Expression
) -> Expression:
    """The library's operators match a number or a text exactly, so only as good a one can win."""
    if _is_call_of_conio(operand):
        operand = c.library_call("__on_console", operand.place, decayed(operand))
    is_manipulator = c.is_a(operand.type, "Manipulator")
    is_known = is_manipulator or isinstance(operand.type, Arithmetic) or is_text(operand.type)
    is_known |= operand.type == STRING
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
    if not (is_manipulator or isinstance(operand.type, Arithmetic | Pointer | StdString)):
        raise SourceError(place, f"there is no `{sign}` for {conversions.described(operand.type)}")
    if sign == ">>" and not is_manipulator:
        return _extract(stream, operand)
    if isinstance(stream, Insert):
        stream.items.append(operand)
        return stream
    return Insert(place, stream, [operand], type=stream.type)


def _is_call_of_conio(operand: Expression) -> bool:
    """constrea.h has manipulators of these same names."""
    symbol = operand.symbol if isinstance(operand, Name) else None
    return isinstance(symbol, Function) and bool(symbol.row) and symbol.name in CONSOLE_CALLS


def compared(c: Checker, place: Place, stream: Expression, pointer: Expression) -> Expression:
    """`cout << n < "text"`, where a `<` was left out. A stream then stands for its address."""
    c.warn(place, "this compares the stream's address with another; did you mean `<<` or `>>`?")
    return Comma(place, [stream, pointer, integer(0, place)], type=c.compiler.truth)


def _extract(stream: Expression, target: Expression) -> Expression:
    is_place = is_lvalue(target) or isinstance(target, Unsupported)
    if not (is_text(target.type) or (isinstance(target.type, Arithmetic | StdString) and is_place)):
        what = conversions.described(target.type)
        raise SourceError(target.place, f"`>>` needs a variable to read into, not {what}")
    return Extract(target.place, stream, target, type=stream.type)


def method(
    c: Checker, place: Place, stream: Expression, function: Function, arguments: list[Expression]
) -> Expression:
    """One that gives its stream back keeps that stream's own type."""
    if function.name == "tie":  # no output is held back
        return stream
    values, is_chained = (
        calls.passed(c, place, function, arguments),
        is_reference(function.type.result),
    )
    type = Pointer(stream.type) if is_chained else function.type.result
    call = Call(place, function, values, address_of(stream), type=type)
    return dereferenced(call) if is_chained else call


def split(c: Checker, stream: Expression) -> tuple[list[Expression], Expression]:
    """The steps of a chain so far, and its stream in a form that can be named again."""
    if isinstance(stream, Comma):
        return stream.operands[:-1], stream.operands[-1]
    if isinstance(stream, Insert):
        steps, first = split(c, stream.stream)
        return [*steps, replace(stream, stream=first)], first
    if not has_effects(stream):
        return [], stream
    held = c.temporary("stream", stream.place, Pointer(stream.type))
    first = Assign(stream.place, held, address_of(stream), type=held.type)
    return [first], dereferenced(replace(held))
