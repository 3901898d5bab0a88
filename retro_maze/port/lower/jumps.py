"""Python has no `goto`. This turns every label and jump into loops, `if`, `break` and `continue`.

For each list of statements, in this order:

1. A jump into a statement goes to its start, and a variable then steers it to the label.
2. A jump back makes a loop. Where those are tangled, one loop runs over all the named labels.
3. Each loop takes its own jumps as `break` and `continue`. One that leaves it for elsewhere sets a
   variable, breaks, and is made again after the loop.
4. A jump forward makes the rest an `else`, or failing that breaks from a loop that runs once.
"""

from collections.abc import Iterator
from copy import copy

from ..python import tree as py
from ..python.tree import Goto, Label, Statement, Target
from .lowering import Lowering

Statements = list[Statement]
MOST_LOOPS = 3  # that labels in one list may make, within each other
DEEPEST_ELSE = 5


def without_jumps(low: Lowering, body: Statements) -> Statements:
    used = set(_gotos(body))
    for each in _lists(body):
        each[:] = [node for node in each if not isinstance(node, Label) or node.target in used]
    _return_early(body)
    jumps = Jumps(low)
    body = jumps.structured(body, set())
    start = [py.Assign(jumps.entering, py.NONE)] if jumps.steers else []
    return [*start, *_tidied(body)]


def _lists(body: Statements) -> Iterator[Statements]:
    waiting = [body]
    while waiting:
        yield (statements := waiting.pop())
        waiting += [inner for node in statements for inner in py.bodies(node)]


def _gotos(body: Statements) -> list[Target]:
    return [node.target for each in _lists(body) for node in each if isinstance(node, Goto)]


def _labels(body: Statements) -> list[Target]:
    return [node.target for each in _lists(body) for node in each if isinstance(node, Label)]


def _real(body: Statements) -> Statements:
    return [node for node in body if not isinstance(node, py.Comment)]


def _replace_gotos(body: Statements, replacements: dict[Target, Statements]) -> None:
    for each in list(_lists(body)):
        each[:] = [
            new
            for node in each
            for new in (
                map(copy, replacements[node.target])
                if isinstance(node, Goto) and node.target in replacements
                else [node]
            )
        ]


def _return_early(body: Statements) -> None:
    """A jump to the function's last `return`, or to its end, is that `return`."""
    real = _real(body)
    ending = real[-1:] if real and isinstance(real[-1], py.Simple) else []
    for node in reversed(real[: len(real) - len(ending)]):
        if not isinstance(node, Label):
            break
        _replace_gotos(body, {node.target: ending or [py.Simple("return")]})
        body.remove(node)


def _falls_through(body: Statements) -> bool:
    last = next(iter(_real(body)[-1:]), None)
    if isinstance(last, py.If):
        return _falls_through(last.body) or _falls_through(last.otherwise)
    return not isinstance(last, Goto | py.Simple)


class Jumps:
    def __init__(self, low: Lowering) -> None:
        self.low, self.steers = low, False
        self.entering, self.leaving = (
            low.local_name("entering ", "entering"),
            low.local_name("goto ", "goto"),
        )
        self.names: dict[Target, str] = {}

    def _name(self, target: Target) -> py.Constant:
        if target not in self.names:
            count = sum(other.name == target.name for other in self.names)
            self.names[target] = f"{target.name} {count + 1}" if count else target.name
        return py.Constant(self.names[target])

    def structured(self, body: Statements, following: set[Target]) -> Statements:
        """`following` are the labels that control comes to from the list's end."""
        if self.low.frame.labels or self.low.frame.cases:
            body = self._looped(self._lifted(body))
        done: Statements = []
        for index, node in enumerate(body):
            done += (
                self._inside(node, _labels_next(body, index, following))
                if isinstance(node, py.Compound)
                else [node]
            )
        while label := next((node for node in done if isinstance(node, Label)), None):
            at = next(at for at, node in enumerate(done) if node is label)
            done[: at + 1] = self._forward(done[:at], label.target)
        return done

    # 1. Jumps into a statement

    def _lifted(self, body: Statements) -> Statements:
        for node in list(body):
            for inner in py.bodies(node):
                labels = _labels(inner)
                outside = (
                    [each for each in body if each is not node]
                    + [each for other in py.bodies(node) if other is not inner for each in other]
                    if labels
                    else []
                )
                for target in [target for target in labels if target in _gotos(outside)]:
                    self._lift(body, node, inner, target)
        return body

    def _lift(self, body: Statements, node: Statement, inner: Statements, target: Target) -> None:
        start, name, kept = Target(target.name), self._name(target), inner[:]
        inner.clear()  # the jumps from within need no help
        _replace_gotos(body, {target: [py.Assign(self.entering, name), Goto(start)]})
        inner += kept
        body.insert(next(at for at, each in enumerate(body) if each is node), Label(start))
        self.steers = True
        self._steer(node, target, py.Binary("==", self.entering, name))

    def _steer(self, node: Statement, target: Target, is_entering: py.Binary) -> None:
        inner = next(each for each in py.bodies(node) if target in _labels(each))
        if isinstance(node, py.If) and inner is node.otherwise:
            node.condition = py.Binary("and", py.negated(is_entering), node.condition)
        elif isinstance(node, py.If | py.While) and node.condition != py.TRUE:
            node.condition = py.Binary("or", is_entering, node.condition)
        at = next(at for at, each in enumerate(inner) if target in _labels([each]))
        holder, stop = inner[at], Target(target.name)
        if isinstance(holder, Label):
            inner.insert(at, py.Assign(self.entering, py.NONE))
        else:
            self._steer(holder, target, is_entering)
        if _real(inner[:at]):
            inner.insert(at, Label(stop))
            inner.insert(0, py.If([Goto(stop)], is_entering))

    # 2. Jumps back

    def _looped(self, body: Statements) -> Statements:
        places = {node.target: at for at, node in enumerate(body) if isinstance(node, Label)}
        jumps = [
            (at, places[t])
            for at, node in enumerate(body if places else [])
            for t in _gotos([node])
            if t in places
        ]
        tops = sorted({to for at, to in jumps if to < at})
        if not tops:
            return body
        top = last = tops[0]
        for to, at in sorted((to, at) for at, to in jumps if to < at):
            last = max(last, at) if to <= last else last
        if len(tops) > MOST_LOOPS or any(at < top < to <= last for at, to in jumps):
            return self._dispatched(body, min(min(jump) for jump in jumps))
        label, end, again = body[top], Target("done"), Target(_target_at(body, top).name)
        inside = body[top + 1 : last + 1]
        _replace_gotos(inside, {_target_at(body, top): [Goto(again)]})
        loop = py.While([py.Group(inside), Goto(end), Label(again)], py.TRUE, place=label.place)
        return self._looped([*body[: top + 1], py.Group([loop, Label(end)]), *body[last + 1 :]])

    def _dispatched(self, body: Statements, first: int) -> Statements:
        label, again, end = self.low.temporary("label", lasts=True), Target("again"), Target("done")
        sections: list[tuple[py.Constant, Statements]] = [(py.Constant("(start)"), [])]
        jumps: dict[Target, Statements] = {}
        for node in body[first:]:
            if isinstance(node, Label):
                sections[-1][1].append(
                    py.Assign(
                        label,
                        name := py.Constant(
                            f"{node.target.name}"
                            if all(node.target.name != n.value for n, _ in sections)
                            else f"{node.target.name} {len(sections)}"
                        ),
                    )
                )
                sections.append((name, []))
                jumps[node.target] = [py.Assign(label, name), Goto(again)]
            else:
                sections[-1][1].append(node)
        start = (
            sections.pop(0)[1] if len(sections[0][1]) == 1 else [py.Assign(label, sections[0][0])]
        )
        tests: Statements = [py.If(inner, py.Binary("==", label, name)) for name, inner in sections]
        _replace_gotos(tests, jumps)
        return [
            *body[:first],
            *start,
            py.Group([py.While([*tests, Goto(end), Label(again)], py.TRUE), Label(end)]),
        ]

    # 3. Loops

    def _inside(self, node: py.Compound, following: set[Target]) -> Statements:
        if isinstance(node, py.While | py.For):
            continues = set()
            while node.body and isinstance(last := node.body[-1], Label):
                continues.add(last.target)
                node.body.pop()
            node.body = self.structured(node.body, continues)
            return self._closed(node, following, continues)
        node.body = self.structured(node.body, set() if isinstance(node, py.With) else following)
        if isinstance(node, py.If):
            node.otherwise = self.structured(node.otherwise, following)
        return node.body if isinstance(node, py.Group) else [node]

    def _closed(self, loop: py.Compound, breaks: set[Target], continues: set[Target]) -> Statements:
        others = [
            target
            for target in dict.fromkeys(_gotos(loop.body))
            if target not in breaks | continues
        ]
        replacements: dict[Target, Statements] = {target: [py.Simple("break")] for target in breaks}
        replacements |= {target: [py.Simple("continue")] for target in continues}
        replacements |= {
            t: [py.Assign(self.leaving, self._name(t)), py.Simple("break")] for t in others
        }
        _replace_gotos(loop.body, replacements)
        self._drop_repeats(loop.body, [self._name(target) for target in others])
        again = [
            py.If([Goto(target)], py.Binary("==", self.leaving, self._name(target)))
            for target in others
        ]
        return [py.Assign(self.leaving, py.NONE), loop, *again] if others else [loop]

    def _is_made_again(self, node: Statement) -> bool:
        tested = node.condition.walk() if isinstance(node, py.If) else ()
        return self.leaving in tested

    def _drop_repeats(self, body: Statements, passed_on: list[py.Constant]) -> None:
        """A jump that an inner loop has already noted in the variable need not be noted again."""
        nodes = [node for each in _lists(body) for node in each]
        for node in nodes:
            for name in passed_on:
                if isinstance(node, py.If) and node.condition == py.Binary(
                    "==", self.leaving, name
                ):
                    node.body[:] = [n for n in node.body if n != py.Assign(self.leaving, name)]
        noted = [n.value for n in nodes if isinstance(n, py.Assign) and n.target == self.leaving]
        if passed_on and all(value in (py.NONE, *passed_on) for value in noted):
            for each in _lists(body):
                each[:] = [node for node in each if node != py.Assign(self.leaving, py.NONE)]

    # 4. Jumps forward

    def _forward(self, body: Statements, target: Target) -> Statements:
        first = next((at for at, node in enumerate(body) if target in _gotos([node])), len(body))
        if _can_skip_by_else(body[first:], target, DEEPEST_ELSE):
            return body[:first] + _skipped_by_else(body[first:], target)
        while self._is_made_again(body[first]):  # the loop that noted the jump must come along
            first -= 1
        once = py.While([*body[first:], py.Simple("break")], py.TRUE)
        return body[:first] + self._closed(once, {target}, set())


def _target_at(body: Statements, index: int) -> Target:
    label = body[index]
    assert isinstance(label, Label)
    return label.target


def _labels_next(body: Statements, index: int, following: set[Target]) -> set[Target]:
    """Those that control comes to straight after this statement."""
    found = set[Target]()
    for at in range(index + 1, len(body)):
        node = body[at]
        if isinstance(node, Goto):
            return found | {node.target}
        if not isinstance(node, Label | py.Comment):
            return found
        found |= {node.target} if isinstance(node, Label) else set()
    return found | following


def _split(body: Statements, target: Target) -> tuple[Statements, Statement | None, Statements]:
    """Round the first statement that holds a jump to the target."""
    if len(body) == 1 and isinstance(body[0], py.If):
        return [], body[0], []
    at = next((at for at, node in enumerate(body) if target in _gotos([node])), len(body))
    return body[:at], next(iter(body[at : at + 1]), None), body[at + 1 :]


def _can_skip_by_else(body: Statements, target: Target, depth: int) -> bool:
    _, node, rest = _split(body, target)
    if node is None or isinstance(node, Goto):
        return True
    branches = py.bodies(node)
    if not _real(rest):
        return all(_can_skip_by_else(branch, target, depth) for branch in branches)
    falling = [branch for branch in branches if _falls_through(branch)]
    if len(falling) > 1 or not isinstance(node, py.If) or not depth:
        return False
    is_elif = falling and not falling[0] and isinstance(_real(rest)[0], py.If)
    return all(
        _can_skip_by_else(
            b + rest if any(b is f for f in falling) else b, target, depth - (not is_elif)
        )
        for b in branches
    )


def _skipped_by_else(body: Statements, target: Target) -> Statements:
    before, node, rest = _split(body, target)
    if node is None or isinstance(node, Goto):
        return before + [each for each in rest if isinstance(each, py.Comment)]
    moved = rest if _real(rest) else []
    for branch in py.bodies(node):
        branch[:] = _skipped_by_else(branch + moved if _falls_through(branch) else branch, target)
    return [*before, node, *([] if moved else rest)]


def _tidied(body: Statements, is_last_in_loop: bool = False) -> Statements:
    """Less what can never run, and what only says what would happen anyway."""
    end = next((at + 1 for at, node in enumerate(body) if isinstance(node, py.Simple)), len(body))
    body = body[:end] + [node for node in body[end:] if isinstance(node, py.Comment)]
    real = _real(body)
    if is_last_in_loop and real[-1:] == [py.Simple("continue")]:
        return _tidied([node for node in body if node is not real[-1]], True)
    match real[-2:]:
        case [
            py.If(body=[py.Simple("continue")], otherwise=[]) as test,
            py.Simple("break") as leave,
        ] if is_last_in_loop:
            test.body, test.condition = [leave], py.negated(test.condition)
            return [node for node in body if node is not leave]
    for node in body:
        is_loop = isinstance(node, py.While | py.For)
        for inner in py.bodies(node):
            inner[:] = _tidied(inner, is_loop or (is_last_in_loop and node is real[-1]))
        if (
            isinstance(node, py.If)
            and not node.body
            and node.otherwise
            and not (isinstance(node.otherwise[0], py.If) and node.otherwise[0].otherwise)
        ):
            node.condition, node.body, node.otherwise = (
                py.negated(node.condition),
                node.otherwise,
                [],
            )
    return body
