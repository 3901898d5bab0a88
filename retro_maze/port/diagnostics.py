"""Errors and warnings, in the form that editors know, and the limits on a program's size."""

import unicodedata
from collections.abc import Iterable
from difflib import get_close_matches
from typing import Literal, NamedTuple

# Each is far above what the largest real programs need.
MOST_BYTES = 2_000_000  # of one file
MOST_TOKENS = 500_000  # of a program, read from files or made by macros
DEEPEST_INCLUDE = 30
DEEPEST_NESTING = 50  # of brackets and statements together, and of macros within macros
LONGEST_CHAIN = 1000  # of `else if`, of cases, or of operators
MOST_LOCALS = 400  # variables of one function
MOST_PAIRS = 4_000_000  # of a function and a global variable
LARGEST_OBJECT = 1 << 24  # bytes

MOST_ERRORS = 20
WIDEST_EXCERPT = 100


class Place(NamedTuple):
    file: str
    line: int = 0
    column: int = 0

    def __str__(self) -> str:
        return f"{self.file}:{self.line}:{self.column}" if self.line else self.file


class Diagnostic(NamedTuple):
    place: Place
    severity: Literal["error", "warning"]
    text: str


class SourceError(Exception):
    """Abandons one statement or declaration. Whoever catches it reports it, and goes on."""

    def __init__(self, place: Place, text: str) -> None:
        super().__init__(f"{place}: {text}")
        self.place, self.text = place, text


class FatalError(SourceError):
    """After this one, nothing more can be said."""


class Diagnostics:
    def __init__(self) -> None:
        self.lines: dict[str, list[str]] = {}  # of each file, in the order that they were read
        self.found: dict[Diagnostic, None] = {}  # each once
        self.error_count = 0
        # Signs that the source was written for another compiler.
        self.foreign_calls = self.foreign_words = 0

    def error(self, place: Place, text: str) -> None:
        self.found[Diagnostic(place, "error", text)] = None
        self.error_count += 1

    def report(self, error: SourceError) -> None:
        if isinstance(error, FatalError):
            raise error
        if error.text:  # else it only follows from one that was reported
            self.error(error.place, error.text)

    def warn(self, place: Place, text: str) -> None:
        self.found[Diagnostic(place, "warning", text)] = None

    def add(self, other: "Diagnostics") -> None:
        self.found |= other.found
        self.error_count += other.error_count
        self.foreign_calls += other.foreign_calls

    def forget_after(self, place: Place, but: set[Diagnostic]) -> None:
        """Past a part that could not be parsed, an error may only follow from that."""
        self.found = {
            d: None
            for d in self.found
            if d in but or (d.place.file == place.file and d.place < place)
        }

    def messages(self) -> list[str]:
        return [f"{d.place}: {d.severity}: {d.text}{self._excerpt(d.place)}" for d in self.shown()]

    def shown(self) -> list[Diagnostic]:
        """In the order of the source. Where there are errors, the warnings can wait."""
        files = {file: index for index, file in enumerate(self.lines)}
        shown = [d for d in self.found if _is_urgent(d) or not self.error_count]
        shown.sort(key=lambda d: (files.get(d.place.file, -1), d.place))
        if self.error_count:
            shown = list({d.place[:2]: d for d in reversed(shown)}.values())[::-1][:MOST_ERRORS]
        return shown

    def line_at(self, place: Place) -> str:
        lines = self.lines.get(place.file, [])
        line = lines[place.line - 1] if 0 < place.line <= len(lines) else ""
        return "".join(char if char.isprintable() else " " for char in line)

    def _excerpt(self, place: Place) -> str:
        first = max(place.column - WIDEST_EXCERPT + 20, 0)
        line = self.line_at(place)[first : first + WIDEST_EXCERPT]
        before = line[: place.column - 1 - first]
        width = sum(1 + (unicodedata.east_asian_width(char) in "WF") for char in before)
        return f"\n{place.line:5} | {line.rstrip()}\n      | {' ' * width}^" if line.strip() else ""


def _is_urgent(found: Diagnostic) -> bool:
    """A macro that is missing may be the cause of the errors."""
    return found.severity == "error" or "give -D" in found.text


def suggestion(name: str, known: Iterable[str]) -> str:
    by_lower = {other.lower(): other for other in known if other.isidentifier()}
    near = get_close_matches(name.lower(), by_lower, n=1, cutoff=0.7)
    return f"; did you mean `{by_lower[near[0]]}`?" if near else ""
