"""What the analyses have proved, for the lowering to use."""

from dataclasses import dataclass, field
from typing import NamedTuple

from ..datatypes import Integer
from ..symbols import Field, Function, Variable
from ..tree import Expression, Loop, Node

Interval = tuple[int, int]
Holder = Variable | Field | Function  # what can hold a pointer; a function holds its result


@dataclass(eq=False)
class Table:
    """Arrays that are only ever indexed by name, with the parameters that they are passed to."""

    members: list[Variable]
    length: int


class Counting(NamedTuple):
    """`for (counter = start; counter <test> limit; counter += step)`"""

    counter: Variable
    start: Expression
    test: str
    limit: Expression
    step: int

    @property
    def overshoot(self) -> int:
        """What to add to the limit, to have the stop of a `range`."""
        return {"<=": 1, ">=": -1}.get(self.test, 0)


@dataclass
class Facts:
    is_exact: bool
    parents: dict[Node, Node] = field(default_factory=dict)

    # storage
    boxed: set[Variable | Field] = field(default_factory=set)  # its address is taken
    pinned: set[Variable] = field(default_factory=set)  # a struct that a pointer may lead into
    called_blindly: set[Function] = field(default_factory=set)  # through a pointer, or virtual
    tables: dict[Variable, Table] = field(default_factory=dict)
    lists: set[Variable] = field(default_factory=set)  # tables that are Python's own lists
    checked: set[Expression] = field(default_factory=set)  # the uses of those that might stray

    # pointers
    texts: set[Variable] = field(default_factory=set)  # a char array that is a `str`
    pictures: set[Variable] = field(default_factory=set)  # the `bytes` of getimage or gettext
    moved: set[Holder] = field(default_factory=set)  # indexed or moved, so it holds an address
    addressed: set[Holder] = field(default_factory=set)  # its chars are needed, so it is no `str`
    may_be_address: set[Holder] = field(default_factory=set)  # of chars, and not only a `str`
    may_be_null: set[Holder] = field(default_factory=set)
    never_set: set[Holder] = field(default_factory=set)  # and so given memory of its own
    as_chars: set[Expression] = field(default_factory=set)  # a `str` that must become an array
    written: set[Expression] = field(default_factory=set)  # a literal that is written to
    filled: set[Expression] = field(default_factory=set)  # one that takes a text of any length

    # liveness and loops
    unset: dict[Function, set[Variable]] = field(default_factory=dict)  # may be read before set
    flags: set[Variable] = field(default_factory=set)  # those of them that start as 1
    live_after: dict[Node, frozenset[Variable]] = field(default_factory=dict)
    counted: dict[Loop, Counting] = field(default_factory=dict)

    # ranges, wraps and precision
    bounds: dict[Expression, Interval] = field(default_factory=dict)
    overflows: set[Expression] = field(default_factory=set)  # the true result may not fit the type
    cut: set[Expression] = field(default_factory=set)  # to its own type
    rounded: set[Expression] = field(default_factory=set)  # to a float
    extended: set[Expression] = field(default_factory=set)

    def needs_address(self, holder: Holder | None) -> bool:
        return holder is None or holder in self.addressed

    def bounds_of(self, node: Expression) -> Interval:
        if isinstance(node.value, int):
            return node.value, node.value
        assert isinstance(node.type, Integer)
        return self.bounds.get(node) or (node.type.lowest, node.type.highest)
