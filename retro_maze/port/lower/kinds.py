"""Python's words for C's types: as arguments of retro_maze.c, as annotations, and as zeros."""

from ..analyse.facts import Holder
from ..datatypes import (
    CHAR,
    DOUBLE,
    FLOAT,
    INT,
    LONG,
    LONG_DOUBLE,
    SHORT,
    UNSIGNED,
    UNSIGNED_CHAR,
    UNSIGNED_LONG,
    VOID,
    Arithmetic,
    Array,
    Integer,
    Pointer,
    Real,
    Signature,
    Type,
    is_text,
)
from ..python import tree as py
from ..symbols import Field, Record, Variable
from . import expressions
from .lowering import Lowering
from .names import spelt

CASTS: dict[Type, str] = {
    CHAR: "char", UNSIGNED_CHAR: "unsigned_char", SHORT: "short", INT: "short",
    UNSIGNED: "unsigned", LONG: "long", UNSIGNED_LONG: "unsigned_long", FLOAT: "float32",
    DOUBLE: "double", LONG_DOUBLE: "long_double",
}  # fmt: skip
KINDS = CASTS | {INT: "int", FLOAT: "float", VOID: "char"}
LIBRARY_CLASSES = (
    "FILE",
    "REGS",
    "va_list",
    "fstream",
    "ifstream",
    "ofstream",
    "istrstream",
    "ostrstream",
    "strstream",
    "ios",
)
UNSET_LENGTH = 256  # of the memory for a pointer that was never given any


def class_name(low: Lowering, record: Record) -> py.Name:
    if record.is_library and record.name in LIBRARY_CLASSES:
        return low.outside(record.name)
    if record.is_library and record.bases:
        return low.outside("Stream")
    low.needed.append(record)
    name = record.name or ("Overlay" if record.is_union else "Record")
    return low.global_name(record, spelt(name.capitalize() if name in low.variables else name))


def kind(low: Lowering, type: Type) -> list[py.Expression]:
    """As `array`, `field` and `cast` take it: the item, and then any lengths."""
    if isinstance(type, Array):
        item, *lengths = kind(low, type.item)
        return [item, length(low, type), *lengths]
    return [
        class_name(low, type)
        if isinstance(type, Record)
        else low.outside(KINDS.get(type, "pointer"))
    ]


def kind_if_base(low: Lowering, type: Type) -> list[py.Expression]:
    """For `copy` and `single`, which must be told the class where the object may be an heir."""
    return kind(low, type) if isinstance(type, Record) and type.heirs else []


def length(low: Lowering, type: Array) -> py.Expression:
    is_plain = type.written and expressions.is_plain_constant(low, type.written)
    return (
        expressions.value(low, type.written)
        if type.written and is_plain
        else py.Constant(type.length or 0)
    )


def holds_address(low: Lowering, holder: Holder | None) -> bool:
    """A pointer to a struct is the struct itself, unless it is indexed or moved."""
    is_table = isinstance(holder, Variable) and not isinstance(holder.type, Pointer)
    is_table |= isinstance(holder, Variable) and holder in low.facts.tables
    return isinstance(holder, Variable | Field) and holder in low.facts.moved and not is_table


def annotation(low: Lowering, type: Type, holder: Holder | None = None) -> py.Expression:
    if isinstance(type, Arithmetic):
        return low.outside("int" if isinstance(type, Integer) else "float")
    if isinstance(type, Record):
        return class_name(low, type)
    if not isinstance(type, Pointer):
        return py.NONE
    plain: py.Expression = low.outside("Address")
    if holder in low.facts.lists:
        plain = low.outside("list")
    elif isinstance(type.target, Record) and not holds_address(low, holder):
        plain = class_name(low, type.target)
    elif type.target is VOID or isinstance(type.target, Signature):
        plain = low.outside("object" if type.target is VOID else "Callable")
    elif is_text(type) and holder not in low.facts.moved and not low.facts.needs_address(holder):
        plain = low.outside("Text" if holder in low.facts.may_be_address else "str")
    is_nullable = (
        holder in low.facts.may_be_null
        and holder not in low.facts.never_set
        and type.target is not VOID
    )
    return py.Binary("|", plain, py.NONE) if is_nullable and not type.is_reference else plain


def zero(low: Lowering, holder: Variable | Field) -> py.Expression:
    """What a scalar starts as."""
    type = holder.type
    if holder in low.facts.never_set and isinstance(type, Pointer):
        if isinstance(type.target, Record) and not holds_address(low, holder):
            return low.call("blank", class_name(low, type.target))
        item, *lengths = kind(low, type.target)
        return low.call("array", item, py.Constant(UNSET_LENGTH), *lengths)
    if holder in low.facts.flags:
        return py.Constant(1)
    if type is LONG_DOUBLE:
        return low.call("long_double")
    return plain_zero(type)


def plain_zero(type: Type) -> py.Constant:
    return py.Constant(0.0 if isinstance(type, Real) else 0 if isinstance(type, Integer) else None)
