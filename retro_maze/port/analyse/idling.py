"""This takes the loops, and gives those that only pass time, with the work of one turn.

`for (j = 0; j < 30000; j++) k = 0;` is a pause if nothing reads `k` afterwards. Python would hurry
through it, so it is charged what it cost the PC. The costs count instructions, and were fitted to
eighteen such loops under DOSBox.
"""

from ..check.folding import COMPARISONS
from ..datatypes import Arithmetic, Integer, Real
from ..facts import Facts
from ..library.traits import Trait
from ..symbols import Variable
from ..tree import (
    Assign,
    Binary,
    Block,
    Call,
    Comma,
    Comment,
    Conditional,
    Convert,
    Evaluate,
    Expression,
    If,
    Logical,
    Loop,
    Name,
    Node,
    Number,
    Unary,
    has_trait,
    variable_of,
)

QUIET = Block, Comment, Evaluate, If, Assign, Binary, Unary, Logical, Conditional, Convert, Comma
CALL, LONG_PRODUCT, REAL_TEST, WIDE_OPERATION = 22, 16, 12, 4
EMPTY_TURN = 2  # the test and the step, which `spin` counts itself


def find_idle_loops(facts: Facts) -> None:
    for loop in (node for node in facts.parents if isinstance(node, Loop)):
        parts = [loop.condition, loop.body, *filter(None, [loop.step])]
        nodes = [node for part in parts for node in part.walk()]
        if loop.condition.value is None and all(map(_is_quiet, nodes)):
            written = {variable_of(node.target) for node in nodes if isinstance(node, Assign)}
            if written and not any(_is_read_later(v, loop, set(nodes), facts) for v in written):
                counted = loop.body.walk() if loop in facts.counted else nodes
                work = sum(map(_instructions, counted)) - (loop not in facts.counted) * EMPTY_TURN
                facts.idle[loop] = max(round(work), 0)


def _is_quiet(node: Node) -> bool:
    if isinstance(node, Call):
        return has_trait(node, Trait.PURE) and isinstance(node.type, Arithmetic)
    return isinstance(node, (*QUIET, Number)) or (
        isinstance(node, Name) and isinstance(node.type, Arithmetic)
    )


def _is_read_later(variable: Variable | None, loop: Loop, inside: set[Node], facts: Facts) -> bool:
    if variable is None or variable in facts.boxed or variable.row:
        return True
    is_followed = not variable.is_global or (loop.step and variable in _stepped_by(loop.step))
    if is_followed and variable not in facts.live_after.get(loop, {variable}):
        return False
    return any(
        isinstance(node, Name) and node.symbol is variable and node not in inside
        for node, user in facts.parents.items()
        if not (isinstance(user, Assign) and user.target is node)
    )


def _stepped_by(step: Expression) -> list[Variable | None]:
    return [variable_of(step.target)] if isinstance(step, Assign) else []


def _instructions(node: Node) -> float:
    if not isinstance(node, Expression) or node.value is not None:
        return 2 if isinstance(node, If) else 0
    if isinstance(node, Call):
        return CALL
    type = node.left.type if isinstance(node, Binary) else node.type
    is_narrow = isinstance(type, Integer) and type.size <= 2
    if isinstance(node, Binary) and not (is_narrow or isinstance(type, Real)):
        return LONG_PRODUCT if node.operator in "*/%" else WIDE_OPERATION
    if isinstance(node, Binary) and node.operator in COMPARISONS and isinstance(type, Real):
        return REAL_TEST
    if isinstance(node, Assign) and node.is_step:
        return 0
    return (1 if is_narrow else WIDE_OPERATION) * isinstance(node, Assign | Binary | Unary)
