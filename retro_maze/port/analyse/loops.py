"""This takes the `for` loops, and gives those that only count.

`for (i = 0; i < n; i++)` is a `range` if its body leaves `i` and `n` alone, if nothing reads `i`
afterwards, and if `i` cannot overflow. The last is known only when the ranges are.
"""

from ..datatypes import Integer
from ..facts import Counting, Facts
from ..symbols import Variable
from ..tree import (
    Assign,
    Binary,
    Block,
    Comma,
    Convert,
    Declare,
    Evaluate,
    Expression,
    Loop,
    Statement,
    bare,
    cases_of,
    variable_of,
)
from .effects import Effects

MIRRORED = {"<": ">", ">": "<", "<=": ">=", ">=": "<=", "==": "==", "!=": "!="}


def find_counting_loops(facts: Facts, effects: Effects) -> None:
    for graph in facts.calls.graphs.values():
        for loop in graph.after_loops:
            if (counting := _shape(loop)) and _is_steady(loop, counting, effects):
                counter = counting.counter
                is_seen = counter in facts.live_after.get(loop, {counter}) or counter in facts.boxed
                if not (is_seen or any(cases_of(loop.body)) or graph.is_entered([loop])):
                    facts.counted[loop] = counting


def _is_steady(loop: Loop, counting: Counting, effects: Effects) -> bool:
    changed, limit = effects.of(loop.body).writes, effects.of(counting.limit)
    is_limit_steady = not limit.writes and limit.reads.isdisjoint(changed | {counting.counter})
    return counting.counter not in changed and is_limit_steady


def drop_overflowing_loops(facts: Facts) -> None:
    """The counter must not overflow in its step, nor as it is converted for the test."""
    for loop, counting in list(facts.counted.items()):
        tested = set(loop.condition.children()) - {counting.limit}
        if loop.step and not facts.overflows.isdisjoint([*loop.step.walk(), *tested]):
            del facts.counted[loop]


def step_of(node: Assign) -> int | None:
    """The constant that it adds to a variable."""
    added, variable = bare(node.source), variable_of(node.target)
    if not (isinstance(added, Binary) and added.operator in "+-" and variable):
        return None
    if variable_of(bare(added.left)) is not variable or not isinstance(added.right.value, int):
        return None
    return added.right.value if added.operator == "+" else -added.right.value


def start_steps(start: Statement | None) -> list[Statement]:
    """The parts of a loop's start, one by one."""
    if isinstance(start, Block):
        return [step for each in start.statements for step in start_steps(each)]
    if isinstance(start, Evaluate) and isinstance(start.expression, Comma):
        return [Evaluate(operand.place, operand) for operand in start.expression.operands]
    return [start] if start else []


def _shape(loop: Loop) -> Counting | None:
    step, test = loop.step, loop.condition
    counter = variable_of(step.target) if isinstance(step, Assign) else None
    if (
        not (counter and isinstance(step, Assign) and isinstance(counter.type, Integer))
        or counter.owner
    ):
        return None
    stride = step_of(step)
    if not (stride and isinstance(test, Binary) and test.operator in MIRRORED):
        return None
    sign, counted, limit = test.operator, test.left, test.right
    if variable_of(bare(counted)) is not counter:
        sign, counted, limit = MIRRORED[sign], limit, counted
    is_toward = sign[0] == ("<" if stride > 0 else ">")
    is_direct = variable_of(counted.operand if isinstance(counted, Convert) else counted) is counter
    start = _start_of(counter, start_steps(loop.start)[-1:])
    if is_toward and is_direct and start and isinstance(limit.type, Integer):
        return Counting(counter, start, sign, limit, stride)
    return None


def _start_of(counter: Variable, last: list[Statement]) -> Expression | None:
    match last:
        case [Declare() as declared] if declared.variable is counter:
            return declared.initial
        case [Evaluate(expression=Assign() as assigned)] if variable_of(assigned.target) is counter:
            return assigned.source
    return None
