"""Statements. A `goto`, and a `break` out of a switch, stay jumps until jumps.py has had them."""

import re
from collections import Counter
from collections.abc import Iterator
from copy import deepcopy
from functools import cached_property
from itertools import count

from ..analysis.liveness import needs_making
from ..analysis.loops import cases_in
from ..analysis.storage import is_rebound
from ..tree import DESTRUCTOR, VOID, Node
from .calls import Calls
from .lines import Code, Line, binary, branch, called, falls_through, negated, real, walk

Group = tuple[list[Node], list[Line]]  # the cases that stand together, and their statements


def comment_lines(node: Node) -> list[Line]:
    """Only what can be seen is kept, so that no comment can end its line."""
    if not node.text:
        return [Line("comment", name="blank")]
    text = node.text[2:].removesuffix("*/") if node.text.startswith("/*") else node.text[2:]
    rows = [
        "".join(c if c.isprintable() else " " for c in row.expandtabs(4))
        for row in text.split("\n")
    ]
    rows = [re.sub(r"^ *\*(?= |$)", "", row).rstrip() for row in rows]
    margin = min((len(row) - len(row.lstrip()) for row in rows[1:] if row), default=0)
    rows = "\n".join([rows[0].strip(), *(row[margin:] for row in rows[1:])]).strip("\n").split("\n")
    kind = "beside" if "beside" in node.flags and len(rows) == 1 else "comment"
    return [Line(kind, row) for row in rows if row or len(rows) > 1]


class Statements(Calls):
    on_break: tuple[Line, ...] = ()
    on_continue: tuple[Line, ...] = ()
    has_result = False

    @cached_property
    def numbers(self) -> Iterator[int]:
        """For the names of loops, and of the labels that a switch needs."""
        return count(1)

    def block(self, node: Node) -> list[Line]:
        with self.apart() as lines:
            self.statements(node.parts)
        return lines

    def statements(self, nodes: list[Node]) -> None:
        for index, node in enumerate(nodes):
            record = node.symbol.type.record if node.kind == "declare" else None
            if record and record.find(DESTRUCTOR):
                value = self.first_value(node.symbol, node.parts[0] if node.parts else None)
                with self.apart() as body:
                    self.statements(nodes[index + 1 :])
                self.lines.append(Line("with", f"{value.text} as {node.symbol.python}", body=body))
                return
            spare = set(self.spare_names)
            getattr(self, f"_{node.kind}_statement")(node)
            self.spare_names = spare

    def _block_statement(self, node: Node) -> None:
        self.statements(node.parts)

    def _comment_statement(self, node: Node) -> None:
        self.lines += comment_lines(node)

    def _expression_statement(self, node: Node) -> None:
        steps = self._postponable(node.parts[0])
        self.postponed.update(dict.fromkeys(steps, False))
        self.discard(node.parts[0])
        for step in steps:
            if self.postponed.pop(step):
                self.assign(step)

    def _postponable(self, whole: Node) -> list[Node]:
        """`a[n++] = x` is `a[n] = x` and then `n += 1`, if nothing else there looks at n."""
        nodes = list(whole.walk())
        steps = [node for node in nodes[1:] if "after" in node.flags and is_rebound(node.parts[0])]
        if not steps or any(node.kind in ("logic", "choice", "comma") for node in nodes):
            return []
        named = Counter(node.symbol for node in nodes if node.kind == "name")
        calls = self.effects.of_calls(whole)
        seen = calls.reads | calls.writes
        return [
            step
            for step in steps
            if named[step.parts[0].symbol] == 2 and step.parts[0].symbol not in seen
        ]

    def _declare_statement(self, node: Node) -> None:
        symbol = node.symbol
        if node.parts or (needs_making(symbol) and symbol in node.link):
            value = self.first_value(symbol, node.parts[0] if node.parts else None)
            self.add(f"{symbol.python} = {value.text}")

    def _return_statement(self, node: Node) -> None:
        assert self.function
        if not node.parts:
            type = self.function.type.target if self.has_result else VOID
            self.add("return" if type is VOID else f"return {self.blank(type).text}")
            return
        result = node.parts[0]
        is_own = result.kind == "name" and not (
            result.symbol.is_global or result.symbol.is_parameter
        )
        self.add(f"return {(self.value if is_own else self.fresh_value)(result).text}")

    def _if_statement(self, node: Node) -> None:
        spare = set(self.spare_names)
        test = self.truth(node.parts[0])
        self.spare_names = spare
        self.lines.append(branch(test, self.block(node.parts[1]), self.block(node.parts[2])))

    def _leave_unless(self, test: Node, name: str) -> tuple[Code, list[Line]]:
        """A loop's own test; or, if that takes statements, lines that do the testing."""
        with self.apart() as lines:
            value = self.truth(test)
        if not lines:
            return value, []
        return Code("True"), [*lines, branch(negated(value), [Line("break", name=name)])]

    def _body(self, node: Node, name: str, before_next_turn: list[Line]) -> list[Line]:
        outer = self.on_break, self.on_continue
        self.on_break = (Line("break", name=name),)
        again = [Line("continue", name=name)] if falls_through(before_next_turn) else []
        self.on_continue = (*before_next_turn, *again)
        body = self.block(node)
        self.on_break, self.on_continue = outer
        return body + (before_next_turn if falls_through(body) else [])

    def _while_statement(self, node: Node, step: list[Line] | None = None) -> None:
        name = f"while {next(self.numbers)}"
        test, start = self._leave_unless(node.parts[node.kind == "for"], name)
        body = start + self._body(node.parts[-1], name, step or [])
        self.lines.append(Line("loop", test=test, body=body, name=name))

    def _for_statement(self, node: Node) -> None:
        self.statements(node.parts[0].parts)
        self._while_statement(node, self.block(node.parts[2]))

    def _do_statement(self, node: Node) -> None:
        name = f"while {next(self.numbers)}"
        test, end = self._leave_unless(node.parts[0], name)
        if test.text != "True":
            leave = Line("break", name=name)
            end = [leave if test.text == "False" else branch(negated(test), [leave])]
        body = self._body(node.parts[1], name, end)
        jumps = [line for line in walk(body) if line.name == name]
        is_once = test.text == "False" and jumps == body[-1:]
        self.lines += body[:-1] if is_once else [Line("loop", body=body, name=name)]

    def _range_statement(self, node: Node) -> None:
        start, limit = self.in_order(node.parts[:2], [0, 1])
        stride = int(node.value or 1)
        if "=" in node.text:
            limit = _moved(limit, 1 if stride > 0 else -1)
        amount = node.link.parts[1].bare()
        step = self.value(amount.parts[1])
        step = step if amount.text == "+" else Code(f"-{step.at(12)}")
        arguments = [start, limit, step] if stride != 1 else [start, limit][start.text == "0" :]
        name = f"for {next(self.numbers)}"
        head = f"for {node.symbol.python} in {called('range', *arguments).text}"
        self.lines.append(Line("loop", head, body=self._body(node.parts[2], name, []), name=name))

    def _spin_statement(self, node: Node) -> None:
        self.add(self.helper("spin", self.value(node.parts[0])).text)

    def _wait_statement(self, node: Node) -> None:
        self.add(self.helper("delay", "1").text)

    def _label_statement(self, node: Node) -> None:
        self.lines.append(Line(node.kind, node.text))

    _goto_statement = _label_statement

    def _break_statement(self, node: Node) -> None:
        self.lines += deepcopy(self.on_break if node.kind == "break" else self.on_continue)

    _continue_statement = _break_statement

    def _case_statement(self, node: Node) -> None:
        self.lines.append(Line("label", node.link))

    def _switch_statement(self, node: Node) -> None:
        subject, body = node.parts
        cases, end = cases_in(body), f"switch {next(self.numbers)}"
        for case in cases:
            case.link = f"case {next(self.numbers)}"
        value = self.value(subject)
        outer, self.on_break = self.on_break, (Line("goto", end),)
        name = self.spare_name("value")
        lines = self.block(body)
        self.on_break = outer
        runs = _runs(lines, cases)
        if (
            runs
            and any(len(run) > 1 for run in runs)
            and any(n.kind == "label" for n in body.walk())
        ):
            runs = None  # a goto would come in without the value that falling through asks about
        is_steady = subject.bare().kind == "name" and value.text.isidentifier()
        if runs and any(len(run) > 1 for run in runs):
            is_steady &= not self.effects.of(body).conflicts_with(self.effects.of(subject))
        if not is_steady:
            self.add(f"{name} = {value.text}")
            value = Code(name)
        if runs is None:  # a case stands inside a statement, so each is a label to jump to
            runs = [[([case], [Line("goto", case.link)])] for case in cases]
            self.lines += [*self._chain(value, runs, cases), Line("goto", end), *lines]
        else:
            self.lines += _remarks_before(lines) + self._chain(value, runs, cases)
        self.lines.append(Line("label", end))

    def _chain(self, value: Code, runs: list[list[Group]], cases: list[Node]) -> list[Line]:
        """One branch for each run of cases that fall into each other; the default's last."""
        chain: list[Line] = []
        for run in sorted(runs, key=_has_default)[::-1]:
            reached: list[Node] = []
            body: list[Line] = []
            for group in run:
                reached += group[0]
                is_last = group is run[-1]
                body += (
                    group[1] if is_last else [branch(self._is_any(value, reached, cases), group[1])]
                )
            chain = (
                body
                if _has_default(run)
                else [branch(self._is_any(value, reached, cases), body, chain)]
            )
        return chain

    def _is_any(self, value: Code, chosen: list[Node], cases: list[Node]) -> Code:
        is_default = any(not case.parts for case in chosen)
        listed = [case for case in cases if case.parts and (case in chosen) != is_default]
        values = [self.value(case.parts[0]) for case in listed]
        test = binary(value, "in", called("", *values))
        test = binary(value, "==", values[0]) if len(values) == 1 else test
        return negated(test) if is_default else test


def _has_default(run: list[Group]) -> bool:
    return any(not case.parts for cases, _ in run for case in cases)


def _remarks_before(lines: list[Line]) -> list[Line]:
    first = next((at for at, line in enumerate(lines) if not line.is_remark), len(lines))
    return lines[:first]


def _runs(lines: list[Line], cases: list[Node]) -> list[list[Group]] | None:
    """None if some case is not directly in the switch's body, or a label comes before them."""
    by_label = {case.link: case for case in cases}
    runs: list[list[Group]] = []
    for line in lines:
        if line.kind == "label" and line.text in by_label:
            if not runs or not falls_through(runs[-1][-1][1]):
                runs.append([([], [])])
            elif real(runs[-1][-1][1]):
                runs[-1].append(([], []))
            runs[-1][-1][0].append(by_label.pop(line.text))
        elif runs:
            runs[-1][-1][1].append(line)
        elif any(inner.kind == "label" for inner in walk([line])):
            return None
    return None if by_label else runs


def _moved(limit: Code, by: int) -> Code:
    """One further, as `range` leaves its limit out."""
    if re.fullmatch(r"-?\d+", limit.text):
        return Code(str(int(limit.text) + by))
    if limit.sign in ("+", "-") and limit.sides[1].text.isdigit():
        offset = int(limit.sign + limit.sides[1].text) + by
        moved = binary(limit.sides[0], "-" if offset < 0 else "+", Code(str(abs(offset))))
        return moved if offset else limit.sides[0]
    return binary(limit, "+" if by > 0 else "-", Code("1"))
