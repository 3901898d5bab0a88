"""The typed tree of a C program: a class for each kind of expression and statement.

The parser leaves every expression's type void, and uses some further classes, from syntax.py.
The checker replaces those, and spells out each conversion.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from typing import ClassVar

from retro_maze.c.encoding import encode

from .compilers import TURBO, Compiler
from .datatypes import VOID, Type
from .diagnostics import Place
from .library.table import Row
from .library.traits import Trait
from .macros import Macro
from .symbols import Constant, Field, Function, Record, Variable


@dataclass(eq=False, slots=True)
class Node:
    place: Place
    child_fields: ClassVar[tuple[str, ...]] = ()

    def __init_subclass__(cls) -> None:
        types = cls.__annotations__.items()
        cls.child_fields = tuple(n for n, type in types if re.search("Expression|Statement", type))

    def children(self) -> list[Node]:
        found: list[Node] = []
        for name in self.child_fields:
            child = getattr(self, name)
            if isinstance(child, list):
                found += child
            elif child is not None:
                found.append(child)
        return found

    def walk(self) -> Iterator[Node]:
        waiting: list[Node] = [self]
        while waiting:
            yield (node := waiting.pop())
            if node.child_fields:
                waiting += reversed(node.children())

    def in_order(self) -> list[Node]:
        """The children, in the order in which they are worked out."""
        return self.children()[:: -1 if isinstance(self, Expression) and self.is_backward else 1]

    def replace_operands(self, change: Callable[[Expression], Expression]) -> None:
        for name in self.child_fields:
            child = getattr(self, name)
            if isinstance(child, Expression):
                setattr(self, name, change(child))
            elif isinstance(child, list):
                child[:] = [
                    change(item) if isinstance(item, Expression) else item for item in child
                ]


@dataclass(eq=False, slots=True)
class Expression(Node):
    type: Type = field(default=VOID, kw_only=True)
    value: float | None = field(default=None, kw_only=True)  # if it is a constant number
    is_backward: bool = field(default=False, kw_only=True)  # its last operand is worked out first
    is_default: bool = field(default=False, kw_only=True)  # an argument that the source leaves out


@dataclass(eq=False, slots=True)
class Number(Expression):
    spelling: str = ""  # of a hexadecimal or a real number
    letter: str = ""  # of a character constant


@dataclass(eq=False, slots=True)
class String(Expression):
    text: str
    constant: Constant | None = None  # the macro that it came from
    data: bytes = b""  # where Python's text would give other bytes than the source had

    @property
    def length(self) -> int:
        """In bytes, without the closing zero."""
        return len(self.data or encode(self.text))


@dataclass(eq=False, slots=True)
class Null(Expression):
    pass


@dataclass(eq=False, slots=True)
class Name(Expression):
    symbol: Variable | Constant | Function


@dataclass(eq=False, slots=True)
class SizeOf(Expression):
    measured: Type


@dataclass(eq=False, slots=True)
class Member(Expression):
    record: Expression
    field: Field


@dataclass(eq=False, slots=True)
class FieldName(Expression):
    """`&Class::field`"""

    field: Field


@dataclass(eq=False, slots=True)
class Index(Expression):
    """`*p` is `p[0]`, and `p->m` is `p[0].m`."""

    pointer: Expression
    index: Expression


@dataclass(eq=False, slots=True)
class Item(Expression):
    """Of a container, a string or an iterator."""

    owner: Expression
    key: Expression
    must_exist: bool = False  # a map makes none for a new key


@dataclass(eq=False, slots=True)
class AddressOf(Expression):
    lvalue: Expression


@dataclass(eq=False, slots=True)
class Decay(Expression):
    """An array, used as a pointer to its first item."""

    array: Expression


@dataclass(eq=False, slots=True)
class Convert(Expression):
    operand: Expression
    is_cast: bool = False


@dataclass(eq=False, slots=True)
class Unary(Expression):
    operator: str
    operand: Expression


@dataclass(eq=False, slots=True)
class Binary(Expression):
    operator: str
    left: Expression
    right: Expression


@dataclass(eq=False, slots=True)
class Logical(Expression):
    operator: str
    left: Expression
    right: Expression


@dataclass(eq=False, slots=True)
class Conditional(Expression):
    condition: Expression
    then: Expression
    otherwise: Expression


@dataclass(eq=False, slots=True)
class Comma(Expression):
    operands: list[Expression]


@dataclass(eq=False, slots=True)
class Assign(Expression):
    """`x += 2` and `x++` are assignments too, whose source reads the target."""

    target: Expression
    source: Expression
    is_step: bool = False  # ++ or --
    is_postfix: bool = False


@dataclass(eq=False, slots=True)
class Current(Expression):
    """In the source of an assignment, what the target holds."""


@dataclass(eq=False, slots=True)
class Unpack(Expression):
    """A library call whose out-parameters are results in Python."""

    call: Expression
    targets: list[Expression]


@dataclass(eq=False, slots=True)
class Call(Expression):
    function: Function
    arguments: list[Expression]
    receiver: Expression | None = None  # a pointer to the object of a method
    is_qualified: bool = False  # so not virtual


@dataclass(eq=False, slots=True)
class IndirectCall(Expression):
    pointer: Expression
    arguments: list[Expression]


@dataclass(eq=False, slots=True)
class Insert(Expression):
    """`stream << a << b`, as far as the library's own `<<` goes."""

    stream: Expression
    items: list[Expression]


@dataclass(eq=False, slots=True)
class Extract(Expression):
    """`stream >> target`, by the library's own `>>`."""

    stream: Expression
    target: Expression


@dataclass(eq=False, slots=True)
class Construct(Expression):
    """An object, or each object of an array. With no constructor it is all zeros."""

    constructor: Function | None
    arguments: list[Expression]


@dataclass(eq=False, slots=True)
class Copy(Expression):
    """A struct's value, where a new object is made of it."""

    original: Expression


@dataclass(eq=False, slots=True)
class Temporary(Expression):
    """An object whose destructor runs at the end of the full expression."""

    made: Expression


@dataclass(eq=False, slots=True)
class Allocate(Expression):
    """`new`, or a `malloc` whose type is known. With no count it is one item."""

    count: Expression | None
    initial: Expression | None = None
    is_cleared: bool = False  # as by `calloc`
    lengths: list[Expression] = field(default_factory=list)  # of its rows, if not constant


@dataclass(eq=False, slots=True)
class Braces(Expression):
    """An initialiser of an array or a struct, with a pair of braces for each level."""

    items: list[Expression]


@dataclass(eq=False, slots=True)
class Collect(Expression):
    """A new container with these items."""

    items: list[Expression]


@dataclass(eq=False, slots=True)
class NextItem(Expression):
    """In a loop over a range: its item, or as the loop's test, whether there is one more."""


@dataclass(eq=False, slots=True)
class Literals(Expression):
    """The same for an array of plain numbers, which may be very long. No pass need look inside."""

    numbers: tuple[Number, ...]


@dataclass(eq=False, slots=True)
class TypeName(Expression):
    """A type, as an argument of the library."""

    named: Type


@dataclass(eq=False, slots=True)
class FurtherArguments(Expression):
    """What `...` stands for."""


@dataclass(eq=False, slots=True)
class Spread(Expression):
    """A list, passed as so many arguments."""

    values: Expression


@dataclass(eq=False, slots=True)
class IsWholeObject(Expression):
    """Whether `this` is no part of an heir. Only then does it construct its virtual bases."""

    record: Record


@dataclass(eq=False, slots=True)
class Unsupported(Expression):
    """It raises an error if it is reached."""

    cause: str


@dataclass(eq=False, slots=True)
class Statement(Node):
    pass


@dataclass(eq=False, slots=True)
class Comment(Statement):
    lines: list[str]  # none, for a blank line
    is_trailing: bool = False  # it stood on the line of what came before


@dataclass(eq=False, slots=True)
class Block(Statement):
    statements: list[Statement]


@dataclass(eq=False, slots=True)
class Evaluate(Statement):
    expression: Expression


@dataclass(eq=False, slots=True)
class Declare(Statement):
    variable: Variable
    initial: Expression | None


@dataclass(eq=False, slots=True)
class If(Statement):
    condition: Expression
    then: Statement
    otherwise: Statement | None = None


@dataclass(eq=False, slots=True)
class Loop(Statement):
    """`while` is a `for` with no start and no step."""

    start: Statement | None
    condition: Expression
    body: Statement
    step: Expression | None = None
    tests_last: bool = False  # `do`
    each: Variable | None = None  # of a range, which the start gives; the body first declares it


@dataclass(eq=False, slots=True)
class Switch(Statement):
    selector: Expression
    body: Statement


@dataclass(eq=False, slots=True)
class Case(Statement):
    """Like a label, it is a mark among the statements. With no constant it is `default`."""

    constant: Expression | None


@dataclass(eq=False, slots=True)
class Label(Statement):
    name: str


@dataclass(eq=False, slots=True)
class Goto(Statement):
    label: str


@dataclass(eq=False, slots=True)
class Break(Statement):
    pass


@dataclass(eq=False, slots=True)
class Continue(Statement):
    pass


@dataclass(eq=False, slots=True)
class Return(Statement):
    result: Expression | None


@dataclass(eq=False, slots=True)
class Definition(Statement):
    """Where something other than a variable stands in the file."""

    defined: Function | Record | Constant | Macro


@dataclass
class Program:
    items: list[Statement] = field(default_factory=list)  # comments, globals and definitions
    functions: list[Function] = field(default_factory=list)  # all that have a body
    records: list[Record] = field(default_factory=list)
    constants: list[Constant] = field(default_factory=list)  # made from macros
    main: Function | None = None
    compiler: Compiler = TURBO

    @property
    def globals(self) -> list[Declare]:
        return [item for item in self.items if isinstance(item, Declare)]

    def roots(self) -> Iterator[tuple[Function | None, Statement]]:
        """Each global's declaration and each function's body, with the function."""
        yield from ((None, item) for item in self.globals)
        yield from ((function, function.body) for function in self.functions if function.body)

    def nodes(self) -> Iterator[Node]:
        return (node for _, root in self.roots() for node in root.walk())


def bare(expression: Expression) -> Expression:
    """Without the conversions around it."""
    while isinstance(expression, Convert):
        expression = expression.operand
    return expression


def variable_of(expression: Expression) -> Variable | None:
    """If it is just a variable's name, or an array's."""
    name = expression.array if isinstance(expression, Decay) else expression
    return name.symbol if isinstance(name, Name) and isinstance(name.symbol, Variable) else None


def callee_of(node: Node) -> Function | None:
    """If it is a call by name, or a construction."""
    if isinstance(node, Construct):
        return node.constructor
    return node.function if isinstance(node, Call) else None


def row_of(node: Node | None) -> Row | None:
    """If it is a call of the library."""
    function = callee_of(node) if node else None
    return function.row if function else None


def has_trait(node: Node | None, trait: Trait) -> bool:
    """Whether it is a call of the library, of a function with that trait."""
    return isinstance(node, Call) and bool(node.function.row and trait in node.function.row.traits)


def cloned(expression: Expression) -> Expression:
    """A copy that shares no node with it."""
    copy = replace(expression)
    for name in copy.child_fields:
        if isinstance(children := getattr(copy, name), list):
            setattr(copy, name, list(children))
    copy.replace_operands(cloned)
    return copy


def transform(root: Node, change: Callable[[Expression], Expression]) -> None:
    """Replaces every expression under the root by what `change` gives, the innermost first."""

    def changed(expression: Expression) -> Expression:
        expression.replace_operands(changed)
        return change(expression)

    for child in root.children():
        if isinstance(child, Statement):
            transform(child, change)
    root.replace_operands(changed)


def discarded_in(root: Node) -> set[Expression]:
    """The expressions whose values nobody wants."""
    found: set[Expression] = set()
    for node in root.walk():
        if isinstance(node, Evaluate):
            found.add(node.expression)
        elif isinstance(node, Loop) and node.step:
            found.add(node.step)
        elif isinstance(node, Comma):
            found.update(node.operands if node in found else node.operands[:-1])
    return found


def cases_of(statement: Node) -> Iterator[Case]:
    """Of one switch's body, and not of a switch within it."""
    for child in statement.children():
        if isinstance(child, Case):
            yield child
        elif isinstance(child, Statement) and not isinstance(child, Switch):
            yield from cases_of(child)
