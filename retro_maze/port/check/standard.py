"""Calls of the library's templates. standard.txt has their rows."""

from dataclasses import replace

from ..datatypes import (
    BOOL,
    CHAR,
    LIST,
    STRING,
    Arithmetic,
    Array,
    Integer,
    Iterator,
    Pointer,
    Signature,
    Type,
    is_reference,
    target_of,
)
from ..diagnostics import Place, SourceError, suggestion
from ..library.containers import ORDERS, is_plain_value
from ..library.table import Row, standard_rows
from ..library.traits import Form, Trait
from ..symbols import Container, Function, Record
from ..syntax import Identifier, Invocation, List, Selection
from ..tree import (
    Binary,
    Braces,
    Call,
    Comma,
    Decay,
    Expression,
    Item,
    Name,
    String,
    Unary,
    Unpack,
    cloned,
)
from . import calls, conversions, expressions, lists, objects, streams
from .checker import Checker, address_of, decayed, has_effects, integer, is_lvalue
from .folding import COMPARISONS

EMPLACED = {"emplace_back": "push_back", "emplace_front": "push_front"}
ALIASES = {"cbegin": "begin", "cend": "end"}
WHOLE_RANGES = {("begin", "end"): "", ("rbegin", "rend"): "_backward"}


def is_standard(type: Type) -> bool:
    return type == STRING or isinstance(type, Container)


def _owner(type: Type) -> str:
    return type.name if isinstance(type, Container) else "string"


def item_of(type: Type) -> Type:
    return type.item if isinstance(type, Container | Iterator | Array) else CHAR


def method(
    c: Checker, place: Place, owner: Expression, name: str, arguments: list[Expression]
) -> Expression:
    type, name = owner.type, ALIASES.get(name, name)
    if name.startswith("emplace") and isinstance(type, Container):
        name = EMPLACED.get(name, "insert" if type.name in ("set", "map") else "push")
        arguments = [expressions.constructed(c, place, type.item, arguments)]
    if not (rows := c.library.standard(_owner(type), name)):
        known = [each for owner_name, each in standard_rows() if owner_name == _owner(type)]
        near = suggestion(name, known) or ": the manual lists what it has"
        raise SourceError(place, f"`{type}` has no `{name}` here{near}")
    order = type.arguments[2:] if isinstance(type, Container) else ()
    if order and Trait.ORDERS in rows[0].traits and isinstance(order[0], Type):
        arguments = [*arguments, ordering(c, place, order[0])]
    function, values = _resolved(c, place, rows, _bindings_of(type), arguments)
    assert function.row
    traits, result = function.row.traits, function.type.result
    if Trait.ITEM in traits:
        key = values[0] if values else integer(function.row.at, place)
        return Item(place, owner, key, Trait.CHECKS in traits, type=target_of(result))
    if Trait.REBINDS in traits:
        old = expressions.old_value(owner)
        return expressions.assign(
            c, place, owner, Call(place, function, [old, *values], type=STRING)
        )
    own = owner if type == STRING and Trait.POINTS not in traits else _address(place, owner)
    call = Call(place, function, [own, *values], type=result)
    return as_pointer(call, item_of(type)) if Trait.DECAYS in traits else call


def _address(place: Place, owner: Expression) -> Expression:
    if not (is_lvalue(owner) or isinstance(owner.type, Record)):
        raise SourceError(place, "put this string into a variable first")
    return address_of(owner)


def _bindings_of(type: Type) -> dict[str, Type]:
    item = item_of(type)
    own = {"K": type.key, "V": type.value} if isinstance(type, Container) else {}
    return {"Self": type, "T": item, "I": Iterator(item), **own}


def constructed(c: Checker, place: Place, type: Type, arguments: list[Expression]) -> Expression:
    if type == STRING and len(arguments) == 1:
        return conversions.convert(c, arguments[0], type)
    if isinstance(type, Container) and type.name in ORDERS:
        return ordering(c, place, type)
    if not arguments or (len(arguments) == 1 and arguments[0].type == LIST):
        return lists.received(c, arguments[0] if arguments else List(place, []), type)
    if not (rows := c.library.standard(_owner(type), "constructor")):
        raise SourceError(place, f"`{type}` has no constructor that takes these here")
    function, values = _resolved(c, place, rows, _bindings_of(type), arguments)
    return Call(place, function, values, type=type)


def on_whole_container(c: Checker, name: str, node: Invocation) -> Expression | None:
    """`sort(v.begin(), v.end())`, where the container has a row for that."""
    ends = [_end_of(argument) for argument in node.arguments[:2]]
    if len(ends) < 2 or not (ends[0] and ends[1]) or not _is_same(ends[0].operand, ends[1].operand):
        return None
    way = WHOLE_RANGES.get((ends[0].name, ends[1].name))
    owner, own = (
        expressions.expression(c, ends[0].operand),
        f"__{name.removeprefix('stable_')}{way}",
    )
    rows = c.library.standard(_owner(owner.type), own) if is_standard(owner.type) else []
    if not any(
        row.declaration.count(",") + ("()" not in row.declaration) == len(node.arguments) - 2
        for row in rows
    ):
        return None
    return method(
        c, node.place, owner, own, [expressions.expression(c, a) for a in node.arguments[2:]]
    )


def membership(c: Checker, node: Binary) -> Expression | None:
    """`m.find(key) != m.end()`"""
    found, end = node.left, _end_of(node.right)
    if not (
        node.operator in ("==", "!=")
        and end
        and end.name == "end"
        and isinstance(found, Invocation)
    ):
        return None
    callee = found.callee
    if not (
        isinstance(callee, Selection)
        and callee.name == "find"
        and _is_same(callee.operand, end.operand)
    ):
        return None
    owner = expressions.expression(c, end.operand)
    if not isinstance(owner.type, Container):
        return None
    has = method(
        c, node.place, owner, "__has", [expressions.expression(c, a) for a in found.arguments]
    )
    return has if node.operator == "!=" else Unary(node.place, "!", has, type=BOOL)


def _end_of(node: Expression) -> Selection | None:
    callee = node.callee if isinstance(node, Invocation) and not node.arguments else None
    return callee if isinstance(callee, Selection) and not callee.is_arrow else None


def _is_same(one: Expression, other: Expression) -> bool:
    if isinstance(one, Selection) and isinstance(other, Selection):
        return one.name == other.name and _is_same(one.operand, other.operand)
    return (
        isinstance(one, Identifier) and isinstance(other, Identifier) and one.symbol is other.symbol
    )


def function(
    c: Checker, place: Place, name: str, arguments: list[Expression], given: tuple[object, ...] = ()
) -> Expression:
    rows = c.library.standard("std", name)
    if not arguments:
        raise SourceError(place, f"too few arguments for `{name}`")
    if rows[0].form is Form.BRACES:
        types = given or tuple(_kept_type(each) for each in arguments)
        return lists.received(c, List(place, arguments), c.pair_of(types, place))
    if rows[0].form is Form.LINE:
        return _getline(c, place, arguments)
    if rows[0].form is Form.SWAP and (swapped := _swapped(place, arguments)):
        return swapped
    first = (
        arguments[0].items[0]
        if isinstance(arguments[0], List) and arguments[0].items
        else arguments[0]
    )
    bindings = {"T": given[0] if given and isinstance(given[0], Type) else first.type}
    if "(I " in rows[0].declaration and isinstance(
        ranged := decayed(first).type, Pointer | Iterator
    ):
        item = ranged.target if isinstance(ranged, Pointer) else ranged.item
        bindings = {"T": item, "I": Iterator(item)}
    elif Trait.KEEPS in rows[0].traits and not given:
        numbers = [each.type for each in arguments if isinstance(each.type, Arithmetic)]
        is_one_type = len(set(numbers)) == 1 and len(arguments) > 1
        bindings["T"] = (
            c.compiler.common_type(*numbers) if numbers and not is_one_type else bindings["T"]
        )
    chosen, values = _resolved(c, place, rows, bindings, arguments)
    call = Call(place, chosen, values, type=chosen.type.result)
    is_of_array = isinstance(call.type, Iterator) and not isinstance(first.type, Iterator)
    return as_pointer(call, bindings["T"]) if is_of_array else call


def _kept_type(value: Expression) -> Type:
    """A literal in a pair is bound to end up as a string."""
    return STRING if isinstance(value, String) else decayed(value).type


def as_pointer(iterator: Expression, item: Type) -> Expression:
    """Both are addresses in Python, but a pointer to a struct may be taken for the struct."""
    return Decay(iterator.place, replace(iterator, type=Array(item, None)), type=Pointer(item))


def _resolved(
    c: Checker,
    place: Place,
    rows: list[Row],
    bindings: dict[str, Type],
    arguments: list[Expression],
) -> tuple[Function, list[Expression]]:
    item, last = bindings["T"], decayed(arguments[-1]).type if arguments else None
    has_function = last is not None and isinstance(target_of(last), Signature)
    if Trait.ORDERS in rows[0].traits and not (has_function or is_plain_value(item)):
        arguments = [*arguments, _own_operator(c, place, "<", item)]
        last, has_function = arguments[-1].type, True
    if Trait.EQUATES in rows[0].traits and not is_plain_value(item):
        raise SourceError(
            place, f"`{rows[0].name}` takes numbers, strings and pairs here, not `{item}`"
        )
    if last is not None:
        bindings = bindings | {"F" if has_function else "U": last}
        if isinstance(last, Pointer | Iterator) and not has_function:
            bindings["R"] = Iterator(last.target if isinstance(last, Pointer) else last.item)
    if has_function and last:
        _check_test(place, target_of(last), item)
    if not (candidates := [f for row in rows if (f := c.library.instance(row, bindings))]):
        raise SourceError(place, f"`{rows[0].name}` does not take these arguments")
    chosen = calls.best(place, candidates, arguments)
    values = calls.passed(c, place, chosen, arguments)
    for index, type in enumerate(chosen.type.parameters[: len(values)]):
        if isinstance(type, Record):
            values[index] = objects.initialized(c, values[index], type)
    return chosen, values


def _check_test(place: Place, signature: Type, item: Type) -> None:
    """It is given the items themselves, with no conversion."""
    assert isinstance(signature, Signature)
    for type in signature.parameters:
        taken = target_of(type) if is_reference(type) and isinstance(item, Record) else type
        if not (
            conversions.derives(item, taken)
            or (isinstance(item, Integer) and isinstance(taken, Integer))
        ):
            raise SourceError(place, f"here this function must take `{item}`, not `{type}`")


def ordering(c: Checker, place: Place, order: Type) -> Expression:
    """`greater<int>()`, as a function."""
    if not (isinstance(order, Container) and order.name in ORDERS):
        raise SourceError(place, "only `less` and `greater` can order it here")
    if isinstance(order.item, Record) and not is_plain_value(order.item):
        return _own_operator(c, place, "<" if order.name == "less" else ">", order.item)
    (row,) = c.library.standard("std", f"__{order.name}")
    made = c.library.instance(row, {"T": BOOL})
    assert made
    return Call(place, made, [], type=Pointer(Signature(BOOL)))


def _own_operator(c: Checker, place: Place, sign: str, item: Type) -> Expression:
    sample = Item(place, integer(0, place), integer(0, place), type=item)
    if not (viable := calls.viable_operators(c, sign, [sample, sample])):
        raise SourceError(place, f"`{item}` has no `operator{sign}` to be ordered by")
    own = min(viable, key=viable.__getitem__)
    return Name(place, own, type=Pointer(own.type))


def _swapped(place: Place, places: list[Expression]) -> Expression | None:
    """As `a, b = b, a`, if each can be named twice."""
    is_plain = len(places) == 2 and places[0].type == places[1].type and all(map(is_lvalue, places))
    if not is_plain or isinstance(places[0].type, Record | Array) or any(map(has_effects, places)):
        return None
    inner = [node for each in places for child in each.children() for node in child.walk()]
    if any(isinstance(each, Item) and each.owner.type == STRING for each in places) or any(
        type(node) is type(places[0])
        and getattr(node, "type", None) == places[0].type
        and getattr(node, "symbol", None) is getattr(places[0], "symbol", None)
        for node in inner
    ):
        return None
    return Unpack(place, Braces(place, [cloned(each) for each in reversed(places)]), places)


def _getline(c: Checker, place: Place, arguments: list[Expression]) -> Expression:
    stream, *rest = arguments
    if not (c.is_a(stream.type, "istream") and rest and rest[0].type == STRING):
        raise SourceError(place, "`getline` takes a stream and a string")
    steps, stream = streams.split(c, stream)
    (reader,) = c.library_type("istream").own("read_line")
    values = calls.passed(c, place, reader, [expressions.old_value(rest[0]), *rest[1:]])
    read = Call(place, reader, values, address_of(stream), type=STRING)
    return Comma(
        place, [*steps, expressions.assign(c, place, rest[0], read), stream], type=stream.type
    )


def as_string(c: Checker, value: Expression) -> Expression:
    """Of a text, or of one character."""
    return function(
        c, value.place, "__character" if isinstance(value.type, Integer) else "__string", [value]
    )


def operated(
    c: Checker, place: Place, sign: str, left: Expression, right: Expression
) -> Expression | None:
    """An operator on strings, iterators, pairs or containers."""
    types, is_test = (left.type, right.type), sign in COMPARISONS
    if STRING in types and (is_test or sign == "+"):
        left, right = (
            as_string(c, each)
            if isinstance(each.type, Integer) and sign == "+"
            else conversions.convert(c, each, STRING)
            for each in (left, right)
        )
        return Binary(place, sign, left, right, type=BOOL if is_test else STRING)
    if isinstance(left.type, Iterator) and (is_test or sign in "+-"):
        if isinstance(right.type, Iterator) and sign != "+":
            return Binary(place, sign, left, right, type=BOOL if is_test else c.compiler.int)
        return Binary(place, sign, left, conversions.to_integer(c, right), type=left.type)
    if is_test and isinstance(left.type, Record) and is_plain_value(left.type):
        return Binary(place, sign, left, conversions.convert(c, right, left.type), type=BOOL)
    return None
