"""Getting rid of `goto`, and of a `break` or `continue` that leaves more than one loop.

A jump back to a label becomes a loop. A jump forward becomes an `else`, a `break` or a `return`.
Only where labels tangle does a block become a loop over its labels' names.
"""

from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from itertools import count

from .lines import Code, Line, binary, branch, code, falls_through, negated, quoted, real, walk

MOST_LABELS = 4  # in one block; more would nest too deeply to read
MOST_ELSES = 6  # within each other, for the jumps to one label
SHORT_ENDING = 3  # lines at a function's end, which a jump from inside a loop may repeat


class Jumps:
    def __init__(self, label_variable: str) -> None:
        self.label_variable = label_variable
        self.numbers = count(1)

    def resolve(self, lines: list[Line]) -> list[Line]:
        lines = self._block(_with_short_endings(lines))
        return self._one_loop_at_a_time(lines, "", {})[0]

    def _new_name(self, name: str) -> str:
        return f"{name} {next(self.numbers)}"

    def _block(self, lines: list[Line]) -> list[Line]:
        lines = self._with_labels_raised(lines)
        wanted = _gotos(lines)
        lines = [line for line in lines if line.kind != "label" or line.text in wanted]
        for line in lines:
            line.body, line.otherwise = self._inner(line.body), self._inner(line.otherwise)
        labels = [line for line in lines if line.kind == "label" and " " not in line.text]
        nested = self._nested(lines) if len(labels) <= MOST_LABELS else None
        return self._label_loop(lines) if nested is None else nested

    def _inner(self, lines: list[Line]) -> list[Line]:
        return self._block(lines) if any(line.kind == "label" for line in walk(lines)) else lines

    def _with_labels_raised(self, lines: list[Line]) -> list[Line]:
        """A statement that is jumped into is taken apart, until its label stands in this block."""
        everywhere, waiting, done = _gotos(lines), lines[::-1], []
        while waiting:
            line = waiting.pop()
            if _is_entered(line.body, everywhere) or _is_entered(line.otherwise, everywhere):
                waiting += reversed(self._taken_apart(line))
            else:
                done.append(line)
        return done

    def _taken_apart(self, line: Line) -> list[Line]:
        if line.kind == "with":
            return [code(line.text), *line.body]
        first, end = self._new_name("else" if line.kind == "if" else "loop"), self._new_name("end")
        if line.kind == "if":
            skip = branch(negated(line.test), [Line("goto", first)])
            rest = [Line("goto", end), Line("label", first), *line.otherwise, Line("label", end)]
            return [skip, *line.body, *(rest if line.otherwise else [Line("label", first)])]
        for jump in walk(line.body):
            if jump.name == line.name and jump.kind in ("break", "continue"):
                jump.kind, jump.text = "goto", end if jump.kind == "break" else first
        is_endless = line.test.text == "True"
        leave = [] if is_endless else [branch(negated(line.test), [Line("goto", end)])]
        return [Line("label", first), *leave, *line.body, Line("goto", first), Line("label", end)]

    def _nested(self, lines: list[Line]) -> list[Line] | None:
        """None if a jump leads forward into the middle of a loop."""
        done: list[Line] = []
        rest = list(lines)
        while rest:
            line = rest.pop(0)
            if line.kind != "label":
                done.append(line)
                continue
            start = next((at for at, x in enumerate(done) if line.text in _gotos([x])), len(done))
            done[start:] = self._forward(done[start:], line.text)
            if end := _loop_length(rest, line.text):
                body, rest = rest[:end], rest[end:]
                if any(x.kind == "label" and x.text in _gotos(done) for x in body):
                    return None
                name = self._new_name(line.text)
                inner = self._nested(_retargeted(body, line.text, "continue", name))
                if inner is None:
                    return None
                done.append(_loop(inner, name))
        return done

    def _forward(self, lines: list[Line], label: str) -> list[Line]:
        """`lines` lie between the first jump to the label and the label."""
        plain = _without_last_gotos(lines, label, MOST_ELSES)
        name = self._new_name(label)
        return [_loop(_retargeted(lines, label, "break", name), name)] if plain is None else plain

    def _label_loop(self, lines: list[Line]) -> list[Line]:
        name, variable = self._new_name("goto"), self.label_variable
        labels = {line.text for line in lines if line.kind == "label"}
        first = self._new_name("start") if "start" in labels else "start"

        def go(label: str) -> Line:
            return code(f"{variable} = {quoted(label)}")

        def dispatched(line: Line) -> list[Line]:
            is_ours = line.kind == "goto" and line.text in labels
            return [go(line.text), Line("continue", name=name)] if is_ours else [line]

        start = next(
            at for at, x in enumerate(lines) if x.kind == "label" or labels & set(_gotos([x]))
        )
        first = lines[start].text if lines[start].kind == "label" else first
        parts: dict[str, list[Line]] = {first: []}
        part = parts[first]
        for line in lines[start + (first in labels) :]:
            if line.kind == "label":
                part += [go(line.text)] if falls_through(part) else []
                part = parts[line.text] = []
            else:
                part += _rewritten([line], dispatched)
        part += [Line("break", name=name)] if falls_through(part) else []
        body = [branch(binary(Code(variable), "==", Code(quoted(x))), parts[x]) for x in parts]
        return [*lines[:start], go(first), Line("loop", body=body, name=name)]

    def _one_loop_at_a_time(
        self, lines: list[Line], loop: str, flags: dict[tuple[str, str], str]
    ) -> tuple[list[Line], dict[tuple[str, str], None]]:
        """Also returns the jumps that leave `loop` for one further out."""
        done: list[Line] = []
        leaving: dict[tuple[str, str], None] = {}
        for line in lines:
            if line.kind in ("break", "continue") and line.name != loop:
                key, word = (line.kind, line.name), line.name.split(" ")[0]
                word = word if word not in ("for", "while", "goto") else line.kind
                flags.setdefault(key, self._new_name(word) if word in flags.values() else word)
                done += [code(f"goto = {quoted(flags[key])}"), Line("break")]
                leaving[key] = None
                continue
            body, inner = self._one_loop_at_a_time(line.body, line.name or loop, flags)
            otherwise, outer = self._one_loop_at_a_time(line.otherwise, loop, flags)
            leaving |= outer
            line = replace(line, body=body, otherwise=otherwise)
            if line.kind != "loop":
                leaving |= inner
                done.append(line)
                continue
            done += [code("goto = None")] if any(name == loop for _, name in inner) else []
            done.append(line)
            for kind, name in inner:
                test = binary(Code("goto"), "==", Code(quoted(flags[kind, name])))
                done.append(branch(test, [Line(kind if name == loop else "break")]))
                leaving |= {} if name == loop else {(kind, name): None}
        return done, leaving


def _gotos(lines: list[Line]) -> Counter[str]:
    return Counter(line.text for line in walk(lines) if line.kind == "goto")


def _is_entered(block: list[Line], everywhere: Counter[str]) -> bool:
    own = _gotos(block)
    return any(x.kind == "label" and own[x.text] < everywhere[x.text] for x in walk(block))


def _rewritten(lines: list[Line], change: Callable[[Line], list[Line]]) -> list[Line]:
    return [
        replace(new, body=_rewritten(new.body, change), otherwise=_rewritten(new.otherwise, change))
        for line in lines
        for new in change(line)
    ]


def _retargeted(lines: list[Line], label: str, kind: str, loop: str) -> list[Line]:
    jump = Line(kind, name=loop)
    return _rewritten(lines, lambda x: [jump if (x.kind, x.text) == ("goto", label) else x])


def _loop(body: list[Line], name: str) -> Line:
    """It runs once, unless its body says `continue`."""
    last = real(body)[-1:]
    if last and (last[0].kind, last[0].name) == ("continue", name):
        return Line("loop", body=[line for line in body if line is not last[0]], name=name)
    ends_in_if = last and last[0].kind == "if" and not last[0].otherwise
    if ends_in_if and [(x.kind, x.name) for x in last[0].body] == [("continue", name)]:
        leave = branch(negated(last[0].test), [Line("break", name=name)])
        return Line("loop", body=[leave if x is last[0] else x for x in body], name=name)
    last = [Line("break", name=name)] if falls_through(body) else []
    return Line("loop", body=body + last, name=name)


def _loop_length(lines: list[Line], label: str) -> int:
    """Up to the last jump back to the label, or to another label on the way."""
    labels, length = {label}, 0
    for at, line in enumerate(lines, 1):
        if labels & set(_gotos([line])):
            length = at
            labels |= {x.text for x in lines[:at] if x.kind == "label"}
    return length


def _without_last_gotos(lines: list[Line], label: str, elses: int) -> list[Line] | None:
    """The lines as they are if the label follows them, or None if only a loop's `break` will do."""
    at = next((at for at, line in enumerate(lines) if label in _gotos([line])), None)
    if at is None:
        return lines
    line, rest = lines[at], lines[at + 1 :]
    if line.kind == "goto":
        return lines[:at] + [x for x in rest if x.is_remark]
    body, otherwise, remarks = line.body, line.otherwise, [] if real(rest) else rest
    if line.kind == "loop":
        has_break = any(x.kind == "break" and x.name == line.name for x in walk(body))
        if real(rest) and (has_break or otherwise):
            return None
        body, otherwise = _retargeted(body, label, "break", line.name), otherwise + rest
        remarks = []
    elif real(rest):
        elses -= 1
        if elses < 0 or line.kind != "if" or (falls_through(body) and falls_through(otherwise)):
            return None
        body, otherwise = (
            (body + rest, otherwise) if falls_through(body) else (body, otherwise + rest)
        )
    one, other = (_without_last_gotos(part, label, elses) for part in (body, otherwise))
    if one is None or other is None:
        return None
    return [*lines[:at], replace(line, body=one, otherwise=other), *remarks]


def _with_short_endings(lines: list[Line]) -> list[Line]:
    """A jump out of loops to the function's last few lines does them, and returns."""
    at = next((at for at in reversed(range(len(lines))) if lines[at].kind == "label"), None)
    if at is None or " " in lines[at].text or any(line.kind == "with" for line in walk(lines)):
        return lines
    label, ending = lines[at].text, real(lines[at + 1 :])
    if len(ending) > SHORT_ENDING or any(line.kind != "code" for line in ending):
        return lines
    ending += [code("return")] if falls_through(ending) else []
    lines = lines if falls_through(lines[:at]) else lines[:at]
    return _rewritten(lines, lambda x: ending if (x.kind, x.text) == ("goto", label) else [x])
