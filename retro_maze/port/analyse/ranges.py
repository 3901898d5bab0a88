"""How large each integer can be, by running the program on ranges in place of numbers.

Within a function a variable's range follows the statements, and a test narrows it. Between
functions there is one summary for each global, parameter, result and table: all that is ever
stored there. A function is run again when a summary that it read has grown. So that this ends,
a range that keeps growing jumps to the next number that its variable is compared with.
"""

from collections import Counter, defaultdict
from dataclasses import dataclass, field

from ..check.folding import COMPARISONS
from ..datatypes import Integer, Type, element_of
from ..symbols import Function, Variable
from ..tree import (
    Assign,
    Binary,
    Block,
    Braces,
    Break,
    Call,
    Case,
    Comma,
    Conditional,
    Construct,
    Continue,
    Convert,
    Current,
    Declare,
    Expression,
    Goto,
    If,
    Index,
    IndirectCall,
    Label,
    Literals,
    Logical,
    Loop,
    Member,
    Name,
    Node,
    Number,
    Program,
    Return,
    Statement,
    String,
    Switch,
    Unary,
    Unpack,
    callee_of,
    cases_of,
    variable_of,
)
from . import intervals
from .drift import drift_of
from .effects import Effects, Location
from .facts import Facts, Interval, Table
from .intervals import join
from .loops import MIRRORED
from .tables import table_of

Known = dict[Variable, Interval]
State = Known | None  # None where the program never gets
Summarized = Variable | Function | Table
NEGATED = {"<": ">=", ">": "<=", "<=": ">", ">=": "<", "==": "!=", "!=": "=="}
GROWTHS_OF_A_SUMMARY, GROWTHS_IN_A_LOOP, JUMPS = 6, 0, 3  # before it jumps, and how often then


def find_ranges(program: Program, facts: Facts, effects: Effects) -> None:
    summaries = Summaries(facts)
    for declared in program.globals:
        Run(None, summaries, effects).statement(declared, {})
    unsummoned = [f for f in program.functions if f is program.main or f in facts.called_blindly]
    for function in [*unsummoned, *reversed(program.functions)]:
        if (
            function in unsummoned or function not in summaries.reached
        ):  # then anything may be passed
            summaries.enter(function, [None] * len(function.parameters))
        while summaries.waiting:
            Run(summaries.waiting.popitem()[0], summaries, effects).function_body()
    facts.counted = {
        loop: c for loop, c in facts.counted.items() if loop not in summaries.unsafe_loops
    }


def whole(type: Type) -> Interval:
    return (type.lowest, type.highest) if isinstance(type, Integer) else (0, 0)


def merged(one: State, other: State) -> State:
    if one is None or other is None:
        return other if one is None else one
    return {
        v: own if own == other[v] else join(own, other[v]) for v, own in one.items() if v in other
    }


@dataclass
class Summaries:
    facts: Facts
    ranges: dict[Summarized, Interval] = field(default_factory=dict)
    readers: dict[Summarized, set[Function]] = field(default_factory=lambda: defaultdict(set))
    landmarks: dict[object, set[int]] = field(default_factory=lambda: defaultdict(set))
    growths: Counter[object] = field(default_factory=Counter)
    reached: set[Function] = field(default_factory=set)
    waiting: dict[Function, None] = field(default_factory=dict)
    unsafe_loops: set[Loop] = field(default_factory=set)
    written_in_loops: dict[Loop, set[Location] | None] = field(default_factory=dict)
    # At each label, and at each loop's top from its end. A function's next run starts from these.
    arriving: dict[Function | None, dict[object, State]] = field(
        default_factory=lambda: defaultdict(dict)
    )
    drifts: dict[Loop, Known] = field(default_factory=dict)
    written_in: dict[Node, set[Location]] = field(default_factory=dict)

    def read(self, key: Summarized, reader: Function | None) -> Interval:
        self.readers[key].update([reader] if reader else [])
        return self.ranges.get(key, (0, 0))

    def store(self, key: Summarized, new: Interval, type: Type, patience: int) -> None:
        """With no patience left it jumps. A constant, which cannot keep growing, has endless."""
        old = self.ranges.get(key) or (
            new if isinstance(key, Variable) and key.is_parameter else (0, 0)
        )
        if key not in self.ranges or join(old, new) != old:
            self.ranges[key] = self.widened(key, key, old, new, type, patience)
            self.waiting |= dict.fromkeys(
                sorted(self.readers[key], key=lambda function: function.place)
            )

    def widened(
        self, key: object, owner: object, old: Interval, new: Interval, type: Type, patience: int
    ) -> Interval:
        low, high = join(old, new)
        if (low, high) == old or patience < 0:
            return low, high
        self.growths[key] += 1
        if self.growths[key] <= patience:
            return low, high
        lowest, highest = whole(type)
        marks = self.landmarks[owner] if self.growths[key] <= patience + JUMPS else set()
        low = (
            low if low == old[0] else max((m for m in marks if lowest <= m <= low), default=lowest)
        )
        high = (
            high
            if high == old[1]
            else min((m for m in marks if high <= m <= highest), default=highest)
        )
        return low, high

    def enter(
        self, function: Function, arguments: list[tuple[Expression, Interval] | None]
    ) -> None:
        for parameter, given in zip(function.parameters, arguments, strict=False):
            is_constant = not given or given[0].value is not None
            patience = -1 if is_constant else GROWTHS_OF_A_SUMMARY
            self.store(
                parameter, given[1] if given else whole(parameter.type), parameter.type, patience
            )
        if function not in self.reached:
            self.reached.add(function)
            self.waiting[function] = None


class Run:
    """Of one function, again and again until what comes back to its loops and labels is steady."""

    def __init__(self, function: Function | None, summaries: Summaries, effects: Effects) -> None:
        self.function, self.summaries, self.effects, self.facts = (
            function,
            summaries,
            effects,
            summaries.facts,
        )
        self.arriving = summaries.arriving[function]
        self.broken: list[State] = []
        self.continued: list[State] = []
        self.selected: list[State] = []
        self.current: Interval = 0, 0
        self.has_changed = True

    def function_body(self) -> None:
        function = self.function
        assert function and function.body
        while self.has_changed:
            self.has_changed = False
            state = {
                v: self.summaries.read(v, function)
                for v in function.parameters
                if self._is_followed(v)
            }
            state |= {
                v: (0, int(v in self.facts.flags))
                for v in self.facts.unset[function]
                if self._is_followed(v)
            }
            self.statement(function.body, state)

    def _is_followed(self, variable: Variable | None) -> bool:
        is_plain = variable and isinstance(variable.type, Integer) and not variable.row
        return bool(is_plain) and variable not in self.facts.boxed

    def _arrive(self, key: object, state: State, only: set[Location] | None = None) -> None:
        if state is None:
            return
        old, new = (
            self.arriving.get(key),
            {v: r for v, r in state.items() if only is None or v in only},
        )
        if old is not None:
            widened = self.summaries.widened
            new = {
                v: widened((self, key, v), v, r, new[v], v.type, GROWTHS_IN_A_LOOP)
                for v, r in old.items()
                if v in new
            }
        self.has_changed |= new != old
        self.arriving[key] = new

    # Statements

    def statement(self, node: Statement, state: State) -> State:
        match node:
            case Block():
                for each in node.statements:
                    state = self.statement(each, state)
                return state
            case If():
                true, false = self.test(node.condition, self._prepared(node.condition, state))
                true = self.statement(node.then, true)
                return merged(
                    true, self.statement(node.otherwise, false) if node.otherwise else false
                )
            case Loop():
                return self._loop(node, self.statement(node.start, state) if node.start else state)
            case Switch():
                return self._switch(node, state)
            case Case() | Label():
                jumped = (
                    self.selected[-1] if isinstance(node, Case) else self.arriving.get(node.name)
                )
                return merged(state, None if jumped is None else dict(jumped))
        if (state := self._prepared(node, state)) is None:
            return None
        match node:
            case Goto():
                self._arrive(node.label, state)
            case Break() | Continue():
                stack = self.broken if isinstance(node, Break) else self.continued
                stack[-1] = merged(stack[-1], state)
            case Return():
                if node.result and self.function:
                    self._summarize(self.function, node.result, self.value(node.result, state))
            case Declare() if node.initial:
                self._declare(node.variable, node.initial, state)
                return self._after_calls(node, state)
            case _:
                for child in node.children():
                    assert isinstance(child, Expression)
                    self.value(child, state)
                return state
        return None

    def _prepared(self, node: Node, state: State) -> State:
        """A call may come before its neighbours, so what it changes is unknown all through."""
        if state is None:
            return None
        if node not in self.summaries.written_in:
            callees = (callee for each in node.walk() for callee in self.effects.callees(each))
            self.summaries.written_in[node] = set().union(
                *(self.effects.of_function[f].writes for f in callees)
            )
        written = self.summaries.written_in[node]
        return {v: r for v, r in state.items() if v not in written} if written else state

    def _after_calls(self, node: Node, state: Known) -> Known:
        for callee in self.effects.callees(node):
            for variable in state.keys() & self.effects.of_function[callee].writes:
                del state[variable]
        return state

    def _declare(self, variable: Variable, initial: Expression, state: Known) -> None:
        value, table = self.value(initial, state), self.facts.tables.get(variable)
        if table:
            self.summaries.store(
                table,
                value,
                element_of(variable.type),
                -1 if variable.is_global else GROWTHS_OF_A_SUMMARY,
            )
        elif self._is_followed(variable):
            self._set(variable, initial, value, state)

    def _switch(self, node: Switch, state: State) -> State:
        if (state := self._prepared(node.selector, state)) is not None:
            self.value(node.selector, state)
        self.selected.append(state)
        self.broken.append(state if all(case.constant for case in cases_of(node.body)) else None)
        end = self.statement(node.body, None)
        self.selected.pop()
        return merged(end, self.broken.pop())

    def _loop(self, node: Loop, entry: State) -> State:
        written = self._written_by(node)
        back, state = self.arriving.get(node), entry and dict(entry) if entry is not None else None
        if back is not None and entry is not None:
            steady = {v: r for v, r in entry.items() if written is not None and v not in written}
            state = merged(entry, steady | back)
        elif back is not None and written is None:
            state = dict(back)
        counted = self._counted(node, entry, state)
        left: State = None
        if counted:
            state, left = counted
        elif not node.tests_last:
            state, left = self.test(node.condition, self._prepared(node.condition, state))
        self.broken.append(left)
        self.continued.append(None)
        state = merged(self.statement(node.body, state), self.continued.pop())
        if node.tests_last:
            state, left = self.test(node.condition, self._prepared(node.condition, state))
        elif node.step and not counted and (state := self._prepared(node.step, state)) is not None:
            self.value(node.step, state)
        self._arrive(node, state, written)
        return merged(self.broken.pop(), left if node.tests_last else None)

    def _written_by(self, loop: Loop) -> set[Location] | None:
        """None if a jump into it may bring any value."""
        known = self.summaries.written_in_loops
        if loop not in known:
            is_open = any(isinstance(n, Label) for n in loop.body.walk()) or any(
                cases_of(loop.body)
            )
            known[loop] = (
                None if is_open else self.effects.of(loop.condition, loop.body, loop.step).writes
            )
        return known[loop]

    def _counted(self, node: Loop, entry: State, state: State) -> tuple[State, State] | None:
        """The states in the body and after it, if the counter cannot overflow."""
        counting = self.facts.counted.get(node)
        if not counting or entry is None or state is None or node in self.summaries.unsafe_loops:
            return None
        counter, _, sign, limit, step = counting
        first, last = entry.get(counter, whole(counter.type)), self.value(limit, state)
        span = (
            (first[0], last[1] - (sign == "<")) if step > 0 else (last[0] + (sign == ">"), first[1])
        )
        assert isinstance(counter.type, Integer) and isinstance(limit.type, Integer)
        beyond = span[step > 0] + step
        # `i <= n` overflows only where n is the type's very last number, and then never ends.
        is_open = (
            abs(step) == 1
            and limit.value is None
            and counter.type.lowest < 0
            and counter.type.holds(*last)
        )
        if not (
            (is_open or counter.type.holds(beyond, beyond))
            and limit.type.holds(*join(first, first if is_open else (beyond, beyond)))
        ):
            self.summaries.unsafe_loops.add(node)
            self.has_changed = True
            return None
        if counter.is_global:
            self.summaries.store(counter, join(span, first), counter.type, GROWTHS_OF_A_SUMMARY)
        after = {variable: own for variable, own in state.items() if variable is not counter}
        if span[0] > span[1]:
            return None, after
        turns = (span[1] - span[0]) // abs(step) + 1
        inside = self._drifted(node, entry, after, turns - 1) | {counter: span}
        return inside, self._drifted(node, entry, after, turns)

    def _drifted(self, loop: Loop, entry: Known, state: Known, turns: int) -> Known:
        """The state, less what that many turns cannot have reached."""
        if loop not in self.summaries.drifts:
            self.summaries.drifts[loop] = drift_of(loop.body, self.effects)
        found = dict(state)
        for variable, (least, most) in self.summaries.drifts[loop].items():
            if variable in entry and variable in state and isinstance(variable.type, Integer):
                low, high = entry[variable][0] + turns * least, entry[variable][1] + turns * most
                if variable.type.holds(low, high):
                    found[variable] = max(low, state[variable][0]), min(high, state[variable][1])
        return found

    # Tests

    def test(self, node: Expression, state: State) -> tuple[State, State]:
        """The states in which it is true, and false."""
        if state is None:
            return None, None
        if isinstance(node, Unary) and node.operator == "!":
            return self.test(node.operand, state)[::-1]
        if isinstance(node, Logical):
            true, false = self.test(node.left, state)
            also_true, also_false = self.test(node.right, true if node.operator == "&&" else false)
            return (
                (also_true, merged(false, also_false))
                if node.operator == "&&"
                else (merged(true, also_true), also_false)
            )
        value = self.value(node, state)
        if (
            isinstance(node, Binary)
            and node.operator in COMPARISONS
            and isinstance(node.left.type, Integer)
        ):
            sides = node.left, node.right
            ranges = self.facts.bounds_of(node.left), self.facts.bounds_of(node.right)
            return self._where(sides, node.operator, ranges, state), self._where(
                sides, NEGATED[node.operator], ranges, state
            )
        if isinstance(node.type, Integer):
            return self._where((node,), "!=", (value, (0, 0)), state), self._where(
                (node,), "==", (value, (0, 0)), state
            )
        return state, dict(state)

    def _where(
        self,
        sides: tuple[Expression, ...],
        sign: str,
        ranges: tuple[Interval, Interval],
        state: Known,
    ) -> State:
        state = dict(state)
        for side, own, other, relation in zip(
            sides, ranges, ranges[::-1], (sign, MIRRORED[sign]), strict=False
        ):
            variable, offset = self._compared(side)
            if variable:
                self.summaries.landmarks[variable].update(
                    b - offset + near for b in other for near in (-1, 0, 1)
                )
            if (narrowed := intervals.narrowed(own, relation, other)) is None:
                return None
            is_reassigned = any(
                isinstance(n, Assign) for s in sides if s is not side for n in s.walk()
            )
            if variable and not is_reassigned and variable not in self.effects.interrupts.writes:
                state[variable] = narrowed[0] - offset, narrowed[1] - offset
        return state

    def _compared(self, side: Expression) -> tuple[Variable | None, int]:
        """The variable, if the side is that plus a constant."""
        if side in self.facts.overflows:
            return None, 0
        if isinstance(side, Convert) and isinstance(side.operand.type, Integer):
            return self._compared(side.operand)
        if isinstance(side, Binary) and side.operator in "+-" and isinstance(side.right.value, int):
            variable, offset = self._compared(side.left)
            return variable, offset + (
                side.right.value if side.operator == "+" else -side.right.value
            )
        variable = variable_of(
            side.target if isinstance(side, Assign) and not side.is_postfix else side
        )
        return (variable if self._is_followed(variable) else None), 0

    # Expressions

    def value(self, node: Expression, state: Known) -> Interval:
        if type(node.value) is int and isinstance(node, Number | Name):
            return node.value, node.value
        found = self._value(node, state)
        if not isinstance(node.type, Integer):
            return found
        if node.type.holds(*found):
            self.facts.overflows.discard(node)
        else:
            self.facts.overflows.add(node)
            found = whole(node.type)
        if isinstance(node.value, int):
            return node.value, node.value
        self.facts.bounds[node] = found
        return found

    def _value(self, node: Expression, state: Known) -> Interval:
        match node:
            case Name() if node.value is None:
                variable = variable_of(node)
                if not (variable and self._is_followed(variable)):
                    return whole(node.type)
                if variable in state:
                    return state[variable]
                return (
                    self.summaries.read(variable, self.function)
                    if variable.is_global
                    else whole(node.type)
                )
            case Convert():
                operand = self.value(node.operand, state)
                return operand if isinstance(node.operand.type, Integer) else whole(node.type)
            case Binary():
                left, right = self.value(node.left, state), self.value(node.right, state)
                if node.operator in COMPARISONS:
                    return intervals.TRUTH
                return (
                    intervals.binary(node.operator, left, right)
                    if isinstance(node.left.type, Integer)
                    else whole(node.type)
                )
            case Unary() if node.operator != "!":
                low, high = self.value(node.operand, state)
                return (-high, -low) if node.operator == "-" else (~high, ~low)
            case Unary() | Logical():
                self._become(state, merged(*self.test(node, dict(state))))
                return intervals.TRUTH
            case Conditional():
                states = self.test(node.condition, dict(state))
                pairs = zip((node.then, node.otherwise), states, strict=True)
                found = [
                    self.value(branch, each) for branch, each in pairs if each is not None
                ] or [(0, 0)]
                self._become(state, merged(*states))
                return join(found[0], found[-1])
            case Assign():
                return self._assign(node, state)
            case Current():
                return self.current
            case Call() | Construct() | IndirectCall():
                return self._call(node, state)
            case Literals():
                item, numbers = (
                    element_of(node.type),
                    [int(number.value or 0) for number in node.numbers],
                )
                fits = (
                    isinstance(item, Integer) and numbers and item.holds(min(numbers), max(numbers))
                )
                return (min(numbers), max(numbers)) if fits else whole(item)
        parts = [
            self.value(child, state) for child in node.children() if isinstance(child, Expression)
        ]
        match node:
            case Comma():
                return parts[-1]
            case Braces() if parts:
                return min(parts)[0], max(high for _, high in parts)
            case String():
                return whole(element_of(node.type))
            case Unpack():
                for target in node.targets:
                    self._store(target, target, whole(target.type), state)
            case Index() if table := table_of(node, self.facts):
                return self.summaries.read(table, self.function)
            case Member() if node.field.width and isinstance(node.type, Integer):
                size = 1 << node.field.width
                return (0, size - 1) if node.type.lowest == 0 else (-size // 2, size // 2 - 1)
        self._after_calls(node, state)
        return (node.value, node.value) if isinstance(node.value, int) else whole(node.type)

    def _become(self, state: Known, new: State) -> None:
        if new is not None and new is not state:
            state.clear()
            state.update(new)

    def _assign(self, node: Assign, state: Known) -> Interval:
        outer, self.current = self.current, self.value(node.target, state)
        old, new = self.current, self.value(node.source, state)
        self.current = outer
        self._store(node.target, node.source, new, state)
        is_bits = isinstance(node.target, Member) and node.target.field.width
        return old if node.is_postfix or is_bits else new

    def _store(
        self,
        target: Expression,
        source: Expression,
        value: Interval,
        state: Known,
    ) -> None:
        if table := table_of(target, self.facts):
            self._summarize(table, source, value)
        elif (
            isinstance(target, Name)
            and (variable := variable_of(target))
            and self._is_followed(variable)
        ):
            self._set(variable, source, value, state)

    def _set(
        self,
        variable: Variable,
        source: Expression,
        value: Interval,
        state: Known,
    ) -> None:
        if isinstance(source, Binary) and source.operator in "%&":  # it goes round
            most = self.facts.bounds_of(source.right)[1]
            self.summaries.landmarks[variable].add(most - (source.operator == "%"))
        if variable.is_global:
            self._summarize(variable, source, value)
        if variable not in self.effects.interrupts.writes:
            state[variable] = value

    def _summarize(self, key: Summarized, source: Expression, value: Interval) -> None:
        if isinstance(source.type, Integer) and join(
            self.summaries.ranges.get(key, (0, 0)), value
        ) != self.summaries.ranges.get(key):
            feeds_itself = any(
                isinstance(n, Current) or (isinstance(n, Name) and n.symbol is key)
                for n in source.walk()
            )
            patience = (
                -1 if source.value is not None else 0 if feeds_itself else GROWTHS_OF_A_SUMMARY
            )
            self.summaries.store(key, value, source.type, patience)

    def _call(self, node: Call | Construct | IndirectCall, state: Known) -> Interval:
        children = [child for child in node.children() if isinstance(child, Expression)]
        values = {child: self.value(child, state) for child in reversed(children)}
        self._after_calls(node, state)
        function = callee_of(node)
        if function and function.row:
            return _library_result(
                node, function, [values[argument] for argument in node.arguments]
            )
        if not (function and function.body):
            return whole(node.type)
        self.summaries.enter(
            function, [(argument, values[argument]) for argument in node.arguments]
        )
        return (
            whole(node.type)
            if function.is_virtual
            else self.summaries.read(function, self.function)
        )


def _library_result(call: Expression, function: Function, arguments: list[Interval]) -> Interval:
    assert function.row
    form, name = function.row.traits.get("form"), function.name
    if not isinstance(call.type, Integer):
        return 0, 0
    if form == "abs":
        return 0, intervals.magnitude(arguments[0])
    if form == "extreme":
        choose = max if name == "max" else min
        return choose(low for low, _ in arguments), choose(high for _, high in arguments)
    if name in ("random", "__scaled_random"):
        low = 0 if name == "random" else min(arguments[0][0], 0)
        return low, max(intervals.magnitude(arguments[0]) - 1, 0)
    return function.row.bounds or whole(call.type)
