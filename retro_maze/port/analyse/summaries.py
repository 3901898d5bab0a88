"""This keeps what is known of ranges between functions, and makes a growing range settle."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field

from ..datatypes import Integer, Type
from ..facts import Facts, Interval, Table
from ..symbols import Function, Variable
from ..tree import (
    Expression,
    Node,
)
from .intervals import join

Known = dict[Variable, Interval]
State = Known | None  # None where the program never gets
Summarized = Variable | Function | Table
GROWTHS_OF_A_SUMMARY, GROWTHS_IN_A_LOOP, JUMPS = 6, 0, 3  # before it jumps, and how often then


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
    _callees: dict[Node, list[Function]] = field(default_factory=dict)

    def callees_within(self, node: Node) -> list[Function]:
        if node not in self._callees:
            self._callees[node] = list(
                {f for each in node.walk() for f in self.facts.calls.of(each)}
            )
        return self._callees[node]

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
