"""The directives: #include, #define and #if."""

from dataclasses import dataclass
from pathlib import Path, PureWindowsPath

from .arithmetic import PRECEDENCE, fold, parse_number
from .errors import DEEPEST_BRACKETS, DEEPEST_INCLUDE, Place, SourceError
from .macros import Expander, Macro
from .source import find_header, read_source
from .tokens import Token, literal_text, spelled, tokenize

# Their names are all in turbo_c.h, or are reported where they are used.
OUR_HEADERS = """alloc assert bios complex conio constrea ctype dir direct dos errno fcntl float
    fstream graphics io iomanip iostream limits malloc math mem memory process setjmp share signal
    stat stdarg stddef stdio stdlib stream string strstrea time timeb types values
    _defs _null winbgim windows unistd cstdio cstdlib cstring cmath ctime cctype"""
OUR_MACROS = Path(__file__).with_name("turbo_c_macros.h")


@dataclass
class Condition:
    place: Place
    is_on: bool
    is_settled: bool  # no later branch may be taken


class Preprocessor(Expander):
    def __init__(self, known: dict[Place, Macro], is_cpp: bool, encoding: str | None) -> None:
        """`known` is shared by a program's sources, so that a header's macro is one macro."""
        super().__init__()
        self.known, self.encoding = known, encoding
        self.encodings: set[str] = set()
        self.output: list[Token] = []
        self.folders: list[Path] = []
        text = OUR_MACROS.read_text("utf-8") + ("#define __cplusplus 1\n" if is_cpp else "")
        self.run(list(tokenize(text, "")))
        self.output.clear()

    def include(self, path: Path) -> None:
        text, encoding = read_source(path, self.encoding)
        if not text.isascii():
            self.encodings.add(encoding)
        self.folders.insert(0, path.parent)
        self.run(list(tokenize(text, path.name)))
        del self.folders[0]

    def run(self, tokens: list[Token]) -> None:
        conditions: list[Condition] = []
        plain: list[Token] = []
        index = 0
        while index < len(tokens):
            token, start = tokens[index], index
            is_on = not conditions or conditions[-1].is_on
            self.count(1, token.place)
            index += 1
            if token.text != "#" or not token.starts_line:
                plain += [token] if is_on else []
                continue
            while index < len(tokens) and not tokens[index].starts_line:
                index += 1
            self.output += self.expand(plain)
            line = tokens[start + 1 : index]
            words = [word for word in line if not word.is_remark]
            if words and not self._choose(words, conditions, is_on) and is_on:
                self._obey(words[0], words[1:])
            is_define = is_on and words and words[0].text == "define"
            plain = [word for word in line if word.is_remark and is_define]
        if conditions:
            raise SourceError(conditions[-1].place, "this #if has no #endif")
        self.output += self.expand(plain)

    def _choose(self, words: list[Token], conditions: list[Condition], is_on: bool) -> bool:
        """Follows #if and its kin; False for any other directive."""
        name, place = words[0].text, words[0].place
        if name in ("if", "ifdef", "ifndef"):
            conditions.append(Condition(place, False, not is_on))
        elif name not in ("elif", "else", "endif"):
            return False
        elif not conditions:
            raise SourceError(place, f"#{name} has no #if")
        if name == "endif":
            conditions.pop()
        else:
            condition = conditions[-1]
            condition.is_on = not condition.is_settled and self._holds(name, words[1:], place)
            condition.is_settled |= condition.is_on
        return True

    def _holds(self, name: str, words: list[Token], place: Place) -> bool:
        if name == "else":
            return True
        if name in ("ifdef", "ifndef"):
            return (bool(words) and words[0].text in self.macros) == (name == "ifdef")
        settled, is_asked = [], False
        for word in words:
            if is_asked and word.kind == "name":
                word, is_asked = Token("number", str(int(word.text in self.macros)), place), False
            is_asked |= word.text == "defined"
            settled += [] if word.text == "defined" else [word]
        waiting = [Token("sign", ";", place), *reversed(self.expand(settled))]
        value = _evaluate(waiting, 0, 0)
        if len(waiting) > 1:
            raise SourceError(place, f"#{name} cannot be worked out at {waiting[-1].text!r}")
        return bool(value)

    def _obey(self, directive: Token, words: list[Token]) -> None:
        name, place = directive.text, directive.place
        if name == "define":
            self._define(words, place)
        elif name == "undef" and words:
            self.macros.pop(words[0].text, None)
        elif name == "include":
            self._include_header(words, place)
        elif name == "error":
            raise SourceError(place, f"#error {spelled(words)}")
        elif name not in ("pragma", "line"):
            raise SourceError(place, f"there is no directive #{name}")

    def _define(self, words: list[Token], place: Place) -> None:
        if not words or words[0].kind != "name":
            raise SourceError(place, "#define needs a name")
        name, *body = words
        parameters = None
        if body and body[0].text == "(" and not body[0].follows_space:
            end = next((at for at, word in enumerate(body) if word.text == ")"), None)
            if end is None:
                raise SourceError(place, f"the parameters of {name.text} never end")
            parameters, body = [word.text for word in body[1:end:2]], body[end + 1 :]
        macro = self.known.setdefault(place, Macro(name.text, parameters, body, place))
        self.macros[name.text] = macro
        self.output.append(Token("define", "", place, True, macro=macro))

    def _include_header(self, words: list[Token], place: Place) -> None:
        text = spelled(self.expand(words) if words and words[0].kind == "name" else words)
        if text[:1] not in ('"', "<"):
            raise SourceError(place, '#include needs a name in <> or ""')
        name = text[1:].partition(">" if text[0] == "<" else '"')[0].strip()
        if PureWindowsPath(name).name.lower().removesuffix(".h") in OUR_HEADERS.split():
            return
        path = find_header(name, self.folders)
        if path is None:
            raise SourceError(place, f"the header {name} is missing: put it beside the source")
        if len(self.folders) > DEEPEST_INCLUDE:
            raise SourceError(place, f"headers include each other more than {DEEPEST_INCLUDE} deep")
        self.include(path)


def _evaluate(waiting: list[Token], weakest: int, depth: int) -> int:
    """An #if's value. The tokens wait in reverse, above a `;`."""
    token = waiting[-1]
    if len(waiting) == 1 or depth > DEEPEST_BRACKETS:
        raise SourceError(token.place, "the condition of this #if cannot be worked out")
    waiting.pop()
    if token.text == "(":
        value = _evaluate(waiting, 0, depth + 1)
        if waiting[-1].text != ")":
            raise SourceError(token.place, "a ) is missing in this #if")
        waiting.pop()
    elif token.text in ("!", "-", "+", "~"):
        operand = _evaluate(waiting, max(PRECEDENCE.values()), depth + 1)
        value = {"!": int(not operand), "-": -operand, "+": operand, "~": ~operand}[token.text]
    elif token.kind == "number":
        value = int(parse_number(token)[0])
    else:  # a name that is no macro counts as 0
        value = ord(literal_text(token)[:1] or "\0") if token.kind == "char" else 0
    while PRECEDENCE.get(sign := waiting[-1].text, 0) > weakest:
        waiting.pop()
        value = int(fold(sign, value, _evaluate(waiting, PRECEDENCE[sign], depth + 1)) or 0)
    return value
