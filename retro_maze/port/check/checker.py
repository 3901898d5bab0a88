"""The state that the checks share, and makers of the nodes that they all need."""

from dataclasses import dataclass, field, replace

from ..compilers import Compiler
from ..datatypes import INT, STRING, Array, Pointer, Signature, Type, target_of
from ..diagnostics import Diagnostics, Place
from ..library.loader import Library
from ..library.traits import Trait
from ..parse.parser import Template
from ..symbols import Function, Record, Scope, Symbol, Variable
from ..tokens import Origin
from ..tree import (
    AddressOf,
    Assign,
    Binary,
    Call,
    Comma,
    Conditional,
    Decay,
    Expression,
    Extract,
    Index,
    IndirectCall,
    Insert,
    Item,
    Member,
    Name,
    Number,
    Program,
    Statement,
    Unpack,
    Unsupported,
    has_trait,
)


@dataclass
class Checker:
    program: Program
    diagnostics: Diagnostics
    is_cpp: bool = False
    library: Library = field(init=False)
    externals: Scope = field(default_factory=Scope)
    function: Function | None = None
    declared: Variable | None = None  # the global whose first value is in hand
    discarded: Expression | None = None  # the expression whose value nobody wants
    substitutes: dict[Symbol | Origin, Expression] = field(default_factory=dict)
    kept_macros: dict[object, Symbol] = field(default_factory=dict)
    defaults: dict[Expression, Expression] = field(default_factory=dict)  # each checked once
    macro_functions: list[Function] = field(default_factory=list)
    static_locals: list[Statement] = field(default_factory=list)  # of the function in hand
    unknown_names: set[str] = field(default_factory=set)  # each reported once
    lambdas: list[Statement] = field(default_factory=list)  # their definitions, likewise
    templates: dict[str, Template] = field(default_factory=dict)
    completed_records: int = 0
    is_whole: bool = True  # no syntax error has cost a declaration

    @property
    def compiler(self) -> Compiler:
        return self.program.compiler

    def pair_of(self, types: tuple[object, ...], place: Place) -> Type:
        return self.templates["__pair"].instance(types, place)

    def warn(self, place: Place, text: str) -> None:
        self.diagnostics.warn(place, text)

    def unsupported(self, place: Place, cause: str, type: Type = INT) -> Expression:
        self.warn(place, f"{cause}; the translation stops if it gets here")
        return Unsupported(place, cause, type=type)

    def library_call(self, name: str, place: Place, *arguments: Expression) -> Call:
        """With the arguments as they are."""
        function = self.library.function(name)
        return Call(place, function, list(arguments), type=function.type.result)

    def library_type(self, name: str) -> Record:
        record = self.library.scope.tags[name]
        assert isinstance(record, Record)
        return record

    def is_a(self, type: Type, name: str) -> bool:
        return isinstance(type, Record) and self.library_type(name) in type.lineage()

    def temporary(self, name: str, place: Place, type: Type) -> Name:
        return name_of(Variable(name, place, type, function=self.function), place)


def integer(value: int, place: Place) -> Number:
    return Number(place, type=INT, value=value)


def name_of(variable: Variable, place: Place) -> Name:
    return Name(place, variable, type=variable.type, value=variable.value)


def dereferenced(pointer: Expression) -> Expression:
    if isinstance(pointer, AddressOf):
        return pointer.lvalue
    if isinstance(pointer, Binary) and pointer.operator == "+":
        return Index(pointer.place, pointer.left, pointer.right, type=target_of(pointer.type))
    return Index(pointer.place, pointer, integer(0, pointer.place), type=target_of(pointer.type))


def address_of(lvalue: Expression) -> Expression:
    type = Pointer(lvalue.type)
    if isinstance(lvalue, Index) and isinstance(lvalue.index, Number) and not lvalue.index.value:
        return lvalue.pointer
    if isinstance(lvalue, Index):
        return Binary(lvalue.place, "+", lvalue.pointer, lvalue.index, type=type)
    if isinstance(lvalue, Item) and lvalue.owner.type == STRING:
        lvalue = replace(lvalue, owner=address_of(lvalue.owner))
    if isinstance(lvalue, Conditional):
        branches = address_of(lvalue.then), address_of(lvalue.otherwise)
        return Conditional(lvalue.place, lvalue.condition, *branches, type=type)
    if isinstance(lvalue, Comma):
        return Comma(
            lvalue.place, [*lvalue.operands[:-1], address_of(lvalue.operands[-1])], type=type
        )
    if isinstance(lvalue, Assign) and not isinstance(lvalue.type, Record):
        return Comma(lvalue.place, [lvalue, address_of(lvalue.target)], type=type)
    return AddressOf(lvalue.place, lvalue, type=type)


def decayed(expression: Expression) -> Expression:
    """As a value, an array is a pointer to its first item, and a function a pointer to itself."""
    if isinstance(expression.type, Array):
        return Decay(expression.place, expression, type=Pointer(expression.type.item))
    if isinstance(expression.type, Signature) and isinstance(expression, Name):
        return Name(expression.place, expression.symbol, type=Pointer(expression.type))
    return address_of(expression) if isinstance(expression.type, Signature) else expression


def is_lvalue(expression: Expression) -> bool:
    if isinstance(expression, Name):
        return isinstance(expression.symbol, Variable)
    return isinstance(expression, Member | Index | Item | Insert | Extract)


def has_effects(expression: Expression) -> bool:
    return any(
        isinstance(node, Assign | Unpack | IndirectCall | Insert | Extract)
        or (isinstance(node, Call) and not has_trait(node, Trait.PURE))
        for node in expression.walk()
    )
