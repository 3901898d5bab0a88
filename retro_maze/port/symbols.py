"""What names stand for, and the scopes in which they are looked up."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Literal, NamedTuple

from .datatypes import STRING, Signature, Type, element_of
from .diagnostics import Place

if TYPE_CHECKING:
    from .library.table import Row
    from .macros import Macro
    from .tree import Block, Comment, Expression, Statement

Access = Literal["public", "protected", "private"]
CONSTRUCTOR, DESTRUCTOR = "<constructor>", "<destructor>"


@dataclass(eq=False)
class Symbol:
    name: str
    place: Place
    owner: Record | None = field(default=None, kw_only=True)  # the class of a member
    access: Access = field(default="public", kw_only=True)
    row: Row | None = field(default=None, kw_only=True)  # if it is the library's


@dataclass(eq=False)
class Typedef(Symbol):
    type: Type


@dataclass(eq=False)
class Constant(Symbol):
    """An enumerator, or a macro that stands for a number or a text."""

    type: Type
    value: float | None
    written: Expression | None = None
    macro: Macro | None = None


@dataclass(eq=False)
class Variable(Symbol):
    type: Type
    is_global: bool = False  # a static local, and a static member, are global too
    is_parameter: bool = False
    is_const: bool = False
    is_defined: bool = True  # unlike one that is only `extern`
    value: float | None = None  # of a const
    function: Function | None = None  # where it is declared
    is_sized_late: bool = False  # an array whose length is not constant, kept as a pointer
    hides: Variable | None = None  # a local of the same name, in an outer block


@dataclass(eq=False)
class Field(Symbol):
    type: Type
    width: int | None = None  # of a bit field
    has_own_memory: bool = False  # a pointer that the program never sets
    offset: int = 0  # in bytes
    initial: Expression | None = None  # as its class gives it
    default: Expression | None = None  # the same when it is checked, if it is constant
    is_filler: bool = False  # the compiler's own, which only takes room


@dataclass(eq=False)
class Alias(Symbol):
    """A member of an anonymous union, which is named as if it stood beside that union."""

    union: Variable | Field
    member: Field


@dataclass(eq=False)
class Part(Symbol):
    """A name in `auto [x, y] = point`."""

    whole: Variable
    index: int


@dataclass(eq=False)
class Function(Symbol):
    type: Signature
    parameters: list[Variable] = field(default_factory=list)
    defaults: dict[int, Expression] = field(default_factory=dict)  # by the parameter's index
    body: Block | None = None
    this: Variable | None = None
    initializers: list[MemberInitializer] = field(default_factory=list)
    comments: list[Comment] = field(default_factory=list)  # that stood by its prototype
    is_cpp: bool = False
    is_static: bool = False
    is_virtual: bool = False
    is_pure: bool = False
    is_implicit: bool = False  # the compiler has made it
    is_put_off: bool = False  # Turbo C++ compiled it at the source's end, if anything called it
    is_pascal: bool = False  # its arguments are worked out from left to right
    macro: Macro | None = None  # that it was made from
    results: list[Type] = field(default_factory=list)  # what were its out-parameters
    bindings: dict[str, Type] = field(default_factory=dict)  # of a template of the library


@dataclass(eq=False)
class Overloads(Symbol):
    """What a function's name stands for. In C it is always one."""

    functions: list[Function]
    templates: list[FunctionTemplate] = field(default_factory=list)


class FunctionTemplate(NamedTuple):
    parameters: list[str]
    signature: Signature  # with placeholders
    instance: Callable[[tuple[object, ...]], Function]  # for these types and numbers


class MemberInitializer(NamedTuple):
    """One of `: base(1), member(2)`, before a constructor's body."""

    place: Place
    target: Record | Field
    arguments: list[Expression]


class Base(NamedTuple):
    record: Record
    access: Access
    is_virtual: bool


class Scope:
    def __init__(self, outer: Scope | None = None, record: Record | None = None) -> None:
        self.outer, self.record = outer, record
        self.names: dict[str, Symbol] = {}
        self.tags: dict[str, Type] = {}

    def outward(self) -> Iterator[Scope]:
        """In the order of a lookup, in which a class's bases come straight after it."""
        scope: Scope | None = self
        while scope:
            yield from (base.scope for base in scope.record.lineage()) if scope.record else [scope]
            scope = scope.outer

    def find(self, name: str) -> Symbol | None:
        return next((scope.names[name] for scope in self.outward() if name in scope.names), None)

    def find_tag(self, name: str) -> Type | None:
        return next((scope.tags[name] for scope in self.outward() if name in scope.tags), None)


class Record(Type):
    """A struct, a union or a class."""

    def __init__(self, name: str, place: Place, is_union: bool = False) -> None:
        self.name, self.place, self.is_union = name, place, is_union
        self.scope = Scope(record=self)
        self.is_complete = self.is_library = False
        self.spelling = ""  # of its definition, by which another source's is known for the same
        self.bases: list[Base] = []
        self.heirs: list[Record] = []
        self.friends: set[str] = set()
        self.fields: list[Field] = []
        self.members: list[Field | Function | Statement] = []  # with the comments, in order
        self.bytes, self.alignment = 0, 1
        self.arguments: tuple[object, ...] = ()  # the types and numbers, if a template made it

    @property
    def size(self) -> int:
        return self.bytes

    def __str__(self) -> str:
        listed = ", ".join(map(str, self.arguments))
        return f"{self.name}<{listed}>" if listed else self.name or "struct"

    def lineage(self) -> list[Record]:
        """Itself, and then all its bases."""
        inherited = (record for base in self.bases for record in base.record.lineage())
        return list(dict.fromkeys([self, *inherited]))

    def descendants(self) -> list[Record]:
        return list(dict.fromkeys(r for heir in self.heirs for r in (heir, *heir.descendants())))

    def find(self, name: str) -> Symbol | None:
        return next((r.scope.names[name] for r in self.lineage() if name in r.scope.names), None)

    def own(self, name: str) -> list[Function]:
        found = self.scope.names.get(name)
        return found.functions if isinstance(found, Overloads) else []

    @property
    def is_aggregate(self) -> bool:
        """Whether braces give values to its members, and not to a constructor."""
        written = (each for each in self.own(CONSTRUCTOR) if not each.is_implicit)
        return not (any(written) or isinstance(self, Container))

    @property
    def methods(self) -> list[Function]:
        return [member for member in self.members if isinstance(member, Function)]

    def all_fields(self) -> list[Field]:
        inherited = (field for base in self.bases for field in base.record.all_fields())
        return list(dict.fromkeys([*inherited, *self.fields]))

    def named_fields(self) -> list[Field]:
        """Those that braces give values to."""
        return [field for field in self.all_fields() if field.name and not field.is_filler]


class Container(Record):
    """An instance of `vector` or its like. standard.txt has its functions."""

    def __init__(self, name: str, arguments: tuple[Type, ...], item: Type) -> None:
        super().__init__(name, Place(""))
        self.arguments, self.item, self.key, self.value = arguments, item, arguments[0], item
        self.is_complete = self.is_library = True
        self.bytes, self.alignment = 12, 4


def is_pair(type: Type) -> bool:
    return isinstance(type, Record) and type.name == "pair" and not type.place.file


def containers_in(type: Type) -> list[Container]:
    types = [type, *(each.type for each in fields_in(type))]
    return [each for each in map(element_of, types) if isinstance(each, Container)]


def has_first_value(type: Type) -> bool:
    """Whether one that is declared with no value still starts as something: empty, or as told."""
    fields = fields_in(type)
    types = [element_of(each) for each in (type, *(each.type for each in fields))]
    is_told = any(each.initial for each in fields)
    return is_told or any(
        each == STRING or isinstance(each, Container) or is_pair(each) for each in types
    )


def alignment_of(type: Type) -> int:
    """Where it likes to lie, if the compiler lets it."""
    item = element_of(type)
    return (
        item.alignment
        if isinstance(item, Record)
        else 4
        if item == STRING
        else item.size & -item.size
    )


def destructor_of(type: Type) -> Function | None:
    item = element_of(type)
    return next(iter(item.own(DESTRUCTOR)), None) if isinstance(item, Record) else None


def fields_in(type: Type) -> list[Field]:
    """With those of its members, to any depth."""
    record = element_of(type)
    own = record.all_fields() if isinstance(record, Record) else []
    return [*own, *(inner for each in own for inner in fields_in(each.type))]
