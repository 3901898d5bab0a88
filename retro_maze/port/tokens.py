"""From text to tokens. Comments and blank lines are tokens too, so that they can be kept."""

import re
from dataclasses import dataclass
from enum import Enum, auto

from .diagnostics import FatalError, Place


class Kind(Enum):
    NAME = auto()
    NUMBER = auto()
    STRING = auto()
    CHARACTER = auto()
    PUNCTUATOR = auto()
    STRAY = auto()  # an error, unless an #if leaves it out
    COMMENT = auto()
    BLANK = auto()
    END = auto()


TOKEN = re.compile(
    r"""(?sx)
    (?P<space>(?:[ \t\f\v\x00\xa0\u3000\u200b\ufeff]|\\[ \t]*\n)*+)
    (?: (?P<NAME>[A-Za-z_$][A-Za-z0-9_$]*)
    | (?P<NUMBER>0[xX]\w*|\.?[0-9](?:[eE][-+](?=[0-9])|[A-Za-z0-9_.])*)
    | (?P<newline>\n) | (?P<COMMENT>//[^\n]*|/\*.*?\*/) | (?P<unended>/\*)
    | (?P<STRING>"(?:[^"\\\n]|\\.)*+") | (?P<CHARACTER>'(?:[^'\\\n]|\\.)*+')
    | (?P<PUNCTUATOR>\.\.\.|<<=|>>=|->|\+\+|--|<<|>>|&&|\|\||::|\#\#|[-+*/%&|^<>=!]=
        |[-+*/%&|^<>=!~?:;,.(){}\[\]\#])
    | (?P<STRAY>["'][^\n]*|.) | (?P<end>\Z) )
    """
)
ESCAPE = re.compile(r"(?s)\\(?:[xX]([0-9a-fA-F]{1,2})|([0-7]{1,3})|(.))")
ESCAPES = dict(zip("abfnrtv", "\a\b\f\n\r\t\v", strict=True)) | {"\n": ""}
KINDS = Kind.__members__


@dataclass(eq=False)
class Origin:
    """One use of a macro, or one place in its body where an argument was put."""


@dataclass(eq=False, slots=True)
class Token:
    kind: Kind
    text: str
    place: Place
    starts_line: bool = False
    follows_space: bool = False
    origins: tuple[Origin, ...] = ()  # the outermost first
    hidden: frozenset[str] = frozenset()  # the macros that made it, and may not expand it again
    is_of_library: bool = False  # `std::` stood before it

    @property
    def is_remark(self) -> bool:
        return self.kind is Kind.COMMENT or self.kind is Kind.BLANK


def tokenize(text: str, file: str) -> list[Token]:
    tokens: list[Token] = []
    line, line_start, newlines, is_first = 1, 0, 1, False
    for match in TOKEN.finditer(text):
        group = match.lastgroup or "end"
        start, stop = match.span(group)
        if start > match.start() and "\n" in match["space"]:
            line, line_start = line + match["space"].count("\n"), text.rfind("\n", 0, start) + 1
        if group == "newline":
            line, line_start, newlines = line + 1, stop, newlines + 1
            continue
        place = Place(file, line, start - line_start + 1)
        if group == "unended":
            raise FatalError(place, "this comment never ends")
        if group == "end":
            break
        if newlines > 1:
            tokens.append(Token(Kind.BLANK, "", place, True))
        starts_line, spelling = newlines > 0 or is_first, match[group]
        tokens.append(Token(KINDS[group], spelling, place, starts_line, start > match.start()))
        # A comment at the start of a line leaves a directive after it a directive.
        is_first, newlines = group == "COMMENT" and starts_line, 0
        if "\n" in spelling:
            line, line_start = line + spelling.count("\n"), text.rfind("\n", 0, stop) + 1
    return tokens


def literal_text(token: Token) -> str:
    """What stands between the quotes. A byte given by number is a character of code page 437."""

    def unescaped(match: re.Match[str]) -> str:
        if match[3]:
            return ESCAPES.get(match[3], match[3])
        return bytes([(int(match[1], 16) if match[1] else int(match[2], 8)) & 0xFF]).decode("cp437")

    return ESCAPE.sub(unescaped, token.text[1:-1])


def spelled(tokens: list[Token]) -> str:
    return "".join(" " + t.text if t.follows_space else t.text for t in tokens).strip()
