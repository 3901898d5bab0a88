"""From the tree to text, and for each line, where in the C it came from."""

from typing import NamedTuple

from ..diagnostics import Place
from . import tree as py

WIDTH, INDENT = 100, "    "
LEVELS = (
    ["if"], ["or"], ["and"], ["not"], [*py.OPPOSITES], ["|"], ["^"], ["&"], ["<<", ">>"],
    ["+", "-"], ["*", "/", "//", "%"], ["unary"], ["atom"],
)  # fmt: skip
PRECEDENCE = {sign: level for level, signs in enumerate(LEVELS, 1) for sign in signs}
COMPARISON, ATOM = PRECEDENCE["=="], PRECEDENCE["atom"]
ESCAPES = {
    "\\": "\\\\",
    '"': '\\"',
    "\n": "\\n",
    "\t": "\\t",
    "\r": "\\r",
    "\b": "\\b",
    "\a": "\\a",
}


class Line(NamedTuple):
    text: str
    place: Place | None = None
    function: str = ""


def quoted(text: str) -> str:
    def escaped(char: str) -> str:
        return ESCAPES.get(char) or (char if char.isprintable() else ascii(char)[1:-1])

    return '"' + "".join(map(escaped, text)) + '"'


def _level(node: py.Expression) -> int:
    match node:
        case py.Binary():
            return PRECEDENCE[node.operator]
        case py.Unary():
            return PRECEDENCE["not" if node.operator == "not" else "unary"]
        case py.Constant(value=int() | float() as number) if number < 0:
            return PRECEDENCE["unary"]
    return PRECEDENCE["if"] if isinstance(node, py.IfElse) else ATOM


def flat(node: py.Expression, at_least: int = 0) -> str:
    text = _flat(node)
    return f"({text})" if _level(node) < at_least else text


def _flat(node: py.Expression) -> str:
    match node:
        case py.Name():
            return node.binding.text
        case py.Constant():
            return node.spelling or (
                quoted(node.value) if isinstance(node.value, str) else repr(node.value)
            )
        case py.Attribute():
            return f"{flat(node.owner, ATOM)}.{node.name}"
        case py.Subscript(index=py.Tuple() as index):
            return f"{flat(node.owner, ATOM)}[{', '.join(map(flat, index.items))}]"
        case py.Subscript():
            return f"{flat(node.owner, ATOM)}[{flat(node.index)}]"
        case py.Unary():
            return (
                f"{node.operator}{' ' * (node.operator == 'not')}{flat(node.operand, _level(node))}"
            )
        case py.Binary():
            return " ".join(_links(node))
        case py.IfElse():
            then, condition = (flat(part, PRECEDENCE["or"]) for part in (node.then, node.condition))
            return f"{then} if {condition} else {flat(node.otherwise)}"
        case py.Walrus():
            return f"({flat(node.target)} := {flat(node.value)})"
        case py.Repeated():
            return f"[{flat(node.item)} for _ in {flat(node.times)}]"
        case py.Parameter():
            annotation = f": {flat(node.annotation)}" if node.annotation else ""
            return (
                flat(node.name) + annotation + (f" = {flat(node.default)}" if node.default else "")
            )
        case py.Keyword():
            return f"{node.name}={flat(node.value)}"
    opening, items, closing = _bracketed(node)
    return opening + ", ".join(map(flat, items)) + closing


def _bracketed(node: py.Expression) -> tuple[str, list[py.Expression], str]:
    match node:
        case py.Call():
            return flat(node.function, ATOM) + "(", node.arguments, ")"
        case py.Tuple():
            return "(", node.items, ",)" if len(node.items) == 1 else ")"
        case py.List():
            return "[", node.items, "]"
        case py.Keyword():
            opening, items, closing = _bracketed(node.value)
            return f"{node.name}={opening}", items, closing
    return "", [], ""


def _links(node: py.Binary) -> list[str]:
    """The operands of one level, each with the operator before it."""
    level, links = _level(node), []
    first: py.Expression = node
    while (
        isinstance(first, py.Binary)
        and _level(first) == level
        and (first is node or level != COMPARISON)
    ):
        links.append(f"{first.operator} {_operand(first.right, node, level + 1)}")
        first = first.left
    return [_operand(first, node, level + (level == COMPARISON)), *reversed(links)]


def _operand(node: py.Expression, whole: py.Binary, at_least: int) -> str:
    """Few know how bit operators and shifts rank, so what is mixed with them gets brackets."""
    level = _level(whole)
    is_of_bits = [PRECEDENCE["|"] <= each <= PRECEDENCE["<<"] for each in (level, _level(node))]
    is_mixed = isinstance(node, py.Binary) and _level(node) != level and level >= COMPARISON
    is_stream = isinstance(whole, py.Streamed) and not is_of_bits[1]
    return flat(node, ATOM if is_mixed and any(is_of_bits) and not is_stream else at_least)


def folded(
    before: str, node: py.Expression, after: str, indent: str, is_inside: bool = False
) -> list[str]:
    """On one line if it fits, and else broken at its outermost brackets or operators."""
    opening, items, closing = _bracketed(node)
    inner, parts = indent + INDENT, [flat(item) + "," for item in items]
    whole = opening + " ".join(parts)[:-1] + closing if items else flat(node)
    if len(indent + before + whole + after) <= WIDTH or not (items or isinstance(node, py.Binary)):
        return [indent + before + whole + after]
    if isinstance(node, py.Binary):
        lines = _filled(_links(node), inner)
        return (
            lines
            if is_inside and not after
            else [f"{indent}{before}(", *lines, f"{indent}){after}"]
        )
    lines, short = [], list[str]()
    for item, part in zip(items, parts, strict=True):
        if len(inner + part) <= WIDTH:
            short.append(part)
        else:
            lines, short = [*lines, *_filled(short, inner), *folded("", item, ",", inner, True)], []
    return [indent + before + opening, *lines, *_filled(short, inner), indent + closing[-1] + after]


def _filled(parts: list[str], indent: str) -> list[str]:
    lines: list[str] = []
    for part in parts:
        is_row = part.startswith("[")
        if lines and not is_row and len(lines[-1]) + 1 + len(part) <= WIDTH:
            lines[-1] += " " + part
        else:
            lines.append(indent + part)
    return lines


class Printer:
    def __init__(self) -> None:
        self.lines: list[Line] = []
        self.function = ""

    def block(self, statements: list[py.Statement], indent: str) -> None:
        start, was_apart = len(self.lines), False
        for index, statement in enumerate(statements):
            is_comment = isinstance(statement, py.Comment)
            if isinstance(statement, py.Comment) and (statement.is_trailing or not statement.lines):
                self._remark(statement, indent, is_first=len(self.lines) == start)
                continue
            follows_comment = (
                index
                and isinstance(before := statements[index - 1], py.Comment)
                and before.lines
                and not before.is_trailing
            )
            is_apart = not follows_comment and _heads_definition(statements, index)
            if len(self.lines) > start and (is_apart or was_apart):
                self._blank(1 if indent else 2)
            self._statement(statement, indent)
            was_apart = not is_comment and isinstance(statement, py.Def | py.Class)
        self._blank(0)
        if all(isinstance(statement, py.Comment) for statement in statements):
            self.lines.append(Line(indent + "pass"))

    def _blank(self, count: int) -> None:
        while self.lines and not self.lines[-1].text:
            self.lines.pop()
        self.lines += [Line("")] * count

    def _remark(self, comment: py.Comment, indent: str, is_first: bool) -> None:
        last = self.lines[-1] if self.lines else Line("")
        if not comment.lines:
            self.lines += [Line("")] if last.text and not is_first else []
        elif len(comment.lines) == 1 and last.text and not last.text.lstrip().startswith("#"):
            self.lines[-1] = last._replace(text=f"{last.text}  {_commented(comment.lines[0])}")
        else:
            self._statement(comment, indent)

    def _add(self, statement: py.Statement, texts: list[str]) -> None:
        self.lines += [Line(text, statement.place, self.function) for text in texts]

    def _statement(self, node: py.Statement, indent: str) -> None:
        match node:
            case py.Comment():
                self._add(node, [indent + _commented(line) for line in node.lines])
            case py.Evaluate():
                self._add(node, folded("", node.value, "", indent))
            case py.Assign():
                target = (
                    flat(node.target)[1:-1]
                    if isinstance(node.target, py.Tuple)
                    else flat(node.target)
                )
                self._add(node, folded(f"{target} {node.operator}= ", node.value, "", indent))
            case py.Simple(values=[py.Tuple() as results]):
                self._add(node, _listed(node.keyword, list(map(flat, results.items)), indent))
            case py.Simple() if len(node.values) == 1:
                self._add(node, folded(f"{node.keyword} ", node.values[0], "", indent))
            case py.Simple():
                self._add(node, _listed(node.keyword, list(map(flat, node.values)), indent))
            case py.If():
                self._if(node, indent)
            case py.Compound():
                outer, self.function = (
                    self.function,
                    node.title if isinstance(node, py.Def) else self.function,
                )
                self._add(node, _head(node, indent))
                self.block(node.body, indent + INDENT)
                self.function = outer

    def _if(self, node: py.If, indent: str) -> None:
        keyword = "if "
        while True:
            self._add(node, folded(keyword, node.condition, ":", indent))
            self.block(node.body, indent + INDENT)
            if len(node.otherwise) != 1 or not isinstance(node.otherwise[0], py.If):
                break
            node, keyword = node.otherwise[0], "elif "
        if node.otherwise:
            self._add(node, [indent + "else:"])
            self.block(node.otherwise, indent + INDENT)


def _heads_definition(statements: list[py.Statement], index: int) -> bool:
    """A function or a class, or the comments straight above one."""
    while (
        index + 1 < len(statements)
        and isinstance(each := statements[index], py.Comment)
        and each.lines
    ):
        index += 1
    head = statements[index]
    return isinstance(head, py.Def | py.Class) or (isinstance(head, py.If) and head.is_apart)


def _head(node: py.Compound, indent: str) -> list[str]:
    match node:
        case py.While():
            return folded("while ", node.condition, ":", indent)
        case py.For():
            return folded(f"for {flat(node.target)} in ", node.items, ":", indent)
        case py.With():
            return folded(
                "with ", node.value, f" as {flat(node.target)}:" if node.target else ":", indent
            )
        case py.Class():
            return folded("class ", py.Call(node.name, node.bases), ":", indent)
    assert isinstance(node, py.Def)
    decorators = [f"{indent}@{flat(node.decorator)}"] if node.decorator else []
    return decorators + folded(
        "def ", py.Call(node.name, node.parameters), f" -> {flat(node.result)}:", indent
    )


def _listed(keyword: str, names: list[str], indent: str) -> list[str]:
    whole = f"{indent}{keyword} {', '.join(names)}".rstrip()
    if len(whole) <= WIDTH:
        return [whole]
    lines = _filled(
        [name + "," for name in names], indent + (f"{keyword} " if keyword == "global" else INDENT)
    )
    return [line[:-1] for line in lines] if keyword == "global" else [f"{keyword} (", *lines, ")"]


def _commented(line: str) -> str:
    """Whatever the author wrote, it stays a comment."""
    return "# " + "".join(char if char.isprintable() else " " for char in line) if line else "#"


def print_module(statements: list[py.Statement]) -> list[Line]:
    printer = Printer()
    printer.block(statements, "")
    return [line._replace(text=line.text.rstrip()) for line in printer.lines]
