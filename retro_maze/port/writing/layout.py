"""From lines to indented text, at most 100 columns wide where that can be done."""

import re

from .lines import Line, negated, real

WIDTH = 100
INDENT = "    "
PIECE = re.compile(r""""(?:[^"\\]|\\.)*"|'"'|[()\[\]]|, | or | and | << |[^"()\[\], ']+|.""")
STATEMENT_HEAD = re.compile(r"(if|elif|while|return) |[\w.]+ = (?!.* = )|(?=[\w.]+ << )")
JOINTS = ", ", " or ", " and ", " << "


def lay_out(lines: list[Line], indent: str = "") -> list[str]:
    rows: list[str] = []
    _add(rows, lines, indent)
    return rows


def _add(rows: list[str], lines: list[Line], indent: str) -> None:
    for line in lines:
        if line.kind == "beside" and rows and _has_room(rows[-1], line.text):
            rows[-1] += f"  # {line.text}"
        elif line.is_remark and line.name == "blank":
            rows += [""] if rows and rows[-1] and not rows[-1].endswith(":") else []
        elif line.is_remark:
            rows.append(f"{indent}# {line.text}".rstrip())
        elif line.kind == "if":
            _add_branches(rows, line, indent)
        elif line.kind in ("loop", "with", "def"):
            head = f"with {line.text}" if line.kind == "with" else line.text
            _add_block(rows, head or f"while {_unbracketed(line.test.text)}", line.body, indent)
            if real(line.otherwise):
                _add_block(rows, "else", line.otherwise, indent)
            else:
                _add(rows, line.otherwise, indent)
        else:
            rows += _wrapped(line.text if line.kind == "code" else line.kind, indent)


def _add_branches(rows: list[str], line: Line, indent: str) -> None:
    word = "if"
    while True:
        test, body, otherwise = line.test, line.body, line.otherwise
        if not real(body) and real(otherwise) and [x.kind for x in real(otherwise)] != ["if"]:
            test, body, otherwise = negated(test), body + otherwise, []
        _add_block(rows, f"{word} {_unbracketed(test.text)}", body, indent)
        if [x.kind for x in real(otherwise)] != ["if"]:
            break
        line, word = real(otherwise)[0], "elif"
        at = otherwise.index(line)
        _add(rows, otherwise[:at], indent)
        line = Line("if", "", line.test, line.body, line.otherwise + otherwise[at + 1 :])
    if real(otherwise):
        _add_block(rows, "else", otherwise, indent)
    else:
        _add(rows, otherwise, indent)


def _add_block(rows: list[str], head: str, body: list[Line], indent: str) -> None:
    rows += _wrapped(head + ":", indent)
    _add(rows, body + ([] if real(body) else [Line("code", "pass")]), indent + INDENT)
    if not rows[-1]:
        rows.pop()


def _unbracketed(text: str) -> str:
    """A lone `(n := f())` needs no brackets as a test."""
    groups = _groups(PIECE.findall(text)) if text.startswith("(") else []
    return text[1:-1] if len(groups) == 1 and text.endswith(")") and groups[0][0] == 0 else text


def _has_room(row: str, comment: str) -> bool:
    return bool(row) and not row.lstrip().startswith("#") and len(row) + len(comment) + 4 <= WIDTH


def _groups(pieces: list[str]) -> list[tuple[int, int]]:
    """Where each outermost pair of brackets opens and closes."""
    groups, depth, start = [], 0, 0
    for at, piece in enumerate(pieces):
        if piece in ("(", "["):
            start, depth = at if depth == 0 else start, depth + 1
        elif piece in (")", "]"):
            depth -= 1
            groups += [(start, at)] if depth == 0 else []
    return groups


def _split(pieces: list[str]) -> list[str]:
    """At the weakest joint outside brackets."""
    inside = {at for start, end in _groups(pieces) for at in range(start, end)}
    joints = {piece for at, piece in enumerate(pieces) if at not in inside}
    joint = next((joint for joint in JOINTS if joint in joints), None)
    parts = [""]
    for at, piece in enumerate(pieces):
        if piece == joint and at not in inside:
            parts[-1] += "," if joint == ", " else ""
            parts.append("" if joint == ", " else joint.lstrip())
        else:
            parts[-1] += piece
    return parts


def _wrapped(text: str, indent: str, is_bracketed: bool = False) -> list[str]:
    if len(indent + text) <= WIDTH or len(indent) > WIDTH // 2:
        return [indent + text]
    pieces = PIECE.findall(text)
    head = STATEMENT_HEAD.match(text)
    lead, tail = head[0] if head else "", ":" if text.endswith(":") else ""
    parts = _split(PIECE.findall(text[len(lead) :].removesuffix(tail)))
    if is_bracketed or not head or len(parts) == 1 or parts[0].endswith(","):
        groups = _groups(pieces)
        if not groups:
            return [indent + text]
        start, end = max(groups, key=lambda group: group[1] - group[0])
        lead, tail = "".join(pieces[: start + 1]), "".join(pieces[end:])
        parts = _split(pieces[start + 1 : end])
    else:
        lead, tail = lead + "(", ")" + tail
    rows: list[str] = []
    is_table = any(part.startswith("[") for part in parts)
    for part in parts:
        if (
            rows
            and len(rows[-1]) + len(part) < WIDTH
            and not is_table
            and len(rows[-1].strip()) > 2
        ):
            rows[-1] += " " + part
        else:
            rows += _wrapped(part, indent + INDENT, True)
    return [indent + lead, *rows, indent + tail]
