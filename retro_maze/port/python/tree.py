"""As much of Python as translations need, and labels, which lower/jumps.py takes out again."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field

from ..diagnostics import Place


@dataclass(eq=False)
class Binding:
    """A name. Its spelling is settled last, when all that it might clash with is known."""

    text: str
    is_global: bool = False
    module: str | None = (
        None  # that it is imported from, and so cannot be respelt; "" for a builtin
    )
    is_temporary: bool = False


@dataclass
class Node:
    def walk(self) -> Iterator[Node]:
        waiting: list[object] = [self]
        while waiting:
            item = waiting.pop()
            if isinstance(item, Node):
                yield item
                if isinstance(item, (Constant, Name)):
                    continue
                waiting += reversed(vars(item).values())
            elif isinstance(item, list):
                waiting += reversed(item)


@dataclass
class Expression(Node):
    pass


@dataclass
class Name(Expression):
    binding: Binding


@dataclass
class Constant(Expression):
    value: float | str | bytes | None
    spelling: str = field(default="", compare=False)


@dataclass
class Attribute(Expression):
    owner: Expression
    name: str


@dataclass
class Subscript(Expression):
    owner: Expression
    index: Expression


@dataclass
class Call(Expression):
    function: Expression
    arguments: list[Expression]


@dataclass
class Keyword(Expression):
    name: str
    value: Expression


@dataclass
class Unary(Expression):
    operator: str
    operand: Expression


@dataclass
class Binary(Expression):
    """Comparisons, `and` and `or` too."""

    operator: str
    left: Expression
    right: Expression


@dataclass
class Streamed(Binary):
    """`cout << item`, which needs none of the brackets that make a shift clear."""


@dataclass
class IfElse(Expression):
    then: Expression
    condition: Expression
    otherwise: Expression


@dataclass
class Walrus(Expression):
    target: Name
    value: Expression


@dataclass
class Tuple(Expression):
    items: list[Expression]


@dataclass
class List(Expression):
    items: list[Expression]


@dataclass
class Repeated(Expression):
    """`[item for _ in times]`"""

    item: Expression
    times: Expression


@dataclass
class Parameter(Expression):
    name: Expression
    annotation: Expression | None = None
    default: Expression | None = None


@dataclass
class Statement(Node):
    place: Place | None = field(default=None, kw_only=True, compare=False)  # in the C


@dataclass
class Comment(Statement):
    lines: list[str]  # none, for a blank line
    is_trailing: bool = False


@dataclass
class Evaluate(Statement):
    value: Expression


@dataclass
class Assign(Statement):
    target: Expression
    value: Expression
    operator: str = ""


@dataclass
class Simple(Statement):
    """`break`, `continue`, `return`, `global` and the imports."""

    keyword: str
    values: list[Expression] = field(default_factory=list)


@dataclass
class Compound(Statement):
    body: list[Statement]


@dataclass
class If(Compound):
    condition: Expression
    otherwise: list[Statement] = field(default_factory=list)
    is_apart: bool = False  # it has blank lines above it, as a function does


@dataclass
class While(Compound):
    condition: Expression


@dataclass
class For(Compound):
    target: Name
    items: Expression


@dataclass
class With(Compound):
    value: Expression
    target: Name | None = None


@dataclass
class Def(Compound):
    name: Expression
    parameters: list[Expression]
    result: Expression
    decorator: Expression | None = None
    title: str = ""  # its name in the C


@dataclass
class Class(Compound):
    name: Name
    bases: list[Expression]


@dataclass
class Group(Compound):
    """Statements that belong with a label of the translator's own."""


@dataclass(eq=False)
class Target:
    name: str


@dataclass
class Label(Statement):
    target: Target


@dataclass
class Goto(Statement):
    target: Target


TRUE, NONE = Constant(True), Constant(None)
OPPOSITES = {"==": "!=", "<": ">=", ">": "<=", "is": "is not", "in": "not in"}
OPPOSITES |= {opposite: sign for sign, opposite in OPPOSITES.items()}


def negated(condition: Expression) -> Expression:
    if isinstance(condition, Binary) and condition.operator in OPPOSITES:
        return Binary(OPPOSITES[condition.operator], condition.left, condition.right)
    if isinstance(condition, Unary) and condition.operator == "not":
        return condition.operand
    return (
        Constant(not condition.value)
        if isinstance(condition, Constant)
        else Unary("not", condition)
    )


def bodies(statement: Statement) -> list[list[Statement]]:
    if isinstance(statement, If):
        return [statement.body, statement.otherwise]
    return [statement.body] if isinstance(statement, Compound) else []
