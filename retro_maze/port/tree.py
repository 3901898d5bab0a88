"""The one tree that every pass works on: types, symbols and nodes."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from .errors import Place


@dataclass(eq=False)
class Use:
    """What the program does with one array or pointer; analysis/storage.py fills it in."""

    is_general: bool = False  # it is indexed or moved: no plain `str` or struct will do
    is_kept: bool = False  # it reaches a pointer that outlives the call
    is_filled: bool = False  # a string of any length is written there
    holds_arrays: bool = False  # a char array may reach it, and not only a `str`
    holds_picture: bool = False  # it is the `bytes` of getimage or gettext
    is_library: bool = False  # it is a parameter of the library
    sources: list["Use"] = field(default_factory=list)
    sinks: list["Use"] = field(default_factory=list)


@dataclass(eq=False)
class Type:
    kind: str  # void, whole, real, pointer, array, record, function, or missing
    name: str = ""  # of a number, as retro_maze.c calls it
    bytes: int = 0
    lowest: int = 0
    highest: int = 0
    target: Any = None  # a Type: what it points to, holds or returns
    length: "Node | None" = None
    record: Any = None
    parameters: list["Symbol"] = field(default_factory=list)
    is_variadic: bool = False
    is_reference: bool = False
    is_read_only: bool = False  # a pointer to const
    use: Use = field(default_factory=Use)

    @property
    def count(self) -> int:
        return int(self.length.value or 0) if self.length else 0

    @property
    def size(self) -> int:
        if self.kind == "array":
            return self.count * int(self.target.size)
        return int(self.record.size) if self.record else self.bytes

    @property
    def is_number(self) -> bool:
        return self.kind in ("whole", "real")

    @property
    def is_char(self) -> bool:
        return self.kind == "whole" and self.bytes == 1

    @property
    def is_text(self) -> bool:
        return self.kind in ("pointer", "array") and self.target.is_char

    @property
    def element(self) -> "Type":
        """Of an array of any dimensions; any other type is its own."""
        return self.target.element if self.kind == "array" else self

    def holds(self, low: float, high: float) -> bool:
        return self.lowest <= low and high <= self.highest

    def wrapped(self, value: float) -> float:
        if self.kind == "real":
            return float(value)
        return (int(value) - self.lowest) % (self.highest - self.lowest + 1) + self.lowest


def _whole(name: str, size: int) -> Type:
    lowest = 0 if name.startswith("unsigned") else -(1 << 8 * size - 1)
    return Type("whole", name, size, lowest, lowest + (1 << 8 * size) - 1)


CHAR, UNSIGNED_CHAR = _whole("char", 1), _whole("unsigned_char", 1)
INT, UNSIGNED = _whole("int", 2), _whole("unsigned", 2)
LONG, UNSIGNED_LONG = _whole("long", 4), _whole("unsigned_long", 4)
FLOAT, DOUBLE = Type("real", "float", 4), Type("real", "double", 8)
VOID, MISSING = Type("void", bytes=1), Type("missing", bytes=1)
RANKS = [CHAR, UNSIGNED_CHAR, INT, UNSIGNED, LONG, UNSIGNED_LONG, FLOAT, DOUBLE]
NUMBERS = {number.name: number for number in RANKS}


def pointer_to(target: Type, use: Use | None = None) -> Type:
    return Type("pointer", bytes=4, target=target, use=use or Use())


def array_of(target: Type, length: "Node | None") -> Type:
    if target.kind == "array":
        target.use.is_general = True
    return Type("array", target=target, length=length, use=Use(not target.is_char))


def is_same(one: Type, other: Type) -> bool:
    if one.kind != other.kind or one.name != other.name or one.record is not other.record:
        return False
    return one.count == other.count and (one.target is None or is_same(one.target, other.target))


@dataclass(eq=False)
class Symbol:
    kind: str  # variable, field, constant or function
    name: str
    type: Type
    place: Place
    is_global: bool = False
    is_parameter: bool = False
    is_library: bool = False
    owner: "Record | None" = None
    value: float | None = None  # if it is constant
    initial: "Node | None" = None  # of a global or a constant; a parameter's default
    bits: int = 0  # of a bit field
    shadows: "Symbol | None" = None  # a local of the same name, in an outer block
    home: "Symbol | None" = None  # the function of a static local
    is_boxed: bool = False  # its address is taken
    python: str = ""  # its name in the translation
    # Of a function:
    body: "Node | None" = None
    overloads: list["Symbol"] = field(default_factory=list)
    is_static: bool = False
    is_virtual: bool = False
    unset: list["Symbol"] = field(default_factory=list)  # locals that may be read before set


@dataclass(eq=False)
class Record:
    """A struct, union or class."""

    name: str
    place: Place
    is_union: bool = False
    is_library: bool = False
    is_complete: bool = False
    is_pointed_at: bool = False  # so an assignment must change it in place
    bases: list["Record"] = field(default_factory=list)
    heirs: list["Record"] = field(default_factory=list)
    members: dict[str, Any] = field(default_factory=dict)  # Symbols, and the Types of typedefs
    items: list["Node"] = field(default_factory=list)  # fields, methods and comments, in order
    fields: list[Symbol] = field(default_factory=list)
    size: int = 0
    python: str = ""

    def lineage(self) -> list["Record"]:
        return list(dict.fromkeys([self, *(r for base in self.bases for r in base.lineage())]))

    def descendants(self) -> list["Record"]:
        return list(dict.fromkeys(r for heir in self.heirs for r in (heir, *heir.descendants())))

    def find(self, name: str) -> Any:
        return next((r.members[name] for r in self.lineage() if name in r.members), None)

    @property
    def constructors(self) -> list[Symbol]:
        return list(self.members[CONSTRUCTOR].overloads) if CONSTRUCTOR in self.members else []


CONSTRUCTOR, DESTRUCTOR = "<constructor>", "<destructor>"


@dataclass(eq=False, slots=True)
class Node:
    """An expression, a statement, or an item of the file. What `parts` holds for each kind:

    number, text, null, name, size, missing: nothing
    member: the struct            index: pointer, index        deref, address: the operand
    unary, convert: the operand   binary, logic: left, right   choice: test, then, else
    assign: target, value         again: nothing; `link` is the target that `+=` reads
    unpack: call, targets...      comma, braces: the items     print: stream, items...
    call: arguments               method: object, arguments... indirect: pointer, arguments...
    construct: arguments          allocate: count
    more: a function's further arguments               spread: those, passed on
    string, join: a `str` made or added to               turns: what a spin loop counts
    block: statements             expression, return, declare, case: the value, if any
    if: test, then, else          while, do: test, body        for: start, test, step, body
    range: start, limit, body     switch: value, body          goto, label, break, continue
    comment, define, record, variable, function: the items of a file or a class
    """

    kind: str
    place: Place
    type: Type = VOID
    parts: list["Node"] = field(default_factory=list)
    text: str = ""  # an operator, a literal, a label or a message
    symbol: Any = None
    value: float | None = None  # if it is constant
    link: Any = None
    flags: set[str] = field(default_factory=set)

    def walk(self) -> Iterator["Node"]:
        waiting = [self]
        while waiting:
            node = waiting.pop()
            yield node
            waiting += reversed(node.parts)

    def bare(self) -> "Node":
        """Without the conversions around it."""
        return self.parts[0].bare() if self.kind == "convert" else self

    def become(self, other: "Node") -> None:
        for name in self.__slots__:
            setattr(self, name, getattr(other, name))


@dataclass
class Program:
    is_exact: bool = False
    scales_random: bool = False
    items: list[Node] = field(default_factory=list)
    functions: list[Symbol] = field(default_factory=list)  # all that have a body
    globals: list[Symbol] = field(default_factory=list)
    records: list[Record] = field(default_factory=list)
    main: Symbol | None = None
    notes: dict[str, None] = field(default_factory=dict)  # in order, and each once

    def note(self, place: Place, text: str) -> str:
        self.notes[f"{place}: {text}"] = None
        return f"{place}: {text}"

    def roots(self) -> Iterator[Node]:
        """Every function's body, and every initial value outside one."""
        for function in self.functions:
            yield from filter(None, (p.initial for p in function.type.parameters))
        yield from filter(None, (function.body for function in self.functions))
        yield from filter(None, (symbol.initial for symbol in self.globals))

    def walk(self) -> Iterator[Node]:
        for root in self.roots():
            yield from root.walk()
