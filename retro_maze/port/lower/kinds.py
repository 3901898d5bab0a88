"""Python's words for C's types: as arguments of retro_maze.c, as annotations, and as zeros."""

from ..datatypes import (
    BOOL,
    CHAR,
    DOUBLE,
    FLOAT,
    INT,
    INT32,
    LONG,
    LONG_DOUBLE,
    LONG_LONG,
    SHORT,
    STRING,
    UNSIGNED,
    UNSIGNED32,
    UNSIGNED_CHAR,
    UNSIGNED_LONG,
    UNSIGNED_LONG_LONG,
    UNSIGNED_SHORT,
    VOID,
    Arithmetic,
    Array,
    Integer,
    Iterator,
    Pointer,
    Real,
    Signature,
    StdString,
    Type,
    is_text,
    target_of,
)
from ..facts import Holder
from ..python import tree as py
from ..symbols import Container, Field, Record, Variable
from ..undefined.unset import ROOM
from . import expressions
from .lowering import Lowering
from .names import spelt

CASTS: dict[Type, str] = {
    CHAR: "char", UNSIGNED_CHAR: "unsigned_char", SHORT: "short", INT: "short",
    UNSIGNED: "unsigned", LONG: "long", UNSIGNED_LONG: "unsigned_long", FLOAT: "float32",
    DOUBLE: "double", LONG_DOUBLE: "long_double", BOOL: "bool", UNSIGNED_SHORT: "unsigned",
    INT32: "int32", UNSIGNED32: "unsigned32", LONG_LONG: "long_long",
    UNSIGNED_LONG_LONG: "unsigned_long_long",
}  # fmt: skip
KINDS = CASTS | {INT: "int", FLOAT: "float", VOID: "char", STRING: "str"}
# Python's class for each, and the maker of its kind.
CONTAINERS = {
    **dict.fromkeys(("vector", "stack", "priority_queue"), ("list", "vector")),
    **dict.fromkeys(("deque", "list", "queue"), ("deque", "queue")),
    "set": ("set", "set_of"),
    "map": ("dict", "mapping"),
}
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
    "conbuf",
    "constream",
    "ios",
    "stringstream",
    "istringstream",
    "ostringstream",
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
    if isinstance(type, Container):
        return [low.call(CONTAINERS[type.name][1], *kind(low, type.value))]
    return [
        class_name(low, type)
        if isinstance(type, Record)
        else low.outside(KINDS.get(type, "link" if is_link(low, type) else "pointer"))
    ]


def is_link(low: Lowering, type: Type) -> bool:
    """A pointer to a struct of the program's, whose null is `NULL`, and can be followed."""
    is_own = isinstance(target := target_of(type), Record) and not target.is_library
    return is_own and low.program.compiler.is_of_the_period


def kind_if_base(low: Lowering, type: Type) -> list[py.Expression]:
    """For `copy` and `single`, which must be told the class where the object may be an heir."""
    is_unclear = isinstance(type, Container) or (isinstance(type, Record) and type.heirs)
    return kind(low, type) if is_unclear else []


def copied(low: Lowering, code: py.Expression, type: Type) -> py.Expression:
    is_flat = isinstance(type, Container) and not isinstance(type.item, Record)
    if isinstance(type, Container) and is_flat:
        return low.call(CONTAINERS[type.name][0], code)
    return low.call("copy", code, *kind_if_base(low, type))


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
    if type in (BOOL, STRING):
        return low.outside(KINDS[type])
    if isinstance(type, Iterator):
        return low.outside("Address")
    if isinstance(type, Container):
        parts = [annotation(low, each) for each in (type.key, type.value)[type.name != "map" :]]
        inner = py.Tuple(parts) if len(parts) > 1 else parts[0]
        return py.Subscript(low.outside(CONTAINERS[type.name][0]), inner)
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
        plain = annotation(low, type.target)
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
    if isinstance(holder, Field) and holder.default and holder.default.value is not None:
        value = holder.default.value
        return py.Constant(bool(value) if type is BOOL else value)
    if type is LONG_DOUBLE:
        return low.call("long_double")
    return plain_zero(low, type)


def plain_zero(low: Lowering, type: Type) -> py.Expression:
    if isinstance(type, StdString) or type is BOOL:
        return py.Constant(False if type is BOOL else "")
    if is_link(low, type):
        return low.outside("NULL")
    return py.Constant(0.0 if isinstance(type, Real) else 0 if isinstance(type, Integer) else None)
