"""The directives: #include, #define and #if."""

import re
from bisect import bisect_left
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from pathlib import Path, PureWindowsPath

from retro_maze.bgi.fonts.bitmap import is_chinese

from .compilers import MINGW, TURBO, Compiler
from .diagnostics import DEEPEST_INCLUDE, Diagnostics, FatalError, Place, suggestion
from .macros import Budget, Macro, expand
from .pragmas import Pragmas
from .source import find_file, read_source
from .tokens import Kind, Token, spelled, tokenize

DIRECTIVES = (
    "define",
    "undef",
    "include",
    "error",
    "pragma",
    "line",
    "if",
    "ifdef",
    "ifndef",
    "endif",
)


ELSEWHERE = {
    r"(gl/.*|(free)?glut\.h|glew\.h)": "OpenGL",
    r"(easyx|ege)\.h": "EasyX and EGE",
    r"sdl.*|sfml/.*|allegro.*|raylib\.h": "other graphics libraries",
}
MODERN_HEADER = r"[^.]*|bits/.*|(windows|winbgim|stdbool|stdint)\.h"


@dataclass
class Sources:
    """What a program's sources share."""

    diagnostics: Diagnostics
    evaluate: Callable[[list[Token]], int]  # the condition of an #if
    encoding: str | None = None
    folders: list[Path] = field(default_factory=list)  # where headers may lie
    budget: Budget = field(default_factory=Budget)
    macros: dict[Place, Macro] = field(default_factory=dict)  # so a header's macro is one macro
    has_chinese: bool = False  # in a string
    compiler: Compiler = TURBO
    defines: tuple[str, ...] = ()  # of the command line, each as NAME or NAME=VALUE


@dataclass
class Unit:
    """One source with its headers, as the compiler sees it."""

    is_cpp: bool
    tokens: list[Token] = field(default_factory=list)
    # The comments and macros that stood before each token, by its index.
    remarks: dict[int, list[Token | Macro]] = field(default_factory=dict)
    headers: set[str] = field(default_factory=set)  # of the library
    is_chinese: bool = False
    has_streams: bool = False
    pragmas: Pragmas = field(default_factory=Pragmas)

    def drop(self, indexes: set[int]) -> None:
        """Takes those tokens out. Their comments go to the next that stays."""
        dropped, remarks = sorted(indexes), self.remarks
        self.tokens = [token for at, token in enumerate(self.tokens) if at not in indexes]
        self.remarks = {}
        for at, own in remarks.items():
            self.remarks.setdefault(at - bisect_left(dropped, at), []).extend(own)
        alignments = self.pragmas.alignments.items()
        self.pragmas.alignments = {at - bisect_left(dropped, at): n for at, n in alignments}


@dataclass
class Condition:
    place: Place
    is_on: bool
    is_settled: bool  # no later branch may be taken


def preprocess(path: Path, is_cpp: bool, sources: Sources) -> Unit:
    reader = Preprocessor(sources, Unit(is_cpp))
    reader.run(tokenize(sources.compiler.macros + "#define __cplusplus 1\n" * is_cpp, ""), [])
    reader.unit.remarks.clear()
    for name, has_value, value in (each.partition("=") for each in sources.defines):
        reader.run(tokenize(f"#define {name} {value if has_value else 1}", f"-D{name}"), [])
    reader.include(path, [])
    return reader.unit


class Preprocessor:
    def __init__(self, sources: Sources, unit: Unit) -> None:
        self.sources, self.unit = sources, unit
        self.macros: dict[str, Macro] = {}

    def include(self, path: Path, including: list[Path]) -> None:
        text = read_source(path, self.sources.encoding, self.sources.diagnostics).text
        tokens = tokenize(text, str(path))
        if not text.isascii():
            strings = "".join(token.text for token in tokens if token.kind is Kind.STRING)
            self.unit.is_chinese |= any(map(is_chinese, set(strings)))
            self.sources.has_chinese |= self.unit.is_chinese
        self.sources.budget.spend(len(tokens), Place(str(path)))
        self.run(tokens, [path, *including])

    def run(self, tokens: list[Token], files: list[Path]) -> None:
        conditions: list[Condition] = []
        starts = [at for at, token in enumerate(tokens) if token.text == "#" and token.starts_line]
        done = 0
        for start in starts:
            is_on = not conditions or conditions[-1].is_on
            self._emit(tokens[done:start] if is_on else [])
            later = range(start + 1, len(tokens))
            done = next((at for at in later if tokens[at].starts_line), len(tokens))
            line = tokens[start + 1 : done]
            words = _unglued([word for word in line if not word.is_remark])
            if words and not self._choose(words, conditions, is_on) and is_on:
                self._obey(words[0], words[1:], files)
                self._emit([word for word in line if word.is_remark and words[0].text == "define"])
        if conditions:
            raise FatalError(conditions[-1].place, "this #if has no #endif")
        self._emit(tokens[done:])

    def _expand(self, tokens: list[Token]) -> list[Token]:
        return expand(tokens, self.macros, self.sources.budget)

    def _emit(self, tokens: list[Token]) -> None:
        for token in self._expand(tokens):
            if token.is_remark:
                self._remark(token)
            else:
                self.unit.tokens.append(token)

    def _remark(self, remark: Token | Macro) -> None:
        self.unit.remarks.setdefault(len(self.unit.tokens), []).append(remark)

    def _choose(self, words: list[Token], conditions: list[Condition], is_on: bool) -> bool:
        """Follows #if and its kin; False for any other directive."""
        name, place = words[0].text, words[0].place
        if name in ("if", "ifdef", "ifndef"):
            conditions.append(Condition(place, False, not is_on))
        elif name not in ("elif", "else", "endif"):
            return False
        elif not conditions:
            raise FatalError(place, f"this #{name} has no #if")
        if name == "endif":
            conditions.pop()
        else:
            condition = conditions[-1]
            condition.is_on = not condition.is_settled and self._holds(name, words[1:], place)
            condition.is_settled |= condition.is_on
        return True

    def _is_defined(self, word: Token) -> bool:
        name = word.text
        if name == "__BORLANDC__" and name not in self.macros and "__TURBOC__" in self.macros:
            cause = "if the program was built with Borland C++, give -D__BORLANDC__"
            self.sources.diagnostics.warn(word.place, f"this macro is not defined: {cause}")
        row, headers = self.sources.compiler.table.rows.get(name), self.unit.headers
        is_guard = name in (f"__{header.upper()}_H" for header in headers)
        is_guard &= self.sources.compiler.is_of_the_period
        return name in self.macros or is_guard or bool(row and row.is_macro_of(headers))

    def _holds(self, name: str, words: list[Token], place: Place) -> bool:
        if name == "else":
            return True
        if not words:
            raise FatalError(place, f"this #{name} has no condition")
        if name in ("ifdef", "ifndef"):
            return self._is_defined(words[0]) == (name == "ifdef")
        settled, is_asked = [], False
        for word in words:
            if is_asked and word.kind is Kind.NAME:
                word = Token(Kind.NUMBER, str(int(self._is_defined(word))), word.place)
                is_asked = False
            elif word.text == "__BORLANDC__":
                self._is_defined(word)  # for its advice
            is_asked |= word.text == "defined"
            settled += [] if word.text == "defined" else [word]
        return bool(self.sources.evaluate([*self._expand(settled), Token(Kind.END, "", place)]))

    def _obey(self, directive: Token, words: list[Token], files: list[Path]) -> None:
        name, place = directive.text, directive.place
        if name == "define":
            self._define(words, place)
        elif name == "undef" and words:
            self.macros.pop(words[0].text, None)
        elif name == "include":
            self._include_header(words, place, files)
        elif name == "error":
            raise FatalError(place, f"#error {spelled(words)}")
        elif name == "pragma":
            index, alignment = len(self.unit.tokens), self.sources.compiler.alignment
            self.unit.pragmas.obey(words, index, alignment, place, self.sources.diagnostics)
        elif name != "line":
            raise FatalError(place, f"there is no directive #{name}{suggestion(name, DIRECTIVES)}")

    def _define(self, words: list[Token], place: Place) -> None:
        if not words or words[0].kind is not Kind.NAME:
            raise FatalError(place, "#define needs a name")
        name, *body = words
        parameters = None
        if body and body[0].text == "(" and not body[0].follows_space:
            end = next((at for at, word in enumerate(body) if word.text == ")"), None)
            if end is None:
                raise FatalError(place, f"the parameters of `{name.text}` never end")
            parameters, body = [word.text for word in body[1:end:2]], body[end + 1 :]
        macro = self.sources.macros.setdefault(place, Macro(name.text, parameters, body, place))
        self.macros[name.text] = macro
        self._remark(macro)

    def _include_header(self, words: list[Token], place: Place, files: list[Path]) -> None:
        text = spelled(self._expand(words) if words and words[0].kind is Kind.NAME else words)
        if text[:1] not in ('"', "<"):
            raise FatalError(place, '#include needs a name in <> or ""')
        name = text[1:].partition(">" if text[0] == "<" else '"')[0].strip()
        stem = PureWindowsPath(name).name.lower().removesuffix(".h").strip()
        compiler, diagnostics = self.sources.compiler, self.sources.diagnostics
        headers, spelling = compiler.table.headers, name.lower().replace("\\", "/")
        stem = stem if stem in headers else stem[:8]
        path = find_file(name, [*(file.parent for file in files), *self.sources.folders])
        # A folder may hold copies of the library's own headers, which we stand in for.
        is_own = path and text[0] == '"' and not re.search(b"Borland|WINBGI_H", path.read_bytes())
        is_modern = bool(re.fullmatch(MODERN_HEADER, spelling)) and not is_own
        diagnostics.foreign_words += is_modern and not compiler.is_modern
        if stem in headers and not is_own:
            self.unit.headers |= headers if compiler.is_modern else {stem}
            self.unit.has_streams |= stem in ("iostream", "fstream", "stdc++")
            diagnostics.foreign_calls += compiler.is_modern and spelling == "iostream.h"
        elif path is None and (library := _library_of(spelling)):
            cause = f"{library}: only Turbo C's graphics.h and WinBGIm are here"
            raise FatalError(place, f"{name} is a header of {cause}")
        elif path is None and is_modern and stem in {each[:8] for each in MINGW.table.headers}:
            raise FatalError(place, f"Turbo C had no header {name}: give --compiler mingw")
        elif path is None:
            near = suggestion(stem, headers).replace("`?", ".h`?")
            advice = near or ": put it beside the source, or name its folder with -I"
            raise FatalError(place, f"the header {name} is missing{advice}")
        elif len(files) > DEEPEST_INCLUDE:
            raise FatalError(place, f"headers include each other more than {DEEPEST_INCLUDE} deep")
        elif str(path) not in self.unit.pragmas.read_once:
            self.include(path, files)


def _library_of(header: str) -> str:
    return next((name for names, name in ELSEWHERE.items() if re.fullmatch(names, header)), "")


def _unglued(words: list[Token]) -> list[Token]:
    """Turbo C ended a directive's name at an underscore, so `#ifndef_GAME_H` needed no space."""
    name, underscore, rest = words[0].text.partition("_") if words else ("", "", "")
    if not (underscore and name in DIRECTIVES):
        return words
    return [replace(words[0], text=name), replace(words[0], text=f"_{rest}"), *words[1:]]
