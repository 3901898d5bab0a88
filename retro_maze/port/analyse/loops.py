"""Which `for` loops only count. ranges.py then drops those whose counter might overflow."""

from ..datatypes import Integer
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
    Goto,
    Label,
    Loop,
    Node,
    Statement,
    bare,
    cases_of,
    variable_of,
)
from .drift import step_of
from .effects import Effects
from .facts import Counting, Facts

MIRRORED = {"<": ">", ">": "<", "<=": ">=", ">=": "<=", "==": "==", "!=": "!="}


def find_counting_loops(facts: Facts, effects: Effects) -> None:
    for loop in facts.parents:
        if isinstance(loop, Loop) and (counting := _shape(loop)):
            counter, body, limit = (
                counting.counter,
                effects.of(loop.body),
                effects.of(counting.limit),
            )
            is_seen = counter in facts.live_after.get(loop, {counter}) or counter in facts.boxed
            is_seen |= counter in effects.interrupts.reads | effects.interrupts.writes
            changing = body.writes | effects.interrupts.writes | {counter}
            is_steady = (
                counter not in body.writes and not limit.writes and changing.isdisjoint(limit.reads)
            )
            if (
                is_steady
                and not is_seen
                and not (any(cases_of(loop.body)) or is_entered([loop], facts))
            ):
                facts.counted[loop] = counting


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


def is_entered(statements: list[Statement], facts: Facts) -> bool:
    """By a `goto` from outside."""
    inside = {node for statement in statements for node in statement.walk()}
    labels = {node.name for node in inside if isinstance(node, Label)}
    if not labels:
        return False
    body: Node = statements[0]
    while body in facts.parents:
        body = facts.parents[body]
    outside = set(body.walk()) - inside
    return any(isinstance(node, Goto) and node.label in labels for node in outside)
