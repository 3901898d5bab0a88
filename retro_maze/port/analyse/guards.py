"""Sums that are only used once they have passed a test of their range, as a step on a grid is:

    nx = x + dx;  if (nx >= 0 && nx < WIDTH) ...

If such a sum overflows, it fails the test whether it was cut or not. So it need not be.
"""

from collections import defaultdict

from ..check.folding import COMPARISONS
from ..datatypes import Integer
from ..symbols import Variable
from ..tree import (
    Assign,
    Binary,
    Case,
    Comma,
    Declare,
    Evaluate,
    Expression,
    If,
    Label,
    Logical,
    Name,
    Node,
    variable_of,
)
from . import intervals
from .facts import Facts, Interval

UNBOUNDED = -1 << 40, 1 << 40


def forgive_guarded_sums(facts: Facts) -> None:
    passed: dict[Node, Interval] = {}  # each mention under a test, with what the test lets through
    for node in facts.parents:
        if isinstance(node, If) and isinstance(node.condition, Logical) and _has_one_way_in(node):
            passed |= _mentions_under(node)
    stores: dict[Variable, list[Expression]] = defaultdict(list)
    reads: dict[Variable, Interval] = {}
    for node, user in facts.parents.items():
        if isinstance(user, Declare) and user.initial:
            stores[user.variable].append(user.initial)
        if not (isinstance(node, Name) and (variable := variable_of(node))):
            continue
        is_target = isinstance(user, Assign) and user.target is node
        is_plain_store = is_target and _is_statement(user, facts) and node not in passed
        if isinstance(user, Assign) and is_plain_store:
            stores[variable].append(user.source)
        else:
            own = UNBOUNDED if is_target else passed.get(node, UNBOUNDED)
            reads[variable] = intervals.join(reads.get(variable, own), own)
    for variable, allowed in reads.items():
        if not (variable.is_global or variable in facts.boxed):
            facts.overflows -= {
                sum for sum in stores[variable] if _fails_anyway(sum, allowed, facts)
            }


def _has_one_way_in(test: If) -> bool:
    return not any(isinstance(node, Label | Case) for node in test.then.walk())


def _mentions_under(test: If) -> dict[Node, Interval]:
    ranges = _tested_ranges(test.condition)
    parts = [*test.condition.walk(), *test.then.walk()] if ranges else []
    named = ((part, variable_of(part)) for part in parts if isinstance(part, Name))
    return {part: ranges[variable] for part, variable in named if variable in ranges}


def _is_statement(node: Node, facts: Facts) -> bool:
    user = facts.parents[node]
    return _is_statement(user, facts) if isinstance(user, Comma) else isinstance(user, Evaluate)


def _terms(condition: Expression) -> list[Expression]:
    if isinstance(condition, Logical) and condition.operator == "&&":
        return _terms(condition.left) + _terms(condition.right)
    return [condition]


def _tested_ranges(condition: Expression) -> dict[Variable, Interval]:
    """By the comparisons with constants that it starts with."""
    ranges: dict[Variable, Interval] = {}
    for term in _terms(condition):
        variable = variable_of(term.left) if isinstance(term, Binary) else None
        if not (variable and isinstance(term, Binary) and isinstance(term.right.value, int)):
            break
        if term.operator not in COMPARISONS:
            break
        own, limit = ranges.get(variable, UNBOUNDED), term.right.value
        ranges[variable] = intervals.narrowed(own, term.operator, (limit, limit)) or own
    return ranges


def _fails_anyway(sum: Expression, allowed: Interval, facts: Facts) -> bool:
    if not (isinstance(sum, Binary) and sum.operator in "+-" and isinstance(sum.type, Integer)):
        return False
    if not facts.overflows.isdisjoint([*sum.left.walk(), *sum.right.walk()]):
        return False
    low, high = intervals.binary(
        sum.operator, facts.bounds_of(sum.left), facts.bounds_of(sum.right)
    )
    span = 1 << sum.type.bits
    return sum.type.holds(*allowed) and high - span < allowed[0] and allowed[1] < low + span
