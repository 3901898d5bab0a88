"""The expressions that only the parser makes. Until their types are known, they may mean several
things: `a + b` may add, move a pointer, or call an operator."""

from __future__ import annotations

from dataclasses import dataclass

from .datatypes import Type
from .symbols import Function, Record, Scope, Symbol
from .tokens import Origin
from .tree import Expression


@dataclass(eq=False, slots=True)
class Identifier(Expression):
    name: str
    symbol: Symbol | None
    scope: Scope
    qualifier: Record | None = None
    is_prototyped: bool = False  # where it stands, if it names a function
    template_arguments: tuple[object, ...] = ()


@dataclass(eq=False, slots=True)
class Selection(Expression):
    """`record.name` or `pointer->name`"""

    operand: Expression
    is_arrow: bool
    name: str
    qualifier: Record | None = None


@dataclass(eq=False, slots=True)
class MemberThrough(Expression):
    """`object.*pointer` or `object->*pointer`"""

    owner: Expression
    is_arrow: bool
    pointer: Expression


@dataclass(eq=False, slots=True)
class Invocation(Expression):
    callee: Expression
    arguments: list[Expression]


@dataclass(eq=False, slots=True)
class Postfix(Expression):
    operator: str
    operand: Expression


@dataclass(eq=False, slots=True)
class Assignment(Expression):
    operator: str
    left: Expression
    right: Expression


@dataclass(eq=False, slots=True)
class Cast(Expression):
    """`(type) operand`, or C++'s `type(arguments)`."""

    target: Type
    arguments: list[Expression]


@dataclass(eq=False, slots=True)
class SizeOfValue(Expression):
    operand: Expression


@dataclass(eq=False, slots=True)
class New(Expression):
    item: Type
    count: Expression | None
    arguments: list[Expression]


@dataclass(eq=False, slots=True)
class Delete(Expression):
    operand: Expression
    is_array: bool


@dataclass(eq=False, slots=True)
class NextArgument(Expression):
    """`va_arg(list, type)`"""

    list: Expression
    wanted: Type


@dataclass(eq=False, slots=True)
class Expanded(Expression):
    """One use of a macro, or of a macro's argument, that came out as exactly this expression."""

    origin: Origin
    operand: Expression


@dataclass(eq=False, slots=True)
class List(Expression):
    """Values in braces, whose meaning depends on what receives them."""

    items: list[Expression]


@dataclass(eq=False, slots=True)
class Lambda(Expression):
    function: Function
    by_reference: dict[str, bool]  # by the captured name, or "" for all others


@dataclass(eq=False, slots=True)
class LateArray(Expression):
    """The memory of `int grid[rows][columns]`."""

    item: Type
    lengths: list[Expression]


@dataclass(eq=False, slots=True)
class Checked(Expression):
    """What has been checked already, where that is about to be done."""

    operand: Expression
