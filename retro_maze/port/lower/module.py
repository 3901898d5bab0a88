"""The program as a whole: in the author's order, as far as Python allows."""

from collections import defaultdict
from functools import partial
from typing import NamedTuple

from ..analyse.effects import Effects
from ..check.statements import needs_running
from ..facts import Facts
from ..library.traits import Trait
from ..macros import Macro
from ..python import tree as py
from ..python.printer import flat
from ..symbols import (
    CONSTRUCTOR,
    Constant,
    Function,
    Record,
    Symbol,
    Variable,
    destructor_of,
    fields_in,
    is_pair,
)
from ..tokens import spelled
from ..tree import (
    Call,
    Comment,
    Declare,
    Definition,
    Name,
    Program,
    Return,
    SizeOf,
    Statement,
    String,
    has_trait,
    row_of,
)
from . import definitions, expressions, names, objects, pointers
from .lowering import Lowering

PACE = "delete this line to run at full speed"
# Calls through a constructor or an operator use the C stack, which is far smaller than Python's.
SHALLOW_RECURSION = 2000


class Heading(NamedTuple):
    """What the translation's first lines say."""

    title: str
    is_chinese: bool
    speed: float | str
    project: tuple[str, str] | None  # see use_project


class Named(NamedTuple):
    """A variable of the C, and the Python expression that holds it."""

    variable: Variable
    python: str
    is_boxed: bool


class Module:
    def __init__(self, low: Lowering) -> None:
        self.low = low
        self.body: list[py.Statement] = []
        self.late: list[py.Statement] = []  # globals whose first values need the functions
        self.defined: set[object] = set()
        self.of_macro: dict[Macro | None, list[Constant | Function]] = defaultdict(list)
        kept: list[Constant | Function] = [*low.program.constants, *low.program.functions]
        for made in kept:
            self.of_macro[made.macro].append(made)

    def add(self, item: Statement) -> None:
        if isinstance(item, Comment):
            self.body.append(py.Comment(item.lines, item.is_trailing))
        elif isinstance(item, Declare):
            self._variable(item)
        elif isinstance(item, Definition):
            if isinstance(item.defined, Macro):
                self._macro(item.defined)
            else:
                self.define(item.defined)

    def _macro(self, macro: Macro) -> None:
        for made in self.of_macro[macro]:
            self.define(made)
        if not self.of_macro[macro] and macro.body:
            parameters = "" if macro.parameters is None else f"({', '.join(macro.parameters)})"
            self.body.append(
                py.Comment([f"#define {macro.name}{parameters} {spelled(macro.body)}"])
            )

    def define(self, thing: Symbol | Record) -> None:
        """After the constants and classes that it needs, wherever they stood."""
        low = self.low
        if thing in self.defined or isinstance(thing, Variable):
            return
        self.defined.add(thing)
        outer, low.needed = low.needed, []
        if isinstance(thing, Constant):
            made: list[py.Statement] = [
                py.Assign(expressions.name(low, thing), self._constant(thing), place=thing.place)
            ]
        elif isinstance(thing, Record):
            made = [definitions.record(low, thing)]
        else:
            assert isinstance(thing, Function)
            made = definitions.function(low, thing)
        self._define_needs()
        low.needed = outer
        self.body += made

    def _define_needs(self) -> None:
        low, literals, self.low.literals = self.low, self.low.literals, []
        comments: list[py.Statement] = []
        while (
            self.body
            and isinstance(last := self.body[-1], py.Comment)
            and last.lines
            and not last.is_trailing
        ):
            comments.insert(0, self.body.pop())
        for need in low.needed:
            if isinstance(need, Constant) or (
                isinstance(need, Record)
                and (need.is_library or not need.is_complete or is_pair(need))
            ):
                self.define(need)
        self.body += literals + comments

    def _constant(self, constant: Constant) -> py.Expression:
        written = constant.written
        if isinstance(written, String):
            return (
                pointers.literal(self.low, written)
                if not written.data
                else py.Constant(written.text)
            )
        is_early = written and not any(
            isinstance(n, Call) or (isinstance(n, Name) and isinstance(n.symbol, Variable))
            for n in written.walk()
        )
        is_plain = written and (constant.macro or expressions.is_plain_constant(self.low, written))
        needs_class = written and any(
            isinstance(getattr(n, "measured", None), Record) for n in written.walk()
        )
        return (
            expressions.value(self.low, written)
            if written and is_early and is_plain and not needs_class
            else py.Constant(constant.value)
        )

    def _variable(self, item: Declare) -> None:
        low, variable = self.low, item.variable
        low.needed, low.place = [], item.place
        with low.apart() as made:
            value = expressions.full(low, partial(objects.first_value, low, variable, item.initial))
            needs = [need for need in low.needed if need is not variable]
            name = expressions.name(low, variable)
            low.emit(py.Assign(name, value))
            if destructor_of(variable.type):
                low.emit(py.Evaluate(low.call("atexit", py.Attribute(name, "destroy"))))
        self._define_needs()
        runs_code = any(map(low.facts.calls.of, item.walk()))
        runs_code |= bool(self.late and item.initial and needs_running(item.initial))  # in its turn
        is_late = runs_code or any(
            need not in self.defined for need in [*needs, *filter(None, [variable.owner])]
        )
        self.defined.update([] if is_late else [variable])
        (self.late if is_late else self.body).extend(made)


def lower_program(
    program: Program,
    facts: Facts,
    effects: Effects,
    heading: Heading,
) -> tuple[list[py.Statement], tuple[Named, ...]]:
    low = Lowering(program, facts, effects, names.name_members(program))
    low.sets_width = any(has_trait(node, Trait.WIDTH) for node in facts.parents)
    low.variables = {node.variable.name for node in program.nodes() if isinstance(node, Declare)}
    measured = (f for n in facts.parents if isinstance(n, SizeOf) for f in fields_in(n.measured))
    in_unions = (f for record in program.records if record.is_union for f in fields_in(record))
    low.measures_classes = any(f.is_filler for f in [*measured, *effects.overlaid, *in_unions])
    module = Module(low)
    for item in program.items:
        module.add(item)
    body = [
        *_settings(low, heading),
        py.Comment([]),
        *module.body,
        py.Comment([]),
        *module.late,
        *_start(low),
    ]
    names.settle_names(body, list(low.globals.values()))
    title = py.Constant(heading.title, _docstring(heading.title))
    head = [py.Evaluate(title), py.Comment([]), *_imports(body, program.compiler.library)]
    named = (Named(v, flat(code), v in facts.boxed) for v, code in low.named.items())
    return [*head, py.Comment([]), *body], tuple(named)


def _docstring(title: str) -> str:
    return (
        '"""'
        + "".join(char if char.isprintable() and char not in '"\\' else "_" for char in title)
        + '"""'
    )


def _settings(low: Lowering, heading: Heading) -> list[py.Statement]:
    calls, speed = [low.call("use_chinese")] if heading.is_chinese else [], heading.speed
    if heading.project and any(
        (row := row_of(node)) and (Trait.OPENS in row.traits or row.header == "dir")
        for node in low.facts.parents
    ):
        folders = map(py.Constant, filter(None, heading.project))
        calls.append(low.call("use_project", low.outside("__file__"), *folders))
    if recursive := low.facts.calls.recursion():
        is_shallow = any(
            f.name == CONSTRUCTOR or low.member_names.get(f, "").startswith("__") for f in recursive
        )
        calls.append(
            low.call(
                "allow_deep_recursion", *([py.Constant(SHALLOW_RECURSION)] if is_shallow else [])
            )
        )
    calls += map(low.call, low.program.compiler.settings)
    if not low.program.compiler.is_of_the_period:
        return list(map(py.Evaluate, calls))
    calls += [low.call("use_16_bits")] if low.facts.is_exact else []
    calls.append(low.call("use_period_clock", *([] if speed == 1 else [py.Constant(speed)])))
    return [
        *map(py.Evaluate, calls),
        py.Comment([PACE], is_trailing=True),
    ]


def _start(low: Lowering) -> list[py.Statement]:
    main = low.program.main
    if not (main and main.body):
        return []
    words = (
        [
            py.Binary("-", low.call("len", low.call("arguments")), py.Constant(1)),
            low.call("arguments"),
            py.NONE,
        ]
        if main.parameters
        else []
    )
    run = py.Call(expressions.name(low, main), list[py.Expression](words[: len(main.parameters)]))
    if any(isinstance(node, Return) and node.result for node in main.body.walk()):
        calls = [low.call("exit", run)]
    else:
        calls = [run, *([low.call("exit")] if "atexit" in low.globals else [])]
    is_main = py.Binary("==", low.outside("__name__"), py.Constant("__main__"))
    return [py.If([py.Evaluate(call, place=main.place) for call in calls], is_main, is_apart=True)]


def _imports(body: list[py.Statement], library: str) -> list[py.Statement]:
    bindings = {
        node.binding for statement in body for node in statement.walk() if isinstance(node, py.Name)
    }

    def imported(module: str, texts: list[str]) -> list[py.Statement]:
        values: list[py.Expression] = [py.Name(py.Binding(text)) for text in texts]
        return [py.Simple(f"from {module} import", values)] if texts else []

    used: dict[str, list[str]] = defaultdict(list)
    for binding in sorted(bindings, key=lambda each: (not each.text.isupper(), each.text)):
        used[binding.module or ""].append(binding.text)
    used.pop("", None)
    used.pop(library, None)
    ours = sorted(module for module in used if module.startswith("retro_maze"))
    return [
        *imported("__future__", ["annotations"]),
        py.Comment([]),
        *(
            line
            for module in sorted(set(used) - set(ours))
            for line in imported(module, used[module])
        ),
        py.Comment([]),
        *imported(library, ["*"]),
        *(line for module in ours for line in imported(module, used[module])),
    ]
