"""This takes the graph of each function, and gives the variables whose values may yet be read.

After `for (i = 0; i < 9; i++) ...;` comes `i = 0`, so `i` is dead there, and the loop can be a
`range`. Of the globals, only those that loops count with are followed from function to function.
"""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field

from ..datatypes import Arithmetic, Pointer, StdString
from ..facts import Facts
from ..flow.calls import Calls
from ..flow.graph import Graph, Step
from ..library.traits import Trait
from ..symbols import Function, Variable
from ..tree import (
    Assign,
    Call,
    Conditional,
    Decay,
    Declare,
    Expression,
    Logical,
    Loop,
    Name,
    Node,
    Program,
    Unpack,
    has_trait,
    variable_of,
)

Live = frozenset[Variable]
NOTHING = Live()


@dataclass
class Liveness:
    followed: set[Variable]  # each is plain, so that a store replaces all of its value
    calls: Calls | None = None
    skips_offers: bool = False
    live_after: dict[Node, Live] = field(default_factory=dict)
    read_by: dict[Function, Live] = field(default_factory=dict)  # before it sets them
    after_calls: dict[Function, Live] = field(default_factory=lambda: defaultdict(Live))

    def at_entry(self, graph: Graph, at_end: Live = NOTHING) -> Live:
        """It goes backward over the steps, again and again until nothing more is live."""
        live: dict[Step, Live] = defaultdict(Live)
        has_grown = True
        while has_grown:
            has_grown = False
            for step in reversed(graph.steps):
                after = (
                    at_end if step is graph.end else NOTHING.union(*(live[e] for e in step.exits))
                )
                after = self._calling(step.calls, after)
                before = self._before(step.node, after) if step.node else after
                has_grown |= before != live[step]
                live[step] = before
        self.live_after |= {loop: live[step] for loop, step in graph.after_loops.items()}
        return live[graph.entry]

    def _calling(self, callees: list[Function], live: Live) -> Live:
        """They may be called in any order, so each may come before the others."""
        if callees:
            live = live.union(*(self.read_by.get(callee, NOTHING) for callee in callees))
            for callee in callees:
                self.after_calls[callee] |= {variable for variable in live if variable.is_global}
        return live

    def _before(self, node: Node, live: Live) -> Live:
        match node:
            case Name(symbol=Variable() as variable):
                return (
                    live | {variable}
                    if variable in self.followed and variable not in live
                    else live
                )
            case Logical():
                return self._before(node.left, live | self._before(node.right, live))
            case Conditional():
                return self._before(
                    node.condition,
                    self._before(node.then, live) | self._before(node.otherwise, live),
                )
            case Declare() if node.initial:
                live -= {node.variable}
        parts = node.in_order()
        if self.skips_offers and has_trait(node, Trait.OFFERED):
            parts = [part for part in parts if not isinstance(part, Name)]
        if targets := _targets_of(node):
            self.live_after[node] = live
            replaced = [target for target in targets if variable_of(target) in self.followed]
            live -= {variable_of(target) for target in replaced}
            parts = [part for part in parts if part not in replaced]
        live = self._calling(self.calls.of(node), live) if self.calls else live
        for part in reversed(parts):
            live = self._before(part, live)
        return live


def _targets_of(node: Node) -> list[Expression]:
    if isinstance(node, Assign | Unpack):
        return [node.target] if isinstance(node, Assign) else node.targets
    fills = has_trait(node, Trait.SETS) or has_trait(node, Trait.PAINTS)
    is_array = isinstance(node, Call) and fills and isinstance(node.arguments[0], Decay)
    return node.arguments[:1] if isinstance(node, Call) and is_array else []


def read_before_set(
    graph: Graph, variables: Iterable[Variable], skips_offers: bool = False
) -> Live:
    followed = set(variables)
    return Liveness(followed, skips_offers=skips_offers).at_entry(graph) if followed else NOTHING


def find_live_variables(program: Program, facts: Facts) -> None:
    named = {v for node in facts.parents if isinstance(node, Name) and (v := variable_of(node))}
    named |= {node.variable for node in facts.parents if isinstance(node, Declare)}
    plain = {v for v in named - facts.boxed if isinstance(v.type, Arithmetic | Pointer | StdString)}
    own = {v for v in plain | facts.texts | facts.pictures if not v.is_global}
    counters = {v for v in _stepped(facts) & plain if v.is_global}
    liveness, graphs = (
        Liveness(own | counters, facts.calls if counters else None),
        facts.calls.graphs,
    )
    waiting = dict.fromkeys(reversed(program.functions if counters else []))
    while waiting:  # what each function reads
        function = waiting.popitem()[0]
        read = liveness.at_entry(graphs[function]) & counters
        if read != liveness.read_by.get(function, NOTHING):
            liveness.read_by[function] = read
            waiting |= dict.fromkeys(facts.calls.callers[function])
    liveness.after_calls |= dict.fromkeys(facts.calls.at_start, Live(counters))
    walked_with, unset = dict[Function, Live](), set[Variable]()
    while stale := [f for f in graphs if walked_with.get(f) != liveness.after_calls[f]]:
        for function in reversed(stale):  # and what is read after it
            walked_with[function] = liveness.after_calls[function]
            unset |= liveness.at_entry(graphs[function], walked_with[function])
    facts.live_after, facts.set_first = liveness.live_after, own - unset


def _stepped(facts: Facts) -> set[Variable]:
    steps = (node.step for node in facts.parents if isinstance(node, Loop))
    return {v for step in steps if isinstance(step, Assign) and (v := variable_of(step.target))}
