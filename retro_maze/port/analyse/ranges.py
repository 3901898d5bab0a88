"""This takes the graph of each function, and gives the range of every integer expression.

It runs the program on ranges in place of numbers. In `if (x < 600) x += 5;` the test narrows `x`,
so the sum is at most 604 and needs no cut. Between functions there is one summary for each global,
parameter, result and table: all that is ever stored there. A function is run again when a summary
that it read has grown. So that this ends, a range that keeps growing jumps to the next number that
its variable is compared with.
"""

from heapq import heappop, heappush

from ..datatypes import Integer, element_of
from ..facts import Counting, Facts
from ..flow.graph import Step
from ..symbols import Function, Variable
from ..tree import Declare, Expression, Node, Program, Return
from .effects import Effects
from .evaluator import Evaluator
from .summaries import GROWTHS_IN_A_LOOP, GROWTHS_OF_A_SUMMARY, Known, State, Summaries, merged


def find_ranges(program: Program, facts: Facts, effects: Effects) -> None:
    facts.overflows.difference_update(facts.parents)
    summaries, arriving = Summaries(facts), dict[Step, Known]()
    for declared in program.globals:
        Run(None, summaries, effects, arriving).leaving(Step(declared), {})
    unsummoned = [f for f in program.functions if f is program.main or f in facts.called_blindly]
    for function in [*unsummoned, *reversed(program.functions)]:
        if function in unsummoned or function not in summaries.reached:
            summaries.enter(function, [None] * len(function.parameters))  # anything may be passed
        while summaries.waiting:
            Run(summaries.waiting.popitem()[0], summaries, effects, arriving).to_the_end()


class Run:
    """It runs one function until what arrives at each of its steps has stopped growing."""

    def __init__(
        self,
        function: Function | None,
        summaries: Summaries,
        effects: Effects,
        arriving: dict[Step, Known],
    ) -> None:
        self.function, self.summaries, self.effects = function, summaries, effects
        self.facts, self.arriving = summaries.facts, arriving
        self.evaluator = Evaluator(function, summaries, effects)
        self.counted: dict[Node | None, Counting] = {}

    def to_the_end(self) -> None:
        assert self.function
        graph, counted = self.facts.calls.graphs[self.function], self.facts.counted
        self.counted = {loop.step: counted[loop] for loop in graph.after_loops if loop in counted}
        self._arrive(graph.entry, self._at_entry(self.function), is_round=False)
        waiting = [step.rank for step in graph.steps if step in self.arriving]
        queued = set(waiting)
        while waiting:
            queued.remove((step := graph.steps[heappop(waiting)]).rank)
            states = self.leaving(step, dict(self.arriving[step]))
            for following, state in zip(step.exits, states, strict=True):
                has_grown = state is not None and self._arrive(
                    following, state, following.rank <= step.rank
                )
                if has_grown and following.rank not in queued:
                    queued.add(following.rank)
                    heappush(waiting, following.rank)

    def _at_entry(self, function: Function) -> Known:
        """A local that may be read before it is set is 0."""
        steps = self.facts.calls.graphs[function].steps
        declared = {step.node.variable for step in steps if isinstance(step.node, Declare)}
        state = dict.fromkeys(declared - self.facts.set_first, (0, 0))
        state |= {
            variable: self.summaries.read(variable, function) for variable in function.parameters
        }
        return {
            variable: own for variable, own in state.items() if self.evaluator.is_followed(variable)
        }

    def _arrive(self, step: Step, state: Known, is_round: bool) -> bool:
        """This tells whether anything has grown. What comes round a loop grows by jumps."""
        old = self.arriving.get(step)
        if old is not None and is_round:
            widened = self.summaries.widened
            state = {
                v: widened((step, v), v, own, state[v], v.type, GROWTHS_IN_A_LOOP)
                for v, own in old.items()
                if v in state
            }
        self.arriving[step] = merged(old, state) or {}
        return self.arriving[step] != old

    def leaving(self, step: Step, state: Known) -> list[State]:
        """The state at each exit, or None for an exit that is never taken."""
        node = step.node
        if node:  # a call may come before its neighbours, so what it changes is unknown all through
            self.evaluator.forget(self.summaries.callees_within(node), state)
        states: list[State] = [state] * len(step.exits)
        if isinstance(node, Expression) and step.is_test:
            states = list(self.evaluator.test(node, state))
        elif isinstance(node, Expression):
            if counting := self.counted.get(node):
                self._stop_short(counting, state)
            self.evaluator.value(node, state)
        elif isinstance(node, Declare) and node.initial:
            self._declare(node.variable, node.initial, state)
        elif isinstance(node, Return) and node.result and self.function:
            self.evaluator.summarize(
                self.function, node.result, self.evaluator.value(node.result, state)
            )
        for each in filter(None, states):
            self.evaluator.forget(step.calls, each)
        return states

    def _stop_short(self, counting: Counting, state: Known) -> None:
        """`i <= n` overflows only if `n` is the type's last number. It is taken to end."""
        counter, type = counting.counter, counting.counter.type
        assert isinstance(type, Integer)
        is_open = abs(counting.step) == 1 and counting.limit.value is None and type.lowest < 0
        if is_open and counter in state and type.holds(*self.facts.bounds_of(counting.limit)):
            ends = (
                min(end, type.highest - 1) if counting.step > 0 else max(end, type.lowest + 1)
                for end in state[counter]
            )
            state[counter] = next(ends), next(ends)

    def _declare(self, variable: Variable, initial: Expression, state: Known) -> None:
        value = self.evaluator.value(initial, state)
        if table := self.facts.tables.get(variable):
            patience = -1 if variable.is_global else GROWTHS_OF_A_SUMMARY
            self.summaries.store(table, value, element_of(variable.type), patience)
        elif self.evaluator.is_followed(variable):
            self.evaluator.set_variable(variable, initial, value, state)
