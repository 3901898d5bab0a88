"""Python's words for C's types: as arguments of retro_maze.c, as annotations, and as zeros."""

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
    target_of,
)
from ..facts import Holder
from ..python import tree as py
from ..symbols import Field, Record, Variable
from ..undefined.unset import ROOM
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


def class_name(low: Lowering, record: Record) -> py.Name:
    if record.is_library and record.name in LIBRARY_CLASSES:
        return low.outside(record.name)
    if record.is_library and record.bases:
        return low.outside("Stream")
    low.needed.append(record)
    name = str(record).strip("> *") if record.name else "Overlay" if record.is_union else "Record"
    return low.global_name(record, spelt(name.capitalize() if name in low.variables else name))


def kind(low: Lowering, type: Type) -> list[py.Expression]:
    """As `array`, `field` and `cast` take it: the item, and then any lengths."""
    if isinstance(type, Array):
        item, *lengths = kind(low, type.item)
        return [item, length(low, type), *lengths]
    return [
        class_name(low, type)
        if isinstance(type, Record)
        else low.outside(KINDS.get(type, "link" if is_link(low, type) else "pointer"))
    ]


def is_link(low: Lowering, type: Type) -> bool:
    """A pointer to a struct of the program's, whose null is `NULL`, and can be followed."""
    return isinstance(target := target_of(type), Record) and not target.is_library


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
    if isinstance(type, Array):
        return py.Subscript(low.outside("Array"), _item_annotation(low, type.item))
    if not isinstance(type, Pointer):
        return py.NONE
    plain: py.Expression
    if holder in low.facts.lists:
        plain = py.Subscript(low.outside("list"), _item_annotation(low, type.target, "list"))
    elif isinstance(type.target, Record) and not holds_address(low, holder):
        plain = class_name(low, type.target)
    elif type.target is VOID or isinstance(type.target, Signature):
        plain = low.outside("object" if type.target is VOID else "Callable")
    elif holder in low.facts.converted:
        plain = low.outside("Text")
    elif is_text(type) and not low.facts.needs_address(holder):
        plain = low.outside("Text" if holder in low.facts.may_be_address else "str")
    else:
        plain = py.Subscript(low.outside("Address"), _item_annotation(low, type.target))
    is_nullable = holder in low.facts.may_be_null and type.target is not VOID
    is_nullable &= not is_link(low, type)
    is_nullable &= not (isinstance(holder, Field) and holder.has_own_memory)
    return py.Binary("|", plain, py.NONE) if is_nullable and not type.is_reference else plain


def _item_annotation(low: Lowering, item: Type, row: str = "Array") -> py.Expression:
    """A number keeps its C name here, for the array cuts what is stored to that type."""
    if isinstance(item, Array):
        return py.Subscript(low.outside(row), _item_annotation(low, item.item, row))
    return (
        kind(low, item)[0]
        if isinstance(item, Arithmetic) and row == "Array"
        else annotation(low, item)
    )


def zero(low: Lowering, holder: Variable | Field) -> py.Expression:
    """What a scalar starts as."""
    type = holder.type
    if isinstance(holder, Field) and holder.has_own_memory:
        item, *lengths = kind(low, target_of(type))
        return low.call("array", item, py.Constant(ROOM), *lengths)
    if type is LONG_DOUBLE:
        return low.call("long_double")
    return plain_zero(low, type)


def plain_zero(low: Lowering, type: Type) -> py.Expression:
    if is_link(low, type):
        return low.outside("NULL")
    return py.Constant(0.0 if isinstance(type, Real) else 0 if isinstance(type, Integer) else None)
