"""This reads table.txt and its like, which have a row for each name of a library."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache
from itertools import product
from pathlib import Path
from types import ModuleType
from typing import Any, NamedTuple

from retro_maze.bgi.exports import public_names
from retro_maze.bgi.modes import BIOS_MODES

from .traits import Form, Gives, Trait

FOLDER = Path(__file__).parent
DECLARED_NAME = re.compile(r"(operator\[\]|\w+)\s*(?:\((?!\*)|=|$)")
REGISTERS = [("x", name) for name in ("ax", "bx", "cx", "dx", "si", "di", "flags")]
REGISTERS += [("h", pair + half) for pair in "abcd" for half in "lh"]
SEGMENTS = "bp", "cs", "ds", "es", "sp", "ss"

ADVICE = {
    "dos": "reaches into DOS or the hardware, which is not here: use the library's own calls",
    "signal": "is not here, for Ctrl+Break and a fault always stop the program",
    "program": "would run another program: translate that one, and call it",
    "colors": "loads a driver, and SVGA and VESA are not here: mode 13h has 256 colours",
    "rare": "is not in the library: write it yourself",
    "mingw": "is WinBGIm's or Windows's, and not Turbo C's: give --compiler mingw",
    "turbo": "is Turbo C's, and MinGW has none: take it out, or give --compiler turbo",
    "api": "is a part of Windows that is not here: the manual lists what is",
    "easyx": "is EasyX's, which is not here: only WinBGIm and Turbo C's graphics.h are",
    "std": "is a part of C++'s library that is not here: the manual lists what is",
    "language": "is a part of C++ that is not translated",
}


@dataclass(frozen=True, eq=False)
class Row:
    """All that is known of one name."""

    name: str
    header: str
    declaration: str
    python_name: str
    traits: frozenset[Trait] = frozenset()
    form: Form | None = None
    at: int = 0  # the place of the argument that the form is about
    gives: tuple[int, int] | Gives | None = None
    extended: str = ""  # the function that gives all 80 bits
    also: str = ""  # another header that declares it
    word: str = ""  # for a variable that holds its result
    lacks: str = ""  # the advice, if the name is known but is not here
    body: str = ""
    python: str = ""  # the call's Python, in terms of its parameters

    def is_declared_by(self, headers: set[str]) -> bool:
        return self.header in headers or self.also in headers

    def is_macro_of(self, headers: set[str]) -> bool:
        return (
            self.header in headers
            and self.declaration.startswith("const")
            and "=" in self.declaration
        )


OF_SCREENS = {
    Gives.COLUMN: (0, max(mode.width for mode in BIOS_MODES.values()) - 1),
    Gives.ROW: (0, max(mode.height for mode in BIOS_MODES.values()) - 1),
    Gives.COLOR: (0, max(mode.colors for mode in BIOS_MODES.values()) - 1),
}


def _gives(text: str) -> tuple[int, int] | Gives:
    low, dots, high = text.partition("..")
    return (int(low), int(high)) if dots else OF_SCREENS.get(Gives(text), Gives(text))


SETTINGS: dict[str, tuple[str, Callable[[str], object]]] = {
    "as": ("python_name", str),
    "form": ("form", Form),
    "at": ("at", int),
    "gives": ("gives", _gives),
    "extended": ("extended", str),
    "also": ("also", str),
    "word": ("word", str),
    "lacks": ("lacks", ADVICE.__getitem__),
}


class Table(NamedTuple):
    rows: dict[str, Row]
    methods: dict[str, Row]  # of the classes in the headers, as `Class::method`
    headers: set[str]


def row_of(name: str, header: str, declaration: str, words: str = "", **texts: str) -> Row:
    """A word that is not known raises a KeyError or a ValueError."""
    settings: dict[str, Any] = {"python_name": name, **texts}
    for key, _, value in (word.partition(":") for word in words.split() if ":" in word):
        attribute, read = SETTINGS[key]
        settings[attribute] = read(value)
    traits = frozenset(Trait(word) for word in words.split() if ":" not in word)
    return Row(name, header, declaration, traits=traits, **settings)


def _sections(file: str) -> Iterator[tuple[list[str], list[Row]]]:
    """The names in each pair of brackets, and the rows under them."""
    _, *parts = re.split(r"(?m)^\[(.*)\]$", (FOLDER / file).read_text("utf-8"))
    for names, text in zip(parts[::2], parts[1::2], strict=True):
        lines = (line for line in text.splitlines() if line and not line.startswith("#"))
        yield names.split(), [row for line in lines for row in _rows_of(line, names.split()[0])]


def _rows_of(line: str, header: str) -> list[Row]:
    line, _, python = line.partition(" | is ")
    line, _, body = line.partition(" | does ")
    declaration, _, words = (part.strip() for part in line.partition(" | "))
    if "::" in declaration:
        return [row_of(name, header, "", words) for name in declaration.split()]
    if "lacks:" in words:
        return [row_of(name, header, f"long {name}(...)", words) for name in declaration.split()]
    name = next(DECLARED_NAME.finditer(declaration))[1]
    return [row_of(name, header, declaration, words, body=body, python=python)]


@cache
def read_table(file: str, library: ModuleType) -> Table:
    """With a row for each of the library's own numbers: the colours, the styles and their like."""
    shared = re.findall(r"(?m)^<(.*)>$", (FOLDER / file).read_text("utf-8"))
    rows, headers = dict[str, Row](), set[str]()
    for names, section in _sections("table.txt") if shared else ():
        is_shared = names[0] in " ".join(shared).split()
        headers.update(names if is_shared else ())
        for row in section:
            if is_shared:
                rows[row.name] = row
            elif row.declaration.endswith(")"):
                rows[row.name] = row_of(
                    row.name, row.header, f"long {row.name}(...)", "lacks:turbo"
                )
    for names, section in _sections(file):
        headers.update(names)
        rows |= {row.name: row for row in section}
    for name in public_names(vars(library)):
        if type(value := getattr(library, name)) is int:
            rows.setdefault(name, row_of(name, "", f"const int {name} = {value}"))
    methods = {name: rows.pop(name) for name in list(rows) if "::" in name}
    return Table(rows, methods, headers)


@cache
def standard_rows() -> dict[tuple[str, str], list[Row]]:
    """By the class, or "std", and the name."""
    found: dict[tuple[str, str], list[Row]] = {}
    for owners, section in _sections("standard.txt"):
        for owner, row in product(owners, section):
            found.setdefault((owner, row.name), []).append(row)
    return found


PLAIN_MEMBER = row_of("", "iostream", "")  # of a class in types.h, if it has no row of its own
