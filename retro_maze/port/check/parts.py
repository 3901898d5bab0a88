"""Turbo C let a cast to a smaller integer be assigned to, which changes only that part.

That is how `FP_OFF(p) = 0` and `FP_SEG(p) = 0xA000` worked.
"""

from typing import NamedTuple

from ..datatypes import UNSIGNED_LONG, Integer, Pointer
from ..diagnostics import Place, SourceError
from ..tree import Assign, Binary, Comma, Convert, Expression, Number, bare, cloned
from . import conversions, expressions
from .checker import Checker, has_effects, integer, is_lvalue


class Part(NamedTuple):
    cast: Convert
    whole: Expression
    lowest_bit: int


def part_named_by(target: Expression) -> Part | None:
    if not (isinstance(target, Convert) and isinstance(target.type, Integer)):
        return None
    whole, lowest_bit = bare(target), 0
    if isinstance(whole, Binary) and whole.operator == ">>" and whole.right.value == 16:
        whole, lowest_bit = bare(whole.left), 16
    kinds = Pointer if lowest_bit else Integer | Pointer
    is_larger = isinstance(whole.type, kinds) and whole.type.size > target.type.size
    return Part(target, whole, lowest_bit) if is_larger and is_lvalue(whole) else None


def assign(c: Checker, place: Place, part: Part, source: Expression, sign: str) -> Comma:
    """The whole is stored, and then the part is read."""
    if has_effects(part.whole):
        raise SourceError(place, "put this address into a variable first")

    def widened(value: Expression) -> Expression:
        return conversions.convert(c, value, UNSIGNED_LONG, is_cast=True)

    def by(value: Expression, sign: str, bits: int) -> Expression:
        number = Number(place, hex(bits), type=UNSIGNED_LONG, value=bits)
        return expressions.operate(c, place, sign, value, number)

    if sign:
        source = expressions.operate(c, place, sign, cloned(part.cast), source)
    mask = (1 << 8 * part.cast.type.size) - 1
    given = by(widened(conversions.convert(c, source, part.cast.type)), "&", mask)
    given = by(given, "<<", part.lowest_bit) if part.lowest_bit else given
    kept = by(widened(cloned(part.whole)), "&", UNSIGNED_LONG.highest ^ mask << part.lowest_bit)
    merged, type = expressions.operate(c, place, "|", kept, given), part.whole.type
    done = Assign(place, part.whole, conversions.convert(c, merged, type, is_cast=True), type=type)
    return Comma(place, [done, cloned(part.cast)], type=part.cast.type)


def with_value_before(c: Checker, step: Expression, sign: str) -> Comma:
    """`FP_OFF(p)++` gives what the part held, which is one step back."""
    assert isinstance(step, Comma)
    (done, value), back = step.operands, "-" if sign == "++" else "+"
    before = expressions.operate(c, step.place, back, value, integer(1, step.place))
    return Comma(step.place, [done, conversions.convert(c, before, step.type)], type=step.type)
