"""`switch`, as `if` and `elif`."""

from copy import copy
from dataclasses import dataclass, field
from functools import partial

from ..flow.graph import Graph
from ..python import tree as py
from ..tree import Block, Case, Comment, Declare, Expression, Label, Statement, Switch, cases_of
from . import expressions, order, statements
from .lowering import Lowering

LONGEST_REPEAT = 2  # statements, which a case that falls into them may have again
LONGEST_FALL = 8  # sections; in a longer fall a flag stands for all the cases before


@dataclass
class Section:
    """The statements after a run of cases."""

    cases: list[Case] = field(default_factory=list)
    body: list[Statement] = field(default_factory=list)

    @property
    def constants(self) -> list[Expression]:
        return [case.constant for case in self.cases if case.constant]

    @property
    def is_default(self) -> bool:
        return len(self.constants) < len(self.cases)


def switch(low: Lowering, node: Switch) -> None:
    selector, end = (
        expressions.full(low, partial(expressions.value, low, node.selector)),
        py.Target("done"),
    )
    sections = _sections(_flattened(node.body))
    assert low.frame.function
    graph = low.facts.calls.graphs[low.frame.function]
    groups = _groups(sections or [], graph)
    falling = [section.body for group in groups if len(group) > 1 for section in group]
    is_tangled = sections is None or any(map(graph.is_entered, [[node.body], *falling]))
    is_asked_again = any(len(group) > 1 for group in groups) and low.effects.of(
        node.selector
    ).clashes(low.effects.of(node.body))
    if isinstance(selector, py.Walrus) and not is_asked_again:
        low.emit(py.Assign(selector.target, selector.value))
        selector = selector.target
    elif is_asked_again or not all(
        isinstance(part, py.Name | py.Attribute) for part in selector.walk()
    ):
        selector = low.held(selector, order.hint(node.selector), lasts=True)
    low.frame.breaks.append(end)
    body = (
        _as_gotos(low, node, selector, end) if is_tangled else _chain(low, node, groups, selector)
    )
    low.frame.breaks.pop()
    low.emit(py.Group([*body, py.Label(end)]))


def _flattened(node: Statement) -> list[Statement]:
    is_open = isinstance(node, Block) and any(cases_of(node))
    return (
        [each for inner in node.statements for each in _flattened(inner)]
        if isinstance(node, Block) and is_open
        else [node]
    )


def _sections(body: list[Statement]) -> list[Section] | None:
    """None if a case lies inside another statement, or code before the first can be reached."""
    sections, before = list[Section](), list[Statement]()
    for node in body:
        if isinstance(node, Case):
            if not sections or any(not isinstance(each, Comment) for each in sections[-1].body):
                sections.append(
                    Section(body=_comments_ahead(sections[-1].body if sections else before))
                )
            sections[-1].cases.append(node)
        elif not isinstance(node, Switch) and any(cases_of(node)):
            return None
        else:
            (sections[-1].body if sections else before).append(node)
    is_reached = any(isinstance(each, Label | Declare) for node in before for each in node.walk())
    return None if is_reached else sections


def _comments_ahead(body: list[Statement]) -> list[Statement]:
    """Those on lines of their own, just above a case, are about that case."""
    taken: list[Statement] = []
    while body and isinstance(last := body[-1], Comment) and not last.is_trailing:
        taken.insert(0, body.pop())
    return taken


def _groups(sections: list[Section], graph: Graph) -> list[list[Section]]:
    """Of sections that fall into one another."""
    groups: list[list[Section]] = []
    for section in sections:
        if groups and graph.falls_into(section.cases[0]):
            groups[-1].append(section)
        else:
            groups.append([section])
    return groups


def _is_one_of(
    low: Lowering, selector: py.Expression, constants: list[Expression]
) -> py.Expression:
    values = [expressions.value(low, constant) for constant in constants]
    return (
        py.Binary("==", selector, values[0])
        if len(values) == 1
        else py.Binary("in", selector, py.Tuple(values))
    )


def _chain(
    low: Lowering, node: Switch, groups: list[list[Section]], selector: py.Expression
) -> list[py.Statement]:
    branches = [branch for group in groups for branch in _branches(low, group, selector)]
    chain = next((body for section, body in branches if section.is_default), [])
    chain = (
        []
        if all(isinstance(each, py.Goto) and each.target is low.frame.breaks[-1] for each in chain)
        else chain
    )
    for section, body in reversed(branches):
        if not section.is_default:
            chain = [
                py.If(body, _is_one_of(low, selector, section.constants), chain, place=node.place)
            ]
    return chain


def _branches(
    low: Lowering, group: list[Section], selector: py.Expression
) -> list[tuple[Section, list[py.Statement]]]:
    bodies = [statements.block(low, section.body) for section in group]
    repeated = [
        each for body in bodies[1:] for each in body if not isinstance(each, py.Comment | py.Goto)
    ]
    if len(repeated) <= LONGEST_REPEAT and not any(
        isinstance(each, py.Compound | py.Label) for each in repeated
    ):
        tails = [
            [
                copy(each)
                for body in bodies[at + 1 :]
                for each in body
                if not isinstance(each, py.Comment)
            ]
            for at in range(len(group))
        ]
        return [
            (section, body + tail) for section, body, tail in zip(group, bodies, tails, strict=True)
        ]
    whole: list[py.Statement] = []
    falls = low.temporary("falls", lasts=True) if len(group) > LONGEST_FALL else None
    for at, body in enumerate(bodies[:-1], 1):  # each runs if the switch came in at it, or before
        before = group[at - 1 : at] if falls else group[:at]
        has_default = any(section.is_default for section in before)
        constants = [
            c for section in (group[at:] if has_default else before) for c in section.constants
        ]
        condition = _is_one_of(low, selector, constants)
        condition = py.negated(condition) if has_default else condition
        if falls:
            whole.append(
                py.Assign(falls, py.Binary("or", falls, condition) if whole else condition)
            )
        whole.append(py.If(body, falls or condition, place=group[at - 1].cases[0].place))
    return [(Section([case for section in group for case in section.cases]), whole + bodies[-1])]


def _as_gotos(
    low: Lowering, node: Switch, selector: py.Expression, end: py.Target
) -> list[py.Statement]:
    jumps: list[py.Statement] = []
    otherwise = end
    for number, case in enumerate(cases_of(node.body), 1):
        target = low.frame.cases[case] = py.Target(f"case {number}")
        if case.constant:
            jumps.append(
                py.If(
                    [py.Goto(target)], _is_one_of(low, selector, [case.constant]), place=case.place
                )
            )
        else:
            otherwise = target
    return [py.Group([*jumps, py.Goto(otherwise), *statements.block(low, [node.body])])]
