"""Statements. Every jump comes out as a `Goto`, for jumps.py to turn into Python's own."""

from functools import partial

from ..analyse.loops import start_steps
from ..datatypes import Array
from ..facts import Counting
from ..python import tree as py
from ..symbols import Record, Variable, destructor_of, has_first_value
from ..tree import (
    Block,
    Break,
    Case,
    Comment,
    Construct,
    Continue,
    Declare,
    Evaluate,
    Expression,
    Goto,
    If,
    Label,
    Loop,
    Return,
    Statement,
    Switch,
)
from . import assignments, expressions, objects, order, switches
from .lowering import Lowering


def block(low: Lowering, statements: list[Statement]) -> list[py.Statement]:
    with low.apart() as lowered:
        _sequence(low, statements)
    return lowered


def _sequence(low: Lowering, statements: list[Statement]) -> None:
    """An object with a destructor lives in a `with`, which holds the rest of its block."""
    outer = low.statements
    for node in statements:
        low.place = node.place
        if isinstance(node, Declare) and destructor_of(node.variable.type):
            made = expressions.full(
                low, partial(objects.first_value, low, node.variable, node.initial)
            )
            name = expressions.name(low, node.variable)
            assert isinstance(name, py.Name)
            low.emit(living := py.With([], made, name))
            low.statements = living.body
        else:
            statement(low, node)
    low.statements = outer


def statement(low: Lowering, node: Statement) -> None:
    frame, low.place = low.frame, node.place
    frame.statement_count += 1
    match node:
        case Comment():
            low.emit(py.Comment(node.lines, node.is_trailing))
        case Block():
            _sequence(low, node.statements)
        case Evaluate():
            expressions.full_effect(low, node.expression)
        case Declare():
            _declare(low, node)
        case If():
            condition = test(low, node.condition)
            then, otherwise = (
                block(low, [node.then]),
                block(low, [node.otherwise] if node.otherwise else []),
            )
            low.emit(py.If(then, condition, otherwise, place=node.condition.place))
        case Loop(each=Variable() as variable):
            _for_each(low, node, variable)
        case Loop():
            _loop(low, node)
        case Switch():
            switches.switch(low, node)
        case Case():
            low.emit(py.Label(frame.cases[node]))
        case Label() | Goto():
            name = node.name if isinstance(node, Label) else node.label
            target = frame.labels.setdefault(name, py.Target(name))
            low.emit(py.Label(target) if isinstance(node, Label) else py.Goto(target))
        case Break():
            low.emit(py.Goto(frame.breaks[-1]))
        case Continue():
            target, step = frame.continues[-1]
            if step:
                expressions.full_effect(low, step)
            low.emit(py.Goto(target))
        case Return():
            result = node.result and expressions.full(
                low, partial(assignments.stored, low, node.result, None)
            )
            low.emit(py.Simple("return", [result] if result else []))


def test(low: Lowering, node: Expression) -> py.Expression:
    return expressions.full(low, partial(expressions.truth, low, node))


def _declare(low: Lowering, node: Declare) -> None:
    """What has no first value is made at the function's top, so that no jump can pass it by."""
    variable, initial, facts = node.variable, node.initial, low.facts
    is_blank = initial is None or (isinstance(initial, Construct) and not initial.constructor)
    is_blank &= not has_first_value(variable.type)
    is_object = isinstance(variable.type, Array | Record) or variable in facts.boxed
    is_object &= variable not in facts.texts
    may_be_skipped = not (is_blank or node in low.frame.leading) and low.frame.has_jumps
    is_unset = variable not in facts.set_first and (is_blank or may_be_skipped)
    if is_unset or (is_blank and is_object):
        with low.apart() as made:
            low.emit(
                py.Assign(
                    expressions.name(low, variable),
                    objects.first_value(low, variable, initial if is_blank else None),
                )
            )
        (low.statements if node in low.frame.leading else low.frame.hoisted).extend(made)
    if not is_blank:
        value = expressions.full(low, partial(objects.first_value, low, variable, initial))
        if value != (name := expressions.name(low, variable)):  # as a loop's item is already
            low.emit(py.Assign(name, value))


def _for_each(low: Lowering, node: Loop, variable: Variable) -> None:
    assert isinstance(node.start, Evaluate)
    items, name = expressions.value(low, node.start.expression), expressions.name(low, variable)
    assert isinstance(name, py.Name)
    end, again, frame = py.Target("done"), py.Target("next"), low.frame
    frame.breaks.append(end)
    frame.continues.append((again, None))
    low.next_items.append(name)
    body = block(low, [node.body])
    del frame.breaks[-1], frame.continues[-1], low.next_items[-1]
    low.emit(
        py.Group([py.For([*body, py.Label(again)], name, items, place=node.place), py.Label(end)])
    )


def _loop(low: Lowering, node: Loop) -> None:
    counting, frame = low.facts.counted.get(node), low.frame
    for step in start_steps(node.start)[: -1 if counting else None]:
        statement(low, step)
    low.place = node.place
    items = counting and _range(low, counting)
    end, again, last_test = py.Target("done"), py.Target("next"), py.Target("test")
    frame.breaks.append(end)
    frame.continues.append(
        (last_test if node.tests_last else again, None if counting else node.step)
    )
    body = block(low, [node.body])
    del frame.breaks[-1], frame.continues[-1]
    low.place = node.place
    if counting and items and node in low.facts.idle:
        slower = (
            [low.outside("long")]
            if counting.counter.type.size > low.program.compiler.int.size
            else []
        )
        low.emit(py.Evaluate(low.call("spin", _turns(low, items), *slower, *_work(low, node))))
        low.statements += [each for each in body if isinstance(each, py.Comment)]
        return
    loop: py.Statement
    if counting and items:
        counter = expressions.name(low, counting.counter)
        assert isinstance(counter, py.Name)
        loop = py.For([*body, py.Label(again)], counter, items, place=node.place)
    else:
        loop = _while(low, node, body, (end, again, last_test))
    low.emit(py.Group([loop, py.Label(end)]))


def _while(
    low: Lowering, node: Loop, body: list[py.Statement], targets: tuple[py.Target, ...]
) -> py.While:
    end, again, last_test = targets
    low.place = node.condition.place
    with low.apart() as testing:
        condition = py.TRUE if node.condition.value else test(low, node.condition)
        if node in low.facts.idle:
            condition = low.call("spinning", condition, *_work(low, node))
        if (testing or node.tests_last) and condition is not py.TRUE:
            low.emit(py.If([py.Goto(end)], py.negated(condition)))
            condition = py.TRUE
    step = block(low, [Evaluate(node.step.place, node.step)] if node.step else [])
    parts = (
        [py.Group([*body, py.Label(last_test)]), *testing]
        if node.tests_last
        else [*testing, *body, *step]
    )
    return py.While([*parts, py.Label(again)], condition, place=node.condition.place)


def _work(low: Lowering, node: Loop) -> list[py.Expression]:
    return [py.Keyword("work", py.Constant(work))] if (work := low.facts.idle[node]) else []


def _range(low: Lowering, counting: Counting) -> py.Call:
    operands = [
        (part, partial(expressions.value, low, part)) for part in (counting.start, counting.limit)
    ]
    start, limit = order.in_order(low, operands)
    stop = _plus(limit, counting.overshoot)
    if counting.step != 1:
        return low.call("range", start, stop, py.Constant(counting.step))
    return low.call("range", stop) if start == py.Constant(0) else low.call("range", start, stop)


def _plus(code: py.Expression, more: int) -> py.Expression:
    if isinstance(code, py.Constant) and isinstance(code.value, int):
        return py.Constant(code.value + more) if more else code
    if (
        more
        and isinstance(code, py.Binary)
        and code.operator == "+-"[more > 0]
        and code.right == py.Constant(1)
    ):
        return code.left
    return py.Binary("+" if more > 0 else "-", code, py.Constant(1)) if more else code


def _turns(low: Lowering, items: py.Call) -> py.Expression:
    return items.arguments[0] if len(items.arguments) == 1 else low.call("len", items)
