"""This takes a function, and gives the graph of its steps.

`while (n) { Guard g; n--; }` gives four steps in a ring: the test, the declaration, `n--`, and the
call of `~Guard`. The test has a second exit, to what follows the loop.
"""

from collections import defaultdict
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from ..library.traits import Trait
from ..symbols import Function, destructor_of
from ..tree import (
    Block,
    Break,
    Case,
    Continue,
    Declare,
    Evaluate,
    Goto,
    If,
    Label,
    Loop,
    Node,
    Return,
    Statement,
    Switch,
    Temporary,
    cases_of,
    has_trait,
)


@dataclass(eq=False)
class Step:
    node: Node | None = None  # an expression, a declaration or a `return`; none for a mere mark
    exits: list["Step"] = field(default_factory=list)
    is_test: bool = False  # then its exits are for true and for false
    calls: list[Function] = field(default_factory=list)  # unspelt ones, which may follow the node
    rank: int = -1  # among those that can be reached; an exit to a lower rank closes a loop


@dataclass
class Graph:
    entry: Step = field(default_factory=Step)
    closing_brace: Step = field(default_factory=Step)
    end: Step = field(default_factory=Step)
    steps: list[Step] = field(default_factory=list)  # those that can be reached, by rank
    after_loops: dict[Loop, Step] = field(default_factory=dict)
    above_cases: dict[Case, Step] = field(default_factory=dict)
    gotos: dict[str, list[Goto]] = field(default_factory=lambda: defaultdict(list))

    @property
    def falls_off_end(self) -> bool:
        return self.closing_brace.rank >= 0

    def falls_into(self, case: Case) -> bool:
        return self.above_cases[case].rank >= 0

    def is_entered(self, statements: list[Statement]) -> bool:
        """Whether a `goto` from outside leads into them."""
        inside = {node for each in statements for node in each.walk()} if self.gotos else set()
        labels = (node.name for node in inside if isinstance(node, Label))
        return not all(inside.issuperset(self.gotos[label]) for label in labels)


class Jumps(NamedTuple):
    """Where each kind of jump leads, and the destructors of the objects that are alive."""

    returned: Step
    broken: Step
    continued: Step
    destructors: tuple[Function, ...] = ()


def graph_of(function: Function, calls_at_end: list[Function]) -> Graph:
    assert function.body
    graph = Graph()
    passed = filter(None, (destructor_of(parameter.type) for parameter in function.parameters))
    graph.end.calls, graph.closing_brace.exits = [*passed, *calls_at_end], [graph.end]
    jumps = Jumps(graph.end, graph.end, graph.end)
    graph.entry.exits = [Builder(graph).statement(function.body, graph.closing_brace, jumps)]
    graph.steps = _ranked(graph.entry)
    return graph


class Builder:
    """It works backward: each method is given the step that follows, and gives its own first."""

    def __init__(self, graph: Graph) -> None:
        self.graph = graph
        self.marks: dict[str | Case, Step] = defaultdict(Step)  # of labels and cases

    def statement(self, node: Statement, then: Step, jumps: Jumps) -> Step:
        match node:
            case Block():
                return self._block(node.statements, then, jumps)
            case If():
                otherwise = self.statement(node.otherwise, then, jumps) if node.otherwise else then
                return _step(node.condition, self.statement(node.then, then, jumps), otherwise)
            case Loop():
                return self._loop(node, then, jumps)
            case Switch():
                return self._switch(node, then, jumps)
            case Label():
                self.marks[node.name].exits = [then]
                return self.marks[node.name]
            case Case():
                self.marks[node].exits = [then]
                return self.graph.above_cases.setdefault(node, Step(exits=[self.marks[node]]))
            case Goto():
                self.graph.gotos[node.label].append(node)
                return Step(exits=[self.marks[node.label]], calls=list(jumps.destructors))
            case Break() | Continue():
                return jumps.broken if isinstance(node, Break) else jumps.continued
            case Return():
                return _step(node, jumps.returned)
            case Declare():
                return _step(node, then)
            case Evaluate():
                ends = has_trait(node.expression, Trait.ENDS)
                return _step(node.expression, *([] if ends else [then]))
        return then

    def _block(self, statements: list[Statement], then: Step, jumps: Jumps) -> Step:
        """Every way out of an object's scope leads through its destructor."""
        within = []
        for node in statements:
            within.append(jumps)
            if isinstance(node, Declare) and (destructor := destructor_of(node.variable.type)):
                ways = then, jumps.returned, jumps.broken, jumps.continued
                then, returned, broken, continued = (
                    Step(exits=[way], calls=[destructor]) for way in ways
                )
                jumps = Jumps(returned, broken, continued, (*jumps.destructors, destructor))
        for node, own_jumps in zip(reversed(statements), reversed(within), strict=True):
            then = self.statement(node, then, own_jumps)
        return then

    def _loop(self, node: Loop, then: Step, jumps: Jumps) -> Step:
        after = self.graph.after_loops[node] = Step(exits=[then])
        test = _step(node.condition)
        step = _step(node.step, test) if node.step else test
        body = self.statement(node.body, step, jumps._replace(broken=after, continued=step))
        test.exits, test.is_test = (
            ([body], False) if node.condition.value else ([body, after], True)
        )
        first = body if node.tests_last else test
        return self.statement(node.start, first, jumps) if node.start else first

    def _switch(self, node: Switch, then: Step, jumps: Jumps) -> Step:
        self.statement(node.body, then, jumps._replace(broken=then))
        cases = list(cases_of(node.body))
        missed = [then] if all(case.constant for case in cases) else []
        return replace(_step(node.selector), exits=[*(self.marks[case] for case in cases), *missed])


def _step(node: Node, *exits: Step) -> Step:
    """Temporary objects die at the end of the full expression."""
    temporaries = (each.type for each in node.walk() if isinstance(each, Temporary))
    return Step(
        node, list(exits), len(exits) == 2, list(filter(None, map(destructor_of, temporaries)))
    )


def _ranked(entry: Step) -> list[Step]:
    """In reverse postorder, with a loop's body ahead of what follows the loop."""
    seen, done, path = {entry}, [], [(entry, reversed(entry.exits))]
    while path:
        step, exits = path[-1]
        if following := next((each for each in exits if each not in seen), None):
            seen.add(following)
            path.append((following, reversed(following.exits)))
        else:
            done.append(path.pop()[0])
    done.reverse()
    for rank, step in enumerate(done):
        step.rank = rank
    return done
