"""Counting loops become `range`, and loops that only spin get the wait that they need."""

from collections import Counter

from ..library import POLLING
from ..tree import INT, LONG, VOID, Node, Program, Symbol, Type
from .effects import WORLD, Effects, combined
from .storage import is_rebound

NOTHING = "block", "comment"


def simplify_loops(program: Program, effects: Effects) -> None:
    ticking = combined([effects.of_function[handler] for handler in effects.handlers]).writes
    for function in program.functions:
        assert function.body
        nodes = list(function.body.walk())
        gotos = Counter(node.text for node in nodes if node.kind == "goto")
        for node in reversed(nodes):  # the inner loops first
            if node.kind == "for" and not _is_entered_sideways(node, gotos):
                _as_range(node, effects)
            if node.kind in ("for", "while", "do"):
                _add_wait(node, effects, ticking)


def _is_entered_sideways(loop: Node, gotos: Counter[str]) -> bool:
    inner = Counter(node.text for node in loop.walk() if node.kind == "goto")
    labels = (node.text for node in loop.walk() if node.kind == "label")
    return any(inner[label] < gotos[label] for label in labels) or bool(cases_in(loop))


def cases_in(node: Node) -> list[Node]:
    """But for those of a switch within it."""
    if node.kind == "case":
        return [node]
    return [case for part in node.parts if part.kind != "switch" for case in cases_in(part)]


def _as_range(loop: Node, effects: Effects) -> None:
    """For `i = a; i < b; i += k`, if the body leaves i and b alone and i is not read afterwards."""
    start, test, step, body = loop.parts
    if len(start.parts) != 1 or len(step.parts) != 1 or test.kind != "binary":
        return
    first, change = start.parts[0], step.parts[0].parts[0]
    first = first.parts[0] if first.kind == "expression" else first
    if first.kind not in ("assign", "declare") or not first.parts or first.text:
        return
    counter = first.symbol or first.parts[0].symbol
    name, limit = test.parts[0].bare(), test.parts[1]
    stride = _stride(change, counter)
    is_counter = is_rebound(name) and name.symbol is counter and counter.type.kind == "whole"
    if not (is_counter and stride) or (first.kind == "assign" and not is_rebound(first.parts[0])):
        return
    if test.text not in (("<", "<=") if stride > 0 else (">", ">=")) or counter in loop.link:
        return
    if not _never_wraps(counter.type, first.parts[-1], limit, stride, test.text):
        return
    changes, wanted = effects.of(body).writes | {counter}, effects.of(limit)
    if counter in effects.of(body).writes or wanted.writes or wanted.reads & changes:
        return
    loop.kind, loop.symbol, loop.text, loop.value = "range", counter, test.text, stride
    loop.parts, loop.link = [first.parts[-1], limit, body], change
    for node in body.walk():
        if node.kind == "name" and node.symbol is counter:
            node.link = loop
    _as_spin(loop)


def _stride(change: Node, counter: Symbol) -> int:
    if change.kind != "assign" or change.parts[0].symbol is not counter:
        return 0
    total = change.parts[1].bare()
    if total.kind != "binary" or total.text not in ("+", "-") or total.type.kind != "whole":
        return 0
    old, amount = total.parts[0].bare(), total.parts[1].value
    if old.kind != "name" or old.symbol is not counter or amount is None:
        return 0
    return int(amount if total.text == "+" else -amount)


def _never_wraps(type: Type, start: Node, limit: Node, stride: int, sign: str) -> bool:
    if limit.type.kind != "whole":
        return False
    if limit.type.lowest == 0 > type.lowest and not (stride > 0 and (start.value or 0) >= 0):
        return False  # a negative counter would be compared as a large one
    if limit.value is not None:
        last = limit.value + stride - (0 if "=" in sign else 1 if stride > 0 else -1)
        return type.holds(last, last)
    is_unsigned_countdown = type.lowest == 0 and (sign == ">=" or stride < -1)
    return not type.is_char and limit.bare().type.size <= type.size and not is_unsigned_countdown


def _is_empty(body: Node) -> bool:
    return all(node.kind in NOTHING for node in body.walk())


def _as_spin(loop: Node) -> None:
    """An empty counting loop was a wait."""
    start, limit, body = loop.parts
    inner = [node for node in body.parts if node.kind not in NOTHING or not _is_empty(node)]
    if inner and not (len(inner) == 1 and inner[0].kind == "spin"):
        return
    if any(node.symbol is loop.symbol for spin in inner for node in spin.walk()):
        return
    high, low = (limit, start) if (loop.value or 0) > 0 else (start, limit)
    turns = high if low.value == 0 else Node("turns", loop.place, LONG, [high, low], "-")
    if abs(loop.value or 1) > 1:
        turns = Node("turns", loop.place, LONG, [turns, _number(abs(loop.value or 1), loop)], "//")
    for spin in inner:
        turns = Node("turns", loop.place, LONG, [turns, spin.parts[0]], "*")
    loop.become(Node("spin", loop.place, VOID, [turns]))


def _add_wait(loop: Node, effects: Effects, ticking: frozenset[object]) -> None:
    body, effect = loop.parts[-1], effects.of(loop)
    test = loop.parts[loop.kind == "for"]
    calls = [node.symbol for node in test.walk() if node.kind == "call"]
    polls = bool(calls) and all(f.is_library and POLLING.fullmatch(f.name) for f in calls)
    if any(node.kind == "call" and node.parts and node.parts[0].value == 0 for node in test.walk()):
        polls &= all(function.name != "bioskey" for function in calls)  # that one waits
    is_idle = _is_empty(body) and (polls or not effect.writes)
    if is_idle or (WORLD not in effect.writes and effect.reads & ticking - effect.writes):
        body.parts.insert(0, Node("wait", loop.place))
    elif _is_empty(body) and _only_counts(loop):
        body.parts.insert(0, Node("spin", loop.place, VOID, [_number(1, loop)]))


def _only_counts(loop: Node) -> bool:
    kinds = {node.kind for node in loop.walk()}
    plain = {"name", "number", "binary", "convert", "assign", "expression", "declare", *NOTHING}
    names = {node.symbol for node in loop.walk() if node.kind == "name" and node.value is None}
    return kinds - {loop.kind} <= plain and len(names) == 1


def _number(value: float, near: Node) -> Node:
    return Node("number", near.place, INT, text=str(value), value=value)
