"""This pass takes the values that follow a format, and gives what Python's printf and scanf need.

`scanf("%d", &n)` becomes `n = scanned(scanf("%d"), n)`. A value that does not fit its
conversion gets a warning, and is read as Turbo C read it.
"""

import re
from dataclasses import replace

from retro_maze.bgi.formats.printing import CONVERSION, WELL_FORMED
from retro_maze.bgi.formats.scanning import DIRECTIVE

from ..check import conversions
from ..check.checker import Checker, decayed, dereferenced, has_effects, integer
from ..datatypes import (
    CHAR,
    DOUBLE,
    FLOAT,
    INT,
    LONG_DOUBLE,
    SHORT,
    TEXT,
    VOID,
    Arithmetic,
    Array,
    Integer,
    Pointer,
    Real,
    Type,
    is_text,
    target_of,
)
from ..tree import (
    AddressOf,
    Allocate,
    Braces,
    Call,
    Decay,
    Expression,
    Item,
    Spread,
    String,
    TypeName,
    Unpack,
    bare,
    variable_of,
)
from ..undefined.unset import ROOM
from .texts import STR, put_text, read_only

SIZES = {"h": "short", "l": "long", "ll": "long long", "I64": "long long"}


def printed(c: Checker, template: Expression, values: list[Expression]) -> list[Expression]:
    literal = bare(template)
    if not isinstance(literal, String):
        return [read_only(v) if is_text(v.type) else v for v in values]
    if c.compiler.is_of_the_period:
        literal.text = CONVERSION.sub(_in_large_model, literal.text)
    wanted: list[Type] = []
    well_formed = next(WELL_FORMED.finditer(literal.text))[0]
    for _, width, precision, length, letter in CONVERSION.findall(well_formed):
        wanted += [c.compiler.int] * [width, precision].count("*")
        wanted += [] if letter == "%" else [_printed_type(c, length, letter)]
    if len(values) < len(wanted):
        c.warn(template.place, "the format has more conversions than values; those are 0 here")
    values = values + [
        conversions.convert(c, integer(0, template.place), t) for t in wanted[len(values) :]
    ]
    pairs = list(zip(values, wanted, strict=False))
    misfits = [value for value, type in pairs if not _fits(value.type, type)]
    if misfits:
        cause = f"the format takes this `{misfits[0].type}` for another type"
        c.warn(misfits[0].place, f"{cause}, and shows what Turbo C found")
        return _as_format_reads(c, literal, values)
    return [_printable(c, value, type) for value, type in pairs] + values[len(pairs) :]


def _in_large_model(conversion: re.Match[str]) -> str:
    """There `%p` shows a segment too."""
    return re.sub("(?<![FN])p", "Fp", conversion[0])


def _printed_type(c: Checker, length: str, letter: str) -> Type:
    if letter in "eEfgG":
        return LONG_DOUBLE if length == "L" else DOUBLE
    size = "long" if letter == "p" else "int" if letter == "c" else SIZES.get(length, "int")
    return TEXT if letter == "s" else c.compiler.integers["int" if size == "short" else size][0]


def _fits(given: Type, wanted: Type) -> bool:
    if isinstance(wanted, Real):
        return isinstance(given, Real) and (given is LONG_DOUBLE) == (wanted is LONG_DOUBLE)
    return isinstance(given, Pointer) or (
        wanted is not TEXT and isinstance(given, Integer) and given.size == wanted.size
    )


def _printable(c: Checker, value: Expression, type: Type) -> Expression:
    if isinstance(type, Integer) and isinstance(value.type, Pointer):
        return conversions.as_number(c, value, type)
    if type is TEXT:
        return read_only(conversions.convert(c, value, TEXT, is_cast=True))
    return value


def _as_format_reads(c: Checker, template: String, values: list[Expression]) -> list[Expression]:
    typed = [
        Braces(
            value.place,
            [TypeName(value.place, DOUBLE if value.type is FLOAT else value.type), value],
        )
        for value in values
    ]
    text = read_only(replace(template))
    return [
        Spread(template.place, c.library_call("__as_format_reads", template.place, text, *typed))
    ]


def scanned(
    c: Checker, fields: Call, template: Expression, pointers: list[Expression], is_discarded: bool
) -> Expression:
    place, literal = fields.place, bare(template)
    pointers = [_first_item(pointer) for pointer in pointers]
    for pointer in pointers:
        cause = f"`{fields.function.name}` needs an address: an `&` is missing"
        if isinstance(pointer.type, Pointer):
            continue
        if not (c.compiler.is_of_the_period and isinstance(literal, String)):
            return c.unsupported(pointer.place, cause)
        c.warn(pointer.place, f"{cause}, so what is typed is lost")
    if not isinstance(literal, String):
        return c.library_call("__store", place, fields, *pointers)
    directives = DIRECTIVE.findall(literal.text)
    if any(sign == "%" for *_, sign in directives):
        return c.unsupported(
            literal.place, f"`{fields.function.name}` has no such conversion: mend the format"
        )
    types = [
        _scanned_type(c, width, length, letter)
        for skip, width, length, letter, *_ in directives
        if letter and not skip
    ]
    if len(types) > len(pointers):
        c.warn(
            literal.place, "the format has more conversions than addresses; those values are lost"
        )
    pointers = [
        _as_scanned(c, pointer, type) for pointer, type in zip(pointers, types, strict=False)
    ]
    targets = [_plain_target(pointer, type) for pointer, type in zip(pointers, types, strict=False)]
    plain = [target for target in targets if target]
    filled = set(filter(None, map(variable_of, plain)))
    inner = (node for target in plain for child in target.children() for node in child.walk())
    is_tangled = any(isinstance(node, Expression) and variable_of(node) in filled for node in inner)
    if not (is_discarded and plain) or len(plain) < len(types) or is_tangled:
        return c.library_call("__store", place, fields, *pointers)
    old = [
        replace(t) if isinstance(t.type, Arithmetic) else read_only(decayed(replace(t)))
        for t in plain
    ]
    kept = c.library_call("__scanned", place, fields, *old)
    if len(plain) == 1 and isinstance(plain[0].type, Array):
        return put_text(c, pointers[0], replace(kept, type=STR))
    return Unpack(place, kept, plain)


def _first_item(pointer: Expression) -> Expression:
    if isinstance(pointer, AddressOf) and isinstance(pointer.lvalue.type, Array):
        return decayed(pointer.lvalue)
    return pointer


def _scanned_type(c: Checker, width: str, length: str, letter: str) -> Type:
    """Void, for a text."""
    if letter in "eEfgG":
        return {"l": DOUBLE, "L": LONG_DOUBLE}.get(length, FLOAT)
    if letter[0] in "s[c":
        return CHAR if letter == "c" and int(width or 1) == 1 else VOID
    size = "long" if length == "L" or letter in "DIOU" else SIZES.get(length, "int")
    return c.compiler.integers[size][letter.lower() in "ouxp"]


def _as_scanned(c: Checker, pointer: Expression, type: Type) -> Expression:
    """scanf wrote what its format said, whatever lay at the address."""
    item = target_of(pointer.type)
    if not isinstance(pointer.type, Pointer):
        room = integer(ROOM, pointer.place)
        return Allocate(pointer.place, room, type=Pointer(CHAR if type is VOID else type))
    if type is VOID or (item.size == type.size and isinstance(item, type.__class__)):
        return pointer
    c.warn(pointer.place, f"the format stores a `{type}`, and this is the address of a `{item}`")
    return conversions.convert(c, pointer, Pointer(type), is_cast=True)


def _plain_target(pointer: Expression, type: Type) -> Expression | None:
    """What the field can simply be assigned to."""
    item = target_of(pointer.type)
    if has_effects(pointer):
        return None
    if type is VOID:
        return pointer.array if isinstance(pointer, Decay) and is_text(pointer.type) else None
    is_same = item is type or {item, type} == {INT, SHORT}
    is_letter = isinstance(pointer, AddressOf) and isinstance(pointer.lvalue, Item)
    return dereferenced(pointer) if is_same and not is_letter else None
