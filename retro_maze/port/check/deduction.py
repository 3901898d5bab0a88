"""This takes the arguments of a call, and gives the instance of each template that fits them."""

from ..datatypes import Array, Placeholder, Pointer, Signature, is_reference, target_of
from ..symbols import Function, FunctionTemplate, Overloads, Record
from ..tree import Expression
from . import calls, conversions, objects
from .checker import Checker, decayed

Bindings = dict[str, object]


def candidates(
    c: Checker, symbol: Overloads, arguments: list[Expression], given: tuple[object, ...] = ()
) -> list[Function]:
    """The plain functions, and the instances unless one of those fits exactly."""
    plain = [] if given else symbol.functions
    if not symbol.templates:
        return plain
    if any(calls.ranks(f, arguments) == [conversions.Rank.EXACT] * len(arguments) for f in plain):
        return plain
    fitting = [
        (template, found)
        for template in symbol.templates
        if (found := _deduced(template, arguments, given)) is not None
    ]
    if not fitting:
        return plain
    template, found = min(fitting, key=lambda pair: _generality(pair[0]))
    instance = template.instance(found)
    objects.complete_records(c)
    return [*plain, instance]


def _generality(template: FunctionTemplate) -> int:
    """`T *` is preferred to `T`."""
    types = template.signature.parameters
    inner = (
        type.target if is_reference(type) and isinstance(type, Pointer) else type for type in types
    )
    return sum(isinstance(type, Placeholder) and not type.arguments for type in inner)


def _deduced(
    template: FunctionTemplate, arguments: list[Expression], given: tuple[object, ...]
) -> tuple[object, ...] | None:
    types, found = template.signature.parameters, Bindings()
    for type, argument in zip(types, arguments, strict=False):
        is_bound = isinstance(type, Pointer) and type.is_reference
        pair = (target_of(type), argument.type) if is_bound else (type, decayed(argument).type)
        if not match(*pair, found) and not given:
            return None
    found |= dict(zip(template.parameters, given, strict=False))
    is_whole = len(arguments) <= len(types) and all(name in found for name in template.parameters)
    return tuple(found[name] for name in template.parameters) if is_whole else None


def match(pattern: object, actual: object, found: Bindings) -> bool:
    """A part with no placeholder always matches, for it may yet be converted."""
    match pattern, actual:
        case Placeholder(arguments=()) as named, _:
            return found.setdefault(named.name, actual) == actual
        case Placeholder() as named, Record() as record:
            alike = [each for each in record.lineage() if each.name == named.name]
            pairs = zip(named.arguments, alike[0].arguments, strict=False) if alike else ()
            return bool(alike) and all(match(*pair, found) for pair in pairs)
        case Pointer() as one, Pointer() as other:
            return match(one.target, other.target, found)
        case Array() as row, Array() as other_row:
            return match(row.item, other_row.item, found)
        case Signature() as wanted, Signature() as given:
            sides = ((each.result, *each.parameters) for each in (wanted, given))
            return all(match(one, other, found) for one, other in zip(*sides, strict=False))
    return not isinstance(pattern, Placeholder)
