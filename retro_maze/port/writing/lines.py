"""Python's expressions and statements, as little as is needed to lay them out."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

# How tightly Python's operators bind.
CHOICE, OR, AND, NOT, COMPARISON, BIT_OR, BIT_XOR, BIT_AND, SHIFT, SUM, PRODUCT, SIGN, ATOM = range(
    13
)
LEVELS = {"|": BIT_OR, "^": BIT_XOR, "&": BIT_AND, "<<": SHIFT, ">>": SHIFT, "+": SUM, "-": SUM}
LEVELS |= dict.fromkeys(("*", "/", "//", "%"), PRODUCT) | {"or": OR, "and": AND}
OPPOSITES = {"==": "!=", "<": ">=", ">": "<=", "is": "is not", "in": "not in"}
OPPOSITES |= {one: other for other, one in OPPOSITES.items()}
ESCAPES = {
    "\\": "\\\\",
    '"': '\\"',
    "\n": "\\n",
    "\r": "\\r",
    "\t": "\\t",
    "\b": "\\b",
    "\a": "\\a",
}


class Code(NamedTuple):
    text: str
    level: int = ATOM
    sign: str = ""  # of a binary operation, with its two sides
    sides: tuple["Code", ...] = ()

    def at(self, level: int) -> str:
        return self.text if self.level >= level else f"({self.text})"


def binary(left: Code, sign: str, right: Code) -> Code:
    level = LEVELS.get(sign, COMPARISON)
    left_text = left.at(level + 1 if level == COMPARISON else level)  # Python would chain them
    right_text = right.at(level if level in (OR, AND) else level + 1)
    return Code(f"{left_text} {sign} {right_text}", level, sign, (left, right))


def negated(code: Code) -> Code:
    if code.sign in OPPOSITES:
        return binary(code.sides[0], OPPOSITES[code.sign], code.sides[1])
    if code.sign == "not":
        return code.sides[0]
    return Code(f"not {code.at(NOT)}", NOT, "not", (code,))


def called(function: str, *arguments: Code | str) -> Code:
    texts = (item if isinstance(item, str) else item.text for item in arguments)
    return Code(f"{function}({', '.join(texts)})")


def quoted(text: str) -> str:
    """Only what can be seen stands as it is, so no text can end its string or its line."""
    chars = (ESCAPES.get(c) or (c if c.isprintable() else ascii(c)[1:-1]) for c in text)
    return '"' + "".join(chars) + '"'


@dataclass(eq=False)
class Line:
    """code, comment or beside (a comment at a line's end); if, loop or with, which have a body;
    label, goto, and the break or continue of the loop called `name`."""

    kind: str
    text: str = ""
    test: Code = Code("True")  # noqa: RUF009
    body: list["Line"] = field(default_factory=list)
    otherwise: list["Line"] = field(default_factory=list)
    name: str = ""

    @property
    def is_remark(self) -> bool:
        return self.kind in ("comment", "beside")


def code(text: str) -> Line:
    return Line("code", text)


def branch(test: Code, body: list[Line], otherwise: list[Line] | None = None) -> Line:
    return Line("if", test=test, body=body, otherwise=otherwise or [])


def walk(lines: list[Line]) -> Iterator[Line]:
    waiting = lines[::-1]
    while waiting:
        line = waiting.pop()
        yield line
        waiting += reversed(line.body + line.otherwise)


def real(lines: list[Line]) -> list[Line]:
    return [line for line in lines if not line.is_remark]


def falls_through(lines: list[Line]) -> bool:
    """Whether their end may be reached."""
    last = next((line for line in reversed(lines) if not line.is_remark), None)
    if last is None:
        return True
    if last.kind == "if":
        return falls_through(last.body) or falls_through(last.otherwise)
    if last.kind == "with":
        return falls_through(last.body)
    if last.kind == "loop" and not last.text and last.test.text == "True":
        return any(line.kind == "break" and line.name == last.name for line in walk(last.body))
    is_return = last.kind == "code" and last.text.split(" ")[0] in ("return", "raise")
    return not (is_return or last.kind in ("goto", "break", "continue"))
