"""Which variables hold a value that may yet be read. Each function is walked backward."""

from dataclasses import dataclass, field, replace

from ..datatypes import Arithmetic, Pointer
from ..diagnostics import Diagnostics
from ..symbols import Function, Variable
from ..tree import (
    Assign,
    Block,
    Break,
    Case,
    Conditional,
    Continue,
    Declare,
    Expression,
    Goto,
    If,
    Label,
    Logical,
    Loop,
    Name,
    Node,
    Program,
    Return,
    Statement,
    Switch,
    Unpack,
    cases_of,
    library_name,
    variable_of,
)
from .effects import Effects
from .facts import Facts

Live = frozenset[Variable]
NOTHING = Live()
# These are given the old value of what they fill in, and as a rule make no use of it.
OFFERED_TO = "__scanned", "scan", "get", "initgraph"


@dataclass(frozen=True)
class Jumps:
    """What is live where each kind of jump lands."""

    returned: Live
    broken: Live = NOTHING
    continued: Live = NOTHING


@dataclass
class Liveness:
    facts: Facts
    effects: Effects
    globals: set[Variable]  # those that are followed from one function into another
    skips_offers: bool = False
    read_by: dict[Function, Live] = field(default_factory=dict)  # before it sets them
    after_calls: dict[Function, Live] = field(default_factory=dict)
    at_marks: dict[object, Live] = field(default_factory=dict)  # labels, cases and loops' tops
    has_changed: bool = False

    def of_function(self, function: Function, returned: Live) -> Live:
        assert function.body
        self.at_marks, self.has_changed, live = {}, True, NOTHING
        while self.has_changed:
            self.has_changed = False
            live = self.statement(function.body, returned, Jumps(returned))
        return live

    def _mark(self, key: object, live: Live) -> Live:
        self.has_changed |= not live <= self.at_marks.get(key, NOTHING)
        self.at_marks[key] = live | self.at_marks.get(key, NOTHING)
        return live

    def statement(self, node: Statement, live: Live, jumps: Jumps) -> Live:
        match node:
            case Block():
                for each in reversed(node.statements):
                    live = self.statement(each, live, jumps)
                return live
            case If():
                otherwise = self.statement(node.otherwise, live, jumps) if node.otherwise else live
                return self.before(
                    node.condition, otherwise | self.statement(node.then, live, jumps)
                )
            case Loop():
                return self._loop(node, live, jumps)
            case Switch():
                self.statement(node.body, live, replace(jumps, broken=live))
                cases = list(cases_of(node.body))
                missed = live if all(case.constant for case in cases) else NOTHING
                return self.before(
                    node.selector, missed.union(*(self.at_marks.get(c, NOTHING) for c in cases))
                )
            case Case() | Label():
                return self._mark(node.name if isinstance(node, Label) else node, live)
            case Goto():
                return self.at_marks.get(node.label, NOTHING)
            case Break() | Continue():
                return jumps.broken if isinstance(node, Break) else jumps.continued
            case Declare() if node.initial:
                live = live - {node.variable}
            case Return():
                live = jumps.returned
        return self.before(node, live)

    def _loop(self, node: Loop, after: Live, jumps: Jumps) -> Live:
        self.facts.live_after[node] = after
        leaving = NOTHING if node.condition.value else after
        tested = self.before(node.condition, leaving | self.at_marks.get(node, NOTHING))
        stepped = self.before(node.step, tested) if node.step else tested
        top = self._mark(
            node, self.statement(node.body, stepped, Jumps(jumps.returned, after, stepped))
        )
        entered = top if node.tests_last else tested
        return self.statement(node.start, entered, jumps) if node.start else entered

    def before(self, node: Node, live: Live) -> Live:
        if isinstance(node, Name):
            is_followed = isinstance(node.symbol, Variable) and (
                not node.symbol.is_global or node.symbol in self.globals
            )
            return (
                live | {node.symbol}
                if is_followed and isinstance(node.symbol, Variable) and node.symbol not in live
                else live
            )
        if isinstance(node, Logical):
            return self.before(node.left, live | self.before(node.right, live))
        if isinstance(node, Conditional):
            return self.before(
                node.condition, self.before(node.then, live) | self.before(node.otherwise, live)
            )
        parts = node.children()
        if self.skips_offers and library_name(node) in OFFERED_TO:
            parts = [part for part in parts if not isinstance(part, Name)]
        if isinstance(node, Assign | Unpack) or library_name(node) in ("strcpy", "__write_bytes"):
            self.facts.live_after[node] = live
            targets = node.targets if isinstance(node, Unpack) else parts[:1]
            replaced = [
                t for t in targets if isinstance(t, Expression) and self._is_plain(variable_of(t))
            ]
            live = live - {variable_of(target) for target in replaced}
            parts = [part for part in parts if part not in replaced]
        for callee in self.effects.callees(node):
            lasting = live & self.globals
            self.after_calls[callee] = self.after_calls.get(callee, NOTHING) | lasting
            live = live | self.read_by.get(callee, NOTHING)
        for part in reversed(parts):
            live = self.before(part, live)
        return live

    def _is_plain(self, variable: Variable | None) -> bool:
        facts = self.facts
        is_scalar = (
            variable
            and isinstance(variable.type, Arithmetic | Pointer)
            and variable not in facts.boxed
        )
        return bool(is_scalar) or variable in facts.texts or variable in facts.pictures


def find_live_variables(
    program: Program, facts: Facts, effects: Effects, diagnostics: Diagnostics
) -> None:
    loops = (node for node in facts.parents if isinstance(node, Loop) and node.step)
    stepped = (
        variable_of(n.target)
        for loop in loops
        if loop.step
        for n in loop.step.walk()
        if isinstance(n, Assign)
    )
    liveness = Liveness(
        facts, effects, {variable for variable in stepped if variable and variable.is_global}
    )
    waiting = dict.fromkeys(reversed(program.functions if liveness.globals else []))
    while waiting:
        function = waiting.popitem()[0]
        read = liveness.of_function(function, NOTHING) & liveness.globals
        if read != liveness.read_by.get(function, NOTHING):
            liveness.read_by[function] = read
            waiting |= dict.fromkeys(effects.callers[function])
    walked_with: dict[Function, Live] = {}
    while stale := [
        f for f in program.functions if walked_with.get(f) != liveness.after_calls.get(f, NOTHING)
    ]:
        for function in reversed(stale):
            walked_with[function] = liveness.after_calls.get(function, NOTHING)
            at_entry = liveness.of_function(function, walked_with[function])
            facts.unset[function] = {v for v in at_entry if not (v.is_global or v.is_parameter)}
    strict = Liveness(replace(facts, live_after={}), effects, set(), skips_offers=True)
    for function in program.functions:
        if facts.unset[function]:
            _note_garbage(function, strict, diagnostics)


def _note_garbage(function: Function, liveness: Liveness, diagnostics: Diagnostics) -> None:
    """What lay on the stack was seldom 0. So a flag that is only ever cleared starts as set."""
    assert function.body
    facts = liveness.facts
    for variable in liveness.of_function(function, NOTHING) & facts.unset[function]:
        is_scalar = isinstance(variable.type, Arithmetic | Pointer) and variable not in facts.boxed
        if is_scalar and variable not in facts.never_set:
            named = (
                n for n in function.body.walk() if isinstance(n, Name) and n.symbol is variable
            )
            users = [(name, facts.parents[name]) for name in named]
            stores = [u.source for name, u in users if isinstance(u, Assign) and u.target is name]
            is_unpacked = any(isinstance(user, Unpack) for _, user in users)
            is_flag = bool(stores) and not is_unpacked and all(s.value == 0 for s in stores)
            facts.flags.update([variable] if is_flag else [])
            cause = "may be read before it is set: Turbo C gave it any value, and here it is"
            diagnostics.warn(variable.place, f"`{variable.name}` {cause} {is_flag:d}")
