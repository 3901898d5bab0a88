"""This takes the places where a pointer is made, and gives the structs that none leads into.

`old = now;` can then be `old = copy(now)`. If `&old` is kept anywhere, it must be
`assign(old, now)`, so that the pointer sees the change.
"""

from ..datatypes import Pointer
from ..facts import Facts
from ..symbols import Record, Variable
from ..tree import (
    AddressOf,
    Call,
    Convert,
    Decay,
    Expression,
    Index,
    Member,
    Name,
    Node,
    variable_of,
)


def find_unpinned(facts: Facts) -> None:
    pinned = {
        root_of(node.lvalue if isinstance(node, AddressOf) else node.array)
        for node, parent in facts.parents.items()
        if isinstance(node, AddressOf | Decay)
        if not (isinstance(parent, Index) or _is_for_library(node, facts))
    }
    named = (variable_of(node) for node in facts.parents if isinstance(node, Name))
    facts.unpinned = {v for v in named if v and isinstance(v.type, Record) and v not in pinned}


def _is_for_library(node: Node, facts: Facts) -> bool:
    """Such a pointer lasts only as long as the call."""
    user = facts.parents[node]
    if isinstance(user, Convert):
        return _is_for_library(user, facts)
    return isinstance(user, Call) and bool(user.function.row) and not isinstance(user.type, Pointer)


def root_of(lvalue: Expression) -> Variable | None:
    """The variable that it lies in, unless a pointer leads to it."""
    if isinstance(lvalue, Member):
        return root_of(lvalue.record)
    if isinstance(lvalue, Index) and isinstance(lvalue.pointer, Decay):
        return root_of(lvalue.pointer.array)
    return variable_of(lvalue)
