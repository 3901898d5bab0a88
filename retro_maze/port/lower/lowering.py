"""The state that the lowering's parts share."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cache, cached_property
from importlib import import_module

from retro_maze.bgi.exports import public_names

from ..analyse.effects import Effects
from ..diagnostics import Place
from ..facts import Facts
from ..python import tree as py
from ..symbols import Function, Record, Symbol, Variable
from ..tree import Case, Expression, Program, Statement

PYTHONS = {"Callable": "collections.abc", "deque": "collections", "partial": "functools"}
PYTHONS |= dict.fromkeys(("copysign", "gcd", "isinf", "isnan"), "math")


@cache
def modules_of(names: tuple[str, ...]) -> dict[str, str]:
    """Where each name of the runtime is imported from."""
    ours = {name: module for module in names for name in public_names(vars(import_module(module)))}
    return PYTHONS | ours


@dataclass
class Frame:
    """Of the function in hand."""

    function: Function | None = None
    locals: dict[object, py.Binding] = field(default_factory=dict)
    labels: dict[str, py.Target] = field(default_factory=dict)
    breaks: list[py.Target] = field(default_factory=list)
    # Each with its loop's step.
    continues: list[tuple[py.Target, Expression | None]] = field(default_factory=list)
    cases: dict[Case, py.Target] = field(default_factory=dict)
    leading: set[Statement] = field(default_factory=set)  # the declarations at its top
    has_jumps: bool = False  # that may pass a declaration by
    statement_count: int = 0
    temporaries: Counter[tuple[str, int]] = field(default_factory=Counter)  # in each statement
    hoisted: list[py.Statement] = field(default_factory=list)  # to the function's top


@dataclass
class Lowering:
    program: Program
    facts: Facts
    effects: Effects
    member_names: dict[Symbol, str]
    frame: Frame = field(default_factory=Frame)
    globals: dict[object, py.Binding] = field(default_factory=dict)
    statements: list[py.Statement] = field(default_factory=list)  # to run before the value in hand
    cleanups: list[py.Statement] = field(default_factory=list)  # and after the full expression
    current: list[tuple[Expression, py.Expression]] = field(default_factory=list)  # being assigned
    next_items: list[py.Expression] = field(default_factory=list)  # of the loops over ranges
    needed: list[Symbol | Record] = field(default_factory=list)  # that must be defined by then
    literals: list[py.Statement] = field(default_factory=list)  # written to, and so global
    first_of_name: dict[str, Function] = field(default_factory=dict)  # overloads get longer names
    place: Place | None = None
    variables: set[str] = field(default_factory=set)  # their names, to which a class's gives way
    wide: dict[Expression, bool | None] = field(default_factory=dict)  # see reals.is_wide
    named: dict[Variable, py.Expression] = field(default_factory=dict)  # each as it is declared
    sets_width: bool = False  # of any stream
    measures_classes: bool = False  # so that their fillers must take room

    @property
    def modules(self) -> dict[str, str]:
        return modules_of(self.program.compiler.modules)

    @cached_property
    def namesakes(self) -> Counter[str]:
        """How many members, of all classes, have each name."""
        return Counter(self.member_names.values())

    def emit(self, statement: py.Statement) -> None:
        statement.place = statement.place or self.place
        self.statements.append(statement)

    @contextmanager
    def apart(self) -> Iterator[list[py.Statement]]:
        """Collects what is emitted meanwhile."""
        outer, self.statements = self.statements, []
        try:
            yield self.statements
        finally:
            self.statements = outer

    def outside(self, name: str) -> py.Name:
        """Of the library, or of Python."""
        module = self.modules.get(name, "")
        return py.Name(self.globals.setdefault(name, py.Binding(name, True, module)))

    def call(self, name: str, *arguments: py.Expression) -> py.Call:
        return py.Call(self.outside(name), list(arguments))

    def global_name(self, key: object, text: str) -> py.Name:
        if key not in self.globals:
            self.globals[key] = py.Binding(text, is_global=True)
        return py.Name(self.globals[key])

    def local_name(self, key: object, text: str) -> py.Name:
        if self.frame.function is None:
            return self.global_name(key, text)
        if key not in self.frame.locals:
            self.frame.locals[key] = py.Binding(text)
        return py.Name(self.frame.locals[key])

    def temporary(self, hint: str, lasts: bool = False) -> py.Name:
        """Named after what it holds. Unless it lasts, the next statement may use the name again."""
        frame = self.frame
        frame.temporaries[hint, frame.statement_count] += 1
        key = object() if lasts else (hint, frame.temporaries[hint, frame.statement_count])
        name = self.local_name(key, hint)
        name.binding.is_temporary = True
        return name

    def held(self, value: py.Expression, hint: str, lasts: bool = False) -> py.Expression:
        if isinstance(value, py.Constant):
            return value
        self.emit(py.Assign(name := self.temporary(hint, lasts), value))
        return name


def is_self(variable: Variable) -> bool:
    return variable.function is not None and variable is variable.function.this
