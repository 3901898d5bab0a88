"""From text to tokens. Comments and blank lines are tokens too, so that they can be kept."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from .errors import Place, SourceError

TOKEN = re.compile(
    r"""(?sx)
    (?P<space>(?:[ \t\f\v\x00\xa0\u3000]|\\[ \t]*\n)+) | (?P<newline>\n)
    | (?P<comment>//[^\n]*|/\*.*?\*/) | (?P<unended>/\*)
    | (?P<name>[A-Za-z_][A-Za-z0-9_]*)
    | (?P<number>\.?[0-9](?:(?<![xX])[eE][-+](?=[0-9])|[A-Za-z0-9_.])*)
    | (?P<string>"(?:[^"\\\n]|\\.)*") | (?P<char>'(?:[^'\\\n]|\\.)+')
    | (?P<sign>\.\.\.|<<=|>>=|->|\+\+|--|<<|>>|&&|\|\||::|\#\#|[-+*/%&|^<>=!]=
        |[-+*/%&|^<>=!~?:;,.(){}\[\]\#])
    | (?P<stray>.)
    """
)
ESCAPE = re.compile(r"(?s)\\(?:[xX]([0-9a-fA-F]{1,2})|([0-7]{1,3})|(.))")
ESCAPES = dict(zip("abfnrtv", "\a\b\f\n\r\t\v", strict=True)) | {"\n": ""}


@dataclass(eq=False, slots=True)
class Token:
    kind: str  # a group of TOKEN; or blank, define, or type for words such as `unsigned long`
    text: str
    place: Place
    starts_line: bool = False
    follows_space: bool = False
    macro: Any = None  # of a `define`
    hidden: frozenset[str] = frozenset()  # the macros that made it, and may not expand it again
    marks: tuple[Any, ...] = ()  # the uses of macros that it is part of, the outermost first
    remarks: list["Token"] = field(default_factory=list)  # the comments and defines before it

    @property
    def is_remark(self) -> bool:
        return self.kind in ("comment", "blank", "define")


def tokenize(text: str, file: str) -> Iterator[Token]:
    line, newlines, follows_space, is_first = 1, 1, False, False
    for match in TOKEN.finditer(text):
        kind, spelling, place = match.lastgroup or "", match[0], Place(file, line)
        line += spelling.count("\n")
        if kind == "unended":
            raise SourceError(place, "this comment never ends")
        if kind in ("space", "newline"):
            newlines, follows_space = newlines + (kind == "newline"), True
            continue
        if newlines > 1:
            yield Token("blank", "", place, True)
        yield Token(kind, spelling, place, newlines > 0 or is_first, follows_space)
        # A comment at the start of a line leaves a directive after it a directive.
        is_first = kind == "comment" and (newlines > 0 or is_first)
        newlines, follows_space = 0, kind == "comment"


def literal_text(token: Token) -> str:
    """What stands between the quotes. A byte given by number is a character of code page 437."""

    def unescaped(match: re.Match[str]) -> str:
        if match[3]:
            return ESCAPES.get(match[3], match[3])
        return bytes([(int(match[1], 16) if match[1] else int(match[2], 8)) & 0xFF]).decode("cp437")

    return ESCAPE.sub(unescaped, token.text[1:-1])


def spelled(tokens: list[Token]) -> str:
    return "".join(" " + t.text if t.follows_space else t.text for t in tokens).strip()
