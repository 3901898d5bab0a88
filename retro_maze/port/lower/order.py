"""The order of evaluation. Where Turbo C's visibly differs from Python's, a temporary helps."""

from collections.abc import Callable, Sequence

from ..analyse.effects import Effect
from ..python import tree as py
from ..symbols import Function
from ..tree import (
    Assign,
    Call,
    Construct,
    Current,
    Expression,
    Index,
    IndirectCall,
    Insert,
    Member,
    Name,
    Temporary,
    Unpack,
    bare,
    variable_of,
)
from .lowering import Lowering
from .names import spelt

Operand = tuple[Expression, Callable[[], py.Expression]]


def may_change(node: Expression) -> bool:
    return any(
        isinstance(each, Assign | Unpack | Call | IndirectCall | Construct | Insert)
        for each in node.walk()
    )


def effect_of(low: Lowering, node: Expression) -> Effect:
    return low.effects.of(low.current[-1][0] if isinstance(bare(node), Current) else node)


def hint(node: Expression) -> str:
    """A name for a temporary that holds it."""
    node = bare(node.made if isinstance(node, Temporary) else node)
    match node:
        case Call(function=Function(name=name, row=row)):
            word = (row and row.word) or name.strip("_").removeprefix("get").strip("_")
            return (
                spelt(f"{word}_result" if word == name else word)
                if word.isidentifier()
                else "result"
            )
        case Assign():
            return f"new_{hint(node.target).removeprefix('old_')}"
        case Member():
            return spelt(node.field.name)
        case Name():
            return spelt(f"old_{node.symbol.name}")
        case Index():
            array = variable_of(node.pointer)
            return spelt(f"{array.name}_item") if array else "item"
        case Construct():
            return spelt(f"new_{node.type}".lower())
    named = (
        each.symbol.name for each in node.walk() if isinstance(each, Name) and variable_of(each)
    )
    return spelt(f"{next(named, 'computed')}_value")


def in_order(
    low: Lowering,
    operands: Sequence[Operand],
    is_reversed: bool = False,
    hints: Sequence[str] = (),
    between: Effect | None = None,
) -> list[py.Expression]:
    """Python takes them from left to right, with `between` happening after each.

    An operand is held in a temporary if it clashes with one that C takes later and Python earlier.
    """
    if len(operands) < 2 or not any(may_change(node) for node, _ in operands):
        return [lower() for _, lower in operands]
    places = list(range(len(operands)))[:: -1 if is_reversed else 1]
    lowered = {}
    for place in places:
        with low.apart() as before:
            lowered[place] = operands[place][1](), before
    held, later, early = set(), Effect(), Effect()  # early: all that Python would do too soon
    for place in reversed(places):
        own = effect_of(low, operands[place][0])
        is_disturbed = (
            between is not None and place > 1 and not own.writes.isdisjoint(between.writes)
        )
        if is_disturbed or own.clashes(later if is_reversed else early):
            held.add(place)
        for total in [later, early] if place in held or lowered[place][1] else [later]:
            total.reads |= own.reads
            total.writes |= own.writes
    values = {}
    for place in places:
        values[place], before = lowered[place]
        low.statements += before
        if place in held:
            name = hints[place] if place < len(hints) and hints[place] else hint(operands[place][0])
            values[place] = low.held(values[place], name)
    return [values[place] for place in range(len(operands))]
