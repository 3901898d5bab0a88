"""How large each integer can be, by running the program on ranges in place of numbers.

Within a function a variable's range follows the statements, and a test narrows it. Between
functions there is one summary for each global, parameter, result and table: all that is ever
stored there. A function is run again when a summary that it read has grown. So that this ends,
a range that keeps growing jumps to the next number that its variable is compared with.
"""

from ..datatypes import Integer, element_of
from ..symbols import Function, Variable
from ..tree import (
    Block,
    Break,
    Case,
    Continue,
    Declare,
    Expression,
    Goto,
    If,
    Label,
    Loop,
    Node,
    Program,
    Return,
    Statement,
    Switch,
    cases_of,
)
from .drift import drift_of
from .effects import Effects, Location
from .evaluator import Evaluator
from .facts import Facts
from .intervals import join
from .summaries import (
    GROWTHS_IN_A_LOOP,
    GROWTHS_OF_A_SUMMARY,
    Known,
    State,
    Summaries,
    merged,
    whole,
)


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


class Run:
    """Of one function, again and again until what comes back to its loops and labels is steady."""

    def __init__(self, function: Function | None, summaries: Summaries, effects: Effects) -> None:
        self.function, self.summaries, self.effects = function, summaries, effects
        self.facts = summaries.facts
        self.arriving = summaries.arriving[function]
        self.broken: list[State] = []
        self.continued: list[State] = []
        self.selected: list[State] = []
        self.evaluator = Evaluator(function, summaries, effects)
        self.has_changed = True

    def function_body(self) -> None:
        function = self.function
        assert function and function.body
        while self.has_changed:
            self.has_changed = False
            state = {
                v: self.summaries.read(v, function)
                for v in function.parameters
                if self.evaluator.is_followed(v)
            }
            state |= {
                v: (0, int(v in self.facts.flags))
                for v in self.facts.unset[function]
                if self.evaluator.is_followed(v)
            }
            self.statement(function.body, state)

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

    def statement(self, node: Statement, state: State) -> State:
        match node:
            case Block():
                for each in node.statements:
                    state = self.statement(each, state)
                return state
            case If():
                true, false = self.evaluator.test(
                    node.condition, self._prepared(node.condition, state)
                )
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
                    self.evaluator.summarize(
                        self.function, node.result, self.evaluator.value(node.result, state)
                    )
            case Declare() if node.initial:
                self._declare(node.variable, node.initial, state)
                return self.evaluator.after_calls(node, state)
            case _:
                for child in node.children():
                    assert isinstance(child, Expression)
                    self.evaluator.value(child, state)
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

    def _declare(self, variable: Variable, initial: Expression, state: Known) -> None:
        value, table = self.evaluator.value(initial, state), self.facts.tables.get(variable)
        if table:
            self.summaries.store(
                table,
                value,
                element_of(variable.type),
                -1 if variable.is_global else GROWTHS_OF_A_SUMMARY,
            )
        elif self.evaluator.is_followed(variable):
            self.evaluator.set_variable(variable, initial, value, state)

    def _switch(self, node: Switch, state: State) -> State:
        if (state := self._prepared(node.selector, state)) is not None:
            self.evaluator.value(node.selector, state)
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
            state, left = self.evaluator.test(node.condition, self._prepared(node.condition, state))
        self.broken.append(left)
        self.continued.append(None)
        state = merged(self.statement(node.body, state), self.continued.pop())
        if node.tests_last:
            state, left = self.evaluator.test(node.condition, self._prepared(node.condition, state))
        elif node.step and not counted and (state := self._prepared(node.step, state)) is not None:
            self.evaluator.value(node.step, state)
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
        first, last = entry.get(counter, whole(counter.type)), self.evaluator.value(limit, state)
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
