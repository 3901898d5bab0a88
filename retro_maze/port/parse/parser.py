"""The state that the rules share: the next token, the scope, and the program so far."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Protocol

from ..datatypes import Type
from ..diagnostics import DEEPEST_NESTING, Diagnostics, FatalError, Place, SourceError
from ..macros import Macro
from ..preprocessor import Unit
from ..symbols import Constant, Function, Record, Scope, Symbol, Typedef, Variable
from ..tokens import Kind, Origin, Token
from ..tree import Comment, Declare, Definition, Expression, Program, Statement

C_KEYWORDS = frozenset(
    """asm auto break case char const continue default do double else enum extern float for goto if
    int long register return short signed sizeof static struct switch typedef union unsigned void
    volatile while""".split()  # noqa: SIM905
)
CPP_KEYWORDS = C_KEYWORDS | frozenset(
    """class delete friend inline new operator private protected public template this
    virtual""".split()  # noqa: SIM905
)
MODERN_KEYWORDS = frozenset(("bool", "true", "false", "inline"))
CLOSING = {"(": ")", "[": "]", "{": "}"}
CURLY_QUOTES = "“”‘’ôöæÆ"  # the last four, where a word processor's file is taken for DOS's


class Template(Protocol):
    def instance(self, arguments: tuple[object, ...], place: Place) -> Type: ...


@dataclass
class Linkage:
    """What a program's sources share."""

    program: Program
    diagnostics: Diagnostics
    library: Scope
    find_in_library: Callable[[str], Symbol | None]
    fold: Callable[[Expression, bool], Expression]  # checks a constant expression, in C++ or C
    externals: Scope = field(default_factory=Scope)
    enumerators: dict[tuple[Place, str], Constant] = field(default_factory=dict)
    unnamed: dict[tuple[Place, str], Record] = field(default_factory=dict)  # by place and spelling
    definitions: dict[Variable, Declare] = field(default_factory=dict)  # of the globals
    remarked: set[Place] = field(default_factory=set)  # so a header's comments come out once
    templates: dict[str, Template] = field(default_factory=dict)  # of classes
    template_places: set[Place] = field(default_factory=set)
    startup: list[tuple[int, Statement]] = field(default_factory=list)  # by priority
    lost_at: Place | None = None  # the first syntax error after which tokens were skipped


class Parser:
    def __init__(self, unit: Unit, linkage: Linkage) -> None:
        self.unit, self.linkage, self.is_cpp = unit, linkage, unit.is_cpp
        last = unit.tokens[-1].place if unit.tokens else Place("")
        self.tokens = [*unit.tokens, *[Token(Kind.END, "", last, True)] * 4]
        self.index, self.token = 0, self.tokens[0]
        self.compiler = linkage.program.compiler
        self.is_modern_cpp = self.is_cpp and self.compiler.is_modern
        self.keywords = CPP_KEYWORDS if self.is_cpp else C_KEYWORDS
        if self.is_modern_cpp or (self.compiler.is_modern and not _defines_bool(self.tokens)):
            self.keywords |= MODERN_KEYWORDS
        self.scope = self.file_scope = Scope()
        self.function: Function | None = None
        self.prototyped: set[Function] = set()  # in this source, so far
        self.defined_records: set[Record] = set()  # in this source
        self.waiting_bodies: list[Callable[[], None]] = []  # of the class that is being defined
        self.nested_types: dict[str, Type] = {}
        self.spans = _spans(unit.tokens)
        self.own_tags = {
            name.text
            for keyword, name, after in zip(
                self.tokens, self.tokens[1:], self.tokens[2:], strict=False
            )
            if after.text in ("{", ":") and keyword.text in ("struct", "class", "union")
        }
        self.own_statics = _static_functions(self.tokens)
        self.half_closed: dict[int, int] = {}  # the depth of the list that a `>>` closed first
        self.depth = self._remarked_to = 0

    # Tokens

    def go_to(self, index: int) -> None:
        self.index, self.token = index, self.tokens[index]

    def advance(self) -> Token:
        token = self.token
        if token.kind is not Kind.END:
            self.index += 1
            self.token = self.tokens[self.index]
        return token

    def peek(self, ahead: int = 1) -> Token:
        return self.tokens[min(self.index + ahead, len(self.tokens) - 1)]

    def accept(self, text: str) -> bool:
        if is_there := self.token.text == text:
            self.advance()
        return is_there

    def expect(self, text: str) -> None:
        if self.accept(text):
            return
        error = self.unexpected(f"`{text}`")
        if text != ";" or not (self.token.starts_line or self.token.text == "}"):
            raise error
        self.linkage.diagnostics.report(error)  # and go on as if it were there

    def is_name(self, token: Token) -> bool:
        return token.kind is Kind.NAME and token.text not in self.keywords

    def name(self) -> Token:
        if not self.is_name(self.token):
            raise self.unexpected("a name")
        return self.advance()

    def unexpected(self, wanted: str) -> SourceError:
        token, before = self.token, self.tokens[max(self.index - 1, 0)]
        if token.kind is Kind.STRAY:
            return SourceError(token.place, _stray_cause(token.text))
        for word in (token, before):
            if error := self.lacking(word):
                return error
        if token.starts_line and self.index:
            end = before.place.column + (0 if before.origins else len(before.text))
            return SourceError(before.place._replace(column=end), f"{wanted} is missing here")
        return SourceError(token.place, f"{wanted} is missing before `{token.text[:20]}`")

    def lacking(self, word: Token) -> SourceError | None:
        """If it is known to the compiler, and not to us."""
        row = self.compiler.table.rows.get(word.text)
        is_lacking = row and row.lacks and not self.scope.find(word.text)
        return SourceError(word.place, f"`{word.text}` {row.lacks}") if row and is_lacking else None

    def skip_brackets(self) -> None:
        """From an opening bracket to just after the one that closes it."""
        opening, depth = self.advance(), 1
        while depth:
            if self.token.kind is Kind.END:
                raise SourceError(opening.place, f"this `{opening.text}` is never closed")
            text = self.advance().text
            depth += (text == opening.text) - (text == CLOSING[opening.text])

    def recover(self, error: SourceError, start: int) -> None:
        """Reports the error, and skips the rest of the statement that began at `start`."""
        self.linkage.diagnostics.report(error)
        self.linkage.lost_at = self.linkage.lost_at or error.place
        failed_at, depth, brackets = self.index, 0, 0
        self.go_to(start)
        while self.token.kind is not Kind.END:
            if self.token.text == "}" and not depth and self.index > start:
                return
            token = self.advance()
            depth += (token.text == "{") - (token.text == "}")
            brackets += (token.text == "(") - (token.text == ")")
            ends_line = token.kind is Kind.STRAY and token.text[0] in "\"'"
            is_end = token.text in (";", "}") and (brackets <= 0 or self.token.starts_line)
            is_over = (is_end or ends_line) and self.token.text not in ("else", ";")
            if is_over and depth <= 0 and self.index > failed_at:
                return

    @contextmanager
    def nested(self) -> Iterator[None]:
        if self.depth >= DEEPEST_NESTING:
            cause = f"brackets and statements nest more than {DEEPEST_NESTING} deep"
            raise FatalError(self.token.place, cause)
        self.depth += 1
        try:
            yield
        finally:
            self.depth -= 1

    # Scopes

    @contextmanager
    def inside(self, scope: Scope) -> Iterator[None]:
        outer, self.scope = self.scope, scope
        try:
            yield
        finally:
            self.scope = outer

    @contextmanager
    def elsewhere(self, index: int, scope: Scope) -> Iterator[None]:
        """For parsing a template's tokens in the middle of something else."""
        kept = self.index, self.function, self.waiting_bodies
        remarked_to, self.function, self.waiting_bodies = self._remarked_to, None, []
        self.go_to(index)
        self.skip_remarks()
        try:
            with self.inside(scope):
                yield
        finally:
            index, self.function, self.waiting_bodies = kept
            self.go_to(index)
            self._remarked_to = remarked_to

    def find(self, name: str) -> Symbol | None:
        return self.scope.find(name) or self.linkage.find_in_library(name)

    def find_tag(self, name: str) -> Type | None:
        """A source that defines its own `struct time` never means the library's."""
        found = self.scope.find_tag(name) or self.nested_types.get(name)
        return found or (None if name in self.own_tags else self.linkage.library.tags.get(name))

    def find_type(self, name: str) -> Type | None:
        """The type that a name stands for here, unless a variable or a function hides it."""
        is_of_library = self.token.is_of_library and self.token.text == name
        for scope in () if is_of_library else self.scope.outward():
            if symbol := scope.names.get(name):
                return symbol.type if isinstance(symbol, Typedef) else None
            if self.is_cpp and name in scope.tags:
                return scope.tags[name]
        if name in self.own_tags and self.is_cpp:
            return self.find_tag(name)
        if symbol := self.linkage.find_in_library(name):
            return symbol.type if isinstance(symbol, Typedef) else None
        tag = self.find_tag(name) if self.is_cpp else None
        is_hidden = isinstance(tag, Record) and tag.is_library and self.peek().text == "("
        return None if is_hidden and not (isinstance(tag, Record) and tag.bases) else tag

    # Comments

    def remarks(self) -> list[Statement]:
        """The comments up to here that have not been taken. A macro goes straight to the file."""
        found: list[Statement] = []
        macros = self.linkage.program.items if self.function or self.scope.record else found
        for index in range(self._remarked_to, self.index + 1):
            for remark in self.unit.remarks.get(index, ()):
                is_blank = isinstance(remark, Token) and remark.kind is Kind.BLANK
                key = remark.place._replace(column=0) if is_blank else remark.place
                if key in self.linkage.remarked:
                    continue
                self.linkage.remarked.add(key)
                if isinstance(remark, Macro):
                    macros.append(Definition(remark.place, remark))
                else:
                    found.append(_comment(remark))
        self._remarked_to = self.index + 1
        return found

    def skip_remarks(self) -> None:
        """Those of a method's body are taken when the body is parsed."""
        self._remarked_to = self.index


def _defines_bool(tokens: list[Token]) -> bool:
    """As C programs did, with a `typedef`."""
    return any((one.text, other.text) == ("bool", ";") for one, other in pairwise(tokens))


def _static_functions(tokens: list[Token]) -> set[str]:
    """One is this source's own, also where a prototype before it does not say so."""
    found, depth, is_static = set(), 0, False
    for token, after in pairwise(tokens):
        depth += (token.text == "{") - (token.text == "}")
        if is_static and after.text == "(":
            found.add(token.text)
        is_static &= token.text not in (";", "=", "(", "{")
        is_static |= token.text == "static" and not depth
    return found


def _comment(token: Token) -> Comment:
    text = token.text[2:] if token.text.startswith("//") else token.text[2:-2]
    lines = [line.strip().removeprefix("* ") for line in text.strip().splitlines()]
    return Comment(token.place, lines or [""] * bool(token.text), not token.starts_line)


def _spans(tokens: list[Token]) -> dict[tuple[int, int], list[Origin]]:
    """The uses of macros, by where the tokens that each made start and stop."""
    spans: dict[Origin, tuple[int, int]] = {}
    for index, token in enumerate(tokens):
        for origin in token.origins:
            spans[origin] = spans.get(origin, (index,))[0], index + 1
    by_span: dict[tuple[int, int], list[Origin]] = {}
    for origin, span in spans.items():
        by_span.setdefault(span, []).append(origin)
    return by_span


def _stray_cause(text: str) -> str:
    if text[0] in "\"'":
        return f"the closing {text[0]} is missing"
    if text in CURLY_QUOTES:
        return "this is a curly quote, as a web page or a report has them: type \" or ' instead"
    if "！" <= text <= "～":
        return f"`{text}` is a full-width sign: type `{chr(ord(text) - ord('！') + ord('!'))}`"
    if text in "–—−":
        return "this is a dash, as a web page or a report has them: type - instead"
    return f"the character {text!r} has no meaning here"
