"""Conversions: which are allowed, how well they match, and the nodes that make them."""

from enum import IntEnum
from functools import partial
from math import prod

from ..datatypes import (
    BOOL,
    DOUBLE,
    FLOAT,
    INT,
    INT32,
    LIST,
    LONG,
    STRING,
    UNSIGNED,
    VOID,
    Arithmetic,
    Array,
    Integer,
    Iterator,
    Pointer,
    Real,
    Signature,
    Type,
    is_char,
    is_text,
    target_of,
)
from ..diagnostics import SourceError
from ..library.traits import Trait
from ..symbols import CONSTRUCTOR, Container, Function, Record, is_pair
from ..syntax import List
from ..tree import (
    AddressOf,
    Allocate,
    Assign,
    Binary,
    Call,
    Convert,
    Expression,
    Null,
    Number,
    Unary,
    Unsupported,
    bare,
    has_trait,
)
from . import calls, lists, objects, standard
from .checker import Checker, address_of, decayed, has_effects, integer, is_lvalue
from .folding import as_type, extended_value

ADDRESSES_DIFFER = "an address is used as a number, and is not the one that DOS gave"


class Rank(IntEnum):
    """Among overloads, C++ takes the one whose conversions are least."""

    EXACT = 0
    PROMOTION = 1
    STANDARD = 2
    TEMPORARY = 3  # a reference is bound to a converted copy
    USER = 4
    ELLIPSIS = 5


def is_null(value: Expression) -> bool:
    return isinstance(value, Null) or (isinstance(value.type, Integer) and value.value == 0)


def derives(type: Type, base: Type) -> bool:
    return type == base or (isinstance(type, Record) and base in type.lineage())


def conversion_operators(type: Type) -> list[Function]:
    records = type.lineage() if isinstance(type, Record) else []
    return [m for record in records for m in record.methods if m.name.startswith("operator ")]


def rank(value: Expression, type: Type, may_be_user: bool = True) -> Rank | None:
    if isinstance(type, Pointer) and type.is_reference:
        if derives(value.type, type.target):
            return Rank.EXACT if value.type == type.target else Rank.STANDARD
        found = rank(value, type.target, may_be_user)
        return None if found is None else max(found, Rank.TEMPORARY if is_lvalue(value) else found)
    if isinstance(value, List):
        return (
            (Rank.STANDARD if isinstance(type, Container) else Rank.USER)
            if lists.fits(value, type)
            else None
        )
    source = decayed(value).type
    if source == type or (source is INT and type is INT32):
        return Rank.EXACT
    if type is BOOL and isinstance(source, Pointer):
        return Rank.STANDARD
    if (type == STRING and is_text(source)) or (is_pair(source) and is_pair(type)):
        return Rank.USER
    if isinstance(type, Iterator) and source == Pointer(type.item):
        return Rank.STANDARD
    if isinstance(source, Arithmetic) and isinstance(type, Arithmetic):
        is_promoted = type is DOUBLE if source is FLOAT else source.rank == 0 and type.name == "int"
        return Rank.PROMOTION if is_promoted else Rank.STANDARD
    if isinstance(type, Pointer) and (is_null(value) or _points_alike(source, type)):
        return Rank.STANDARD
    if derives(source, type) or isinstance(value, Unsupported):
        return Rank.STANDARD
    return Rank.USER if may_be_user and _user_conversion(value, type) else None


def _points_alike(source: Type, type: Pointer) -> bool:
    one, other = target_of(source), type.target
    are_functions = isinstance(one, Signature) and isinstance(other, Signature)
    is_alike = derives(one, other) or (is_char(one) and is_char(other)) or are_functions
    return isinstance(source, Pointer) and (is_alike or other is VOID)


def _user_conversion(value: Expression, type: Type) -> Function | None:
    """By a constructor of one argument, or by an operator."""
    ways = []
    for function in (
        type.own(CONSTRUCTOR) if isinstance(type, Record) and not type.is_library else []
    ):
        if calls.takes(function, 1):
            ways.append((rank(value, function.type.parameters[0], may_be_user=False), function))
    for function in conversion_operators(value.type):
        result = Expression(value.place, type=function.type.result)
        ways.append((rank(result, type, may_be_user=False), function))
    ranked = [(found, function) for found, function in ways if found is not None]
    return min(ranked, key=lambda way: way[0])[1] if ranked else None


def by_operator(c: Checker, value: Expression) -> Expression:
    """An object that stands for a number or a pointer, where no one type is asked for."""
    operators = conversion_operators(value.type)
    return (
        calls.call(c, value.place, operators[0], [], address_of(value))
        if operators
        else decayed(value)
    )


def condition(c: Checker, value: Expression) -> Expression:
    value = by_operator(c, value)
    if not (isinstance(value.type, Arithmetic | Pointer) or c.is_a(value.type, "ios")):
        raise SourceError(value.place, f"{described(value.type)} cannot be tested")
    return value


def described(type: Type) -> str:
    if is_text(type):
        return f"text (`{type}`)"
    if type == LIST:
        return str(type)
    return "a call that gives no value" if type is VOID else f"`{type}`"


def convert(
    c: Checker, value: Expression, type: Type, what: str = "", is_cast: bool = False
) -> Expression:
    """As an assignment does, or a cast. `what` names a parameter, to which more rules apply."""
    if isinstance(type, Pointer) and type.is_reference:
        return _bound(c, value, type, what)
    if isinstance(value, List):
        return lists.received(c, value, type)
    value, place = decayed(value), value.place
    source = value.type
    if isinstance(value, Unsupported):
        return Unsupported(place, value.cause, type=type)
    if source == type or (isinstance(type, Record) and derives(source, type)):
        return value
    if type is VOID and is_cast:
        return Convert(place, value, True, type=VOID)
    if type is BOOL and (isinstance(source, Arithmetic | Pointer) or c.is_a(source, "ios")):
        return _truth(value)
    if type == STRING and is_text(source):
        return standard.as_string(c, value)
    if isinstance(type, Iterator) and source == Pointer(type.item):
        return Convert(place, value, type=type)
    if members := lists.as_other_pair(c, value, type):
        return lists.received(c, members, type)
    if isinstance(source, Arithmetic) and isinstance(type, Arithmetic):
        is_extended = isinstance(type, Integer) and c.compiler.has_80_bits
        folded = as_type(extended_value(value) if is_extended else value.value, type)
        if folded is not None and type is FLOAT and (is_cast or not c.compiler.has_80_bits):
            folded = FLOAT.rounded(folded)
        return Convert(place, value, is_cast, type=type, value=folded)
    if isinstance(type, Pointer) and is_null(value):
        return Null(place, type=type)
    if function := _user_conversion(value, type):
        if function.name == CONSTRUCTOR:
            return objects.temporary(objects.construct(c, place, type, [value]))
        return convert(
            c, calls.call(c, place, function, [], address_of(value)), type, what, is_cast
        )
    if isinstance(source, Pointer) and isinstance(type, Pointer):
        if is_cast or not c.is_cpp or source.target is VOID or _points_alike(source, type):
            return _repointed(c, value, type)
    elif isinstance(source, Integer) and isinstance(type, Pointer):
        if is_cast or not (c.is_cpp or what):
            if not is_cast and value.value is None:
                c.warn(place, "a number is used as a pointer")
            if type.reach == "huge":
                value = c.library_call("__normalised", place, convert(c, value, LONG))
            return Convert(place, value, is_cast, type=type)
    elif isinstance(source, Pointer) and isinstance(type, Integer) and is_cast:
        return as_number(c, value, type)
    raise SourceError(place, _mismatch(source, type, what))


def _truth(value: Expression) -> Expression:
    if value.value is not None and not has_effects(value):
        return Number(value.place, type=BOOL, value=int(bool(value.value)))
    return Unary(value.place, "!", Unary(value.place, "!", value, type=BOOL), type=BOOL)


def as_number(c: Checker, pointer: Expression, type: Integer) -> Expression:
    if isinstance(pointer, Null) or isinstance(bare(pointer).type, Integer):
        number = integer(0, pointer.place) if isinstance(pointer, Null) else bare(pointer)
        return convert(c, number, type, is_cast=True)
    c.warn(pointer.place, ADDRESSES_DIFFER)
    return Convert(pointer.place, pointer, True, type=type)


def _mismatch(source: Type, type: Type, what: str) -> str:
    hint = ""
    if target_of(type) == source and not is_char(source):
        hint = "; is an `&` missing?"
    elif source == STRING and is_text(type):
        hint = "; is `.c_str()` missing?"
    elif is_char(type) and is_char(target_of(source)):
        hint = "; one character stands in 'single' quotes"
    return f"{what or 'this'} must be {described(type)}, not {described(source)}{hint}"


def _repointed(c: Checker, value: Expression, type: Pointer) -> Expression:
    if isinstance(value, Null):
        return Null(value.place, type=type)
    if isinstance(value, AddressOf) and isinstance(value.lvalue.type, Array):
        first = decayed(
            value.lvalue
        )  # `&name` is written for `name` so often that it must mean that
        if type.target is VOID or first.type == type:
            return convert(c, first, type)
    if isinstance(value, Convert) and isinstance(value.operand.type, Pointer):
        return convert(c, value.operand, type, is_cast=True)
    return _allocation(c, value, type) or Convert(value.place, value, type=type)


def _allocation(c: Checker, value: Expression, type: Pointer) -> Expression | None:
    """`(T *) malloc(n * sizeof(T))` makes an array of T."""
    item = type.target
    if not (isinstance(value, Call) and has_trait(value, Trait.ALLOCATES)):
        return None
    if (
        item is VOID
        or isinstance(item, Signature)
        or not item.size
        or objects.needs_constructor(item)
    ):
        return None
    factors = value.arguments
    if (
        len(factors) == 1
        and isinstance(product := bare(factors[0]), Binary)
        and product.operator == "*"
    ):
        factors = [product.left, product.right]
    sizes = [factor.value for factor in factors]
    made = partial(Allocate, value.place, is_cleared=len(value.arguments) == 2, type=type)
    if isinstance(item, Record) and 0 < prod(size or 0 for size in sizes) <= item.size:
        return made(None)  # also when it asked for too little
    if len(factors) == 2 and item.size in sizes:
        return made(factors[sizes[1] != item.size])
    if len(factors) == 1 and (item.size == 1 or sizes[0] == item.size):
        return made(factors[0] if item.size == 1 else None)
    return None


def _bound(c: Checker, value: Expression, type: Pointer, what: str) -> Expression:
    """A reference is a pointer to the value, or else to a copy of the right type."""
    if not (derives(value.type, type.target) or (is_char(value.type) and is_char(type.target))):
        if is_lvalue(value) and not type.is_read_only and isinstance(type.target, Arithmetic):
            c.warn(value.place, f"this is no `{type.target}`, so the reference is to a copy")
        value = convert(c, value, type.target, what)
    is_place = is_lvalue(value) or (isinstance(value, Assign) and not value.is_postfix)
    if is_place or isinstance(value.type, Record):
        return address_of(value)
    return Allocate(value.place, None, value, type=Pointer(type.target))


def promoted(c: Checker, value: Expression) -> Expression:
    """For an argument with no parameter."""
    value = decayed(value)
    if value.type is VOID:
        raise SourceError(value.place, "this call gives no value")
    if value.type in (STRING, LIST):
        raise SourceError(
            value.place, f"{described(value.type)} cannot be passed here; is `.c_str()` missing?"
        )
    return (
        convert(c, value, c.compiler.common_type(value.type))
        if isinstance(value.type, Integer)
        else value
    )


def to_integer(c: Checker, value: Expression) -> Expression:
    """For an index or a count. Turbo C let a real be one."""
    value = by_operator(c, value)
    if not isinstance(value.type, Arithmetic):
        raise SourceError(
            value.place, f"a whole number is needed here, not {described(value.type)}"
        )
    if value.type is UNSIGNED:  # an offset had 16 bits, so 65535 was the item before
        return value if value.value is None else convert(c, value, INT)
    return convert(c, value, c.compiler.int) if isinstance(value.type, Real) else value
