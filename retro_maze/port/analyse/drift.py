"""How far a loop that counts can move the other variables that it steps, such as a tally."""

from collections import defaultdict

from ..datatypes import Integer
from ..symbols import Variable
from ..tree import Assign, Binary, Declare, Goto, Loop, Node, Unpack, bare, variable_of
from .effects import Effects
from .facts import Interval

ENDLESS = 1 << 40


def drift_of(turn: Node, effects: Effects) -> dict[Variable, Interval]:
    """The most that one turn can take from each variable that it changes, and add to it."""
    drift: dict[Variable, Interval] = defaultdict(lambda: (0, 0))
    has_jumps = any(isinstance(node, Goto) for node in turn.walk())
    waiting = [(turn, ENDLESS if has_jumps else 1)]
    while waiting:
        node, times = waiting.pop()
        for variable, (least, most) in _moves(node, effects):
            drift[variable] = drift[variable][0] + times * least, drift[variable][1] + times * most
        times *= _turns(node, effects) if isinstance(node, Loop) else 1
        waiting += [(child, times) for child in node.children()]
    return drift


def step_of(node: Assign) -> int | None:
    """The constant that it adds to a variable."""
    added, variable = bare(node.source), variable_of(node.target)
    if not (isinstance(added, Binary) and added.operator in "+-" and variable):
        return None
    if variable_of(bare(added.left)) is not variable or not isinstance(added.right.value, int):
        return None
    return added.right.value if added.operator == "+" else -added.right.value


def _moves(node: Node, effects: Effects) -> list[tuple[Variable, Interval]]:
    step = step_of(node) if isinstance(node, Assign) else None
    changed: list[object] = [
        w for f in effects.callees(node) for w in effects.of_function[f].writes
    ]
    if isinstance(node, Assign | Unpack):
        changed += map(variable_of, [node.target] if isinstance(node, Assign) else node.targets)
    changed += [node.variable] if isinstance(node, Declare) else []
    move = (-ENDLESS, ENDLESS) if step is None else (min(step, 0), max(step, 0))
    return [(variable, move) for variable in changed if isinstance(variable, Variable)]


def _turns(loop: Loop, effects: Effects) -> int:
    counting = effects.facts.counted.get(loop)
    start, limit = (counting.start.value, counting.limit.value) if counting else (None, None)
    if not counting or start is None or limit is None:
        return ENDLESS
    stop = int(limit) + counting.overshoot
    turns, type = len(range(int(start), stop, counting.step)), counting.counter.type
    last = start + turns * counting.step
    is_safe = isinstance(type, Integer) and type is counting.limit.type and type.holds(last, last)
    return max(turns, 1) if is_safe else ENDLESS
