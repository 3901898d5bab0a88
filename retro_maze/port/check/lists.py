"""Values in braces, and the loop over a range. What they mean depends on the types."""

from dataclasses import replace

from ..datatypes import (
    AUTO,
    LIST,
    STRING,
    TEXT,
    VOID,
    Array,
    Pointer,
    Type,
    by_value,
    is_reference,
    target_of,
)
from ..diagnostics import SourceError
from ..symbols import CONSTRUCTOR, Container, Record, Variable, is_pair
from ..syntax import Checked, List
from ..tree import Braces, Collect, Expression, Member, NextItem, String, variable_of
from . import calls, conversions, objects, standard
from .checker import Checker, decayed, dereferenced, integer


def fits(value: Expression, type: Type) -> bool:
    assert isinstance(value, List)
    items = value.items
    if isinstance(type, Container | Array):
        return all(conversions.rank(each, type.item) is not None for each in items) or (
            len(items) == 1 and items[0].type is type
        )
    if isinstance(type, Record) and type.is_aggregate:
        pairs = zip(items, type.named_fields(), strict=False)
        are_alike = all(
            isinstance(f.type, Array) or conversions.rank(i, f.type) is not None for i, f in pairs
        )
        return len(items) <= len(type.named_fields()) and are_alike
    if isinstance(type, Record):
        return any(calls.ranks(each, items) is not None for each in type.own(CONSTRUCTOR))
    return not items or (len(items) == 1 and conversions.rank(items[0], type) is not None)


def received(c: Checker, value: Expression, type: Type) -> Expression:
    assert isinstance(value, List)
    place, items = value.place, value.items
    if len(items) == 1 and items[0].type is type and isinstance(type, Record):
        return objects.initialized(c, items[0], type)
    if isinstance(type, Container):
        return Collect(place, [_part(c, each, type.item) for each in items], type=type)
    if isinstance(type, Record) and not type.is_aggregate:
        return objects.construct(c, place, type, items)
    if isinstance(type, Record | Array):
        parts = (
            [f.type for f in type.named_fields()]
            if isinstance(type, Record)
            else [type.item] * (type.length or len(items))
        )
        if len(items) > len(parts):
            raise SourceError(place, f"there are too many values for `{type}`")
        return Braces(
            place, [_part(c, *pair) for pair in zip(items, parts, strict=False)], type=type
        )
    if len(items) > 1:
        raise SourceError(place, f"there are too many values for `{type}`")
    zero = String(place, "", type=TEXT) if type == STRING else integer(0, place)
    return conversions.convert(c, items[0] if items else zero, type)


def _part(c: Checker, value: Expression, type: Type) -> Expression:
    made = objects.initial_value(c, value.place, Checked(value.place, value), type)
    assert made
    return made


def as_other_pair(c: Checker, value: Expression, type: Type) -> List | None:
    """One pair becomes another member by member."""
    if not (is_pair(value.type) and is_pair(type) and isinstance(value.type, Record)):
        return None
    fields = value.type.named_fields()
    members: list[Expression] = [Member(value.place, value, f, type=f.type) for f in fields]
    return List(value.place, value.items if isinstance(value, Braces) else members, type=LIST)


def deduce(variable: Variable, value: Expression) -> None:
    """Gives `auto` its type."""
    if value.type == LIST:
        raise SourceError(value.place, "`auto` cannot tell what these braces are: name the type")
    if isinstance(variable.type, Pointer) and variable.type.is_reference:
        variable.type = by_value(replace(variable.type, target=value.type))
    else:
        variable.type = decayed(value).type


def is_deduced(type: Type) -> bool:
    return AUTO in (type, target_of(type))


def items_of(c: Checker, sequence: Expression, variable: Variable) -> tuple[Expression, Expression]:
    """What Python loops over, and the item of one turn."""
    place = sequence.place
    if isinstance(sequence, List) and sequence.items:
        vector = c.templates["vector"].instance((decayed(sequence.items[0]).type,), place)
        sequence = received(c, sequence, vector)
    late = variable_of(sequence)
    is_array = isinstance(sequence.type, Array) or bool(late and late.is_sized_late)
    if not (is_array or standard.is_standard(sequence.type)):
        raise SourceError(place, f"a loop cannot run over `{sequence.type}`")
    item = target_of(decayed(sequence).type) if is_array else standard.item_of(sequence.type)
    if is_deduced(variable.type):
        deduce(variable, Expression(place, type=item))
    variable.type = by_value(variable.type)
    is_keyed = isinstance(sequence.type, Container) and sequence.type.name == "set"
    if is_keyed and is_reference(variable.type) and not isinstance(item, Record):
        variable.type = target_of(variable.type)  # a key cannot be changed
    is_pointed_to = is_reference(variable.type) and not isinstance(item, Record)
    name = "__addresses" if is_pointed_to else "__each"
    items = (
        standard.function(c, place, name, [sequence])
        if is_array
        else standard.method(c, place, sequence, name, [])
    )
    each = NextItem(place, type=Pointer(item) if is_pointed_to else item)
    return replace(items, type=VOID), dereferenced(each) if is_pointed_to else each
