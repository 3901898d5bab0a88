"""This reads table.txt, which has a row for each name of the library."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from retro_maze import bgi
from retro_maze.bgi.exports import public_names
from retro_maze.bgi.modes import BIOS_MODES

from .traits import Form, Gives, Trait

FOLDER = Path(__file__).parent
DECLARED_NAME = re.compile(r"(\w+)\s*(?:\((?!\*)|=|$)")
REGISTERS = [("x", name) for name in ("ax", "bx", "cx", "dx", "si", "di", "flags")]
REGISTERS += [("h", pair + half) for pair in "abcd" for half in "lh"]
SEGMENTS = "bp", "cs", "ds", "es", "sp", "ss"
PREDEFINED = """
#define __TURBOC__ 0x0410
#define __MSDOS__ 1
#define __LARGE__ 1
#define __DATE__ "Feb 18 1992"
#define __TIME__ "03:00:00"
#define NULL 0
#define va_start(list, last) ((list) = __further_arguments())
#define va_end(list)
""" + "".join(f"#define _{name.upper()} __registers.{part}.{name}\n" for part, name in REGISTERS)
PREDEFINED += "".join(f"#define _{name.upper()} __segments.{name}\n" for name in SEGMENTS)

ADVICE = {
    "dos": "reaches into DOS or the hardware, which is not here: use the library's own calls",
    "jump": "is not translated: raise and catch an exception by hand",
    "program": "would run another program: translate that one, and call it",
    "colors": "loads a driver, and SVGA and VESA are not here: mode 13h has 256 colours",
    "rare": "is not in the library: write it yourself",
    "window": "is WinBGIm's, and not Turbo C's: use initgraph, int86(0x33, ...) or setrgbpalette",
    "windows": "is Windows's, and not Turbo C's: use delay, sound or bioskey",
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


def row_of(name: str, header: str, declaration: str, words: str = "", body: str = "") -> Row:
    """A word that is not known raises a KeyError or a ValueError."""
    settings: dict[str, Any] = {"python_name": name, "body": body}
    for key, _, value in (word.partition(":") for word in words.split() if ":" in word):
        attribute, read = SETTINGS[key]
        settings[attribute] = read(value)
    traits = frozenset(Trait(word) for word in words.split() if ":" not in word)
    return Row(name, header, declaration, traits=traits, **settings)


def _read_table() -> tuple[dict[str, Row], dict[str, Row], set[str]]:
    rows, methods, header, headers = dict[str, Row](), dict[str, Row](), "", set[str]()
    for line in (FOLDER / "table.txt").read_text("utf-8").splitlines():
        line, _, body = line.partition(" | does ")
        declaration, _, words = (part.strip() for part in line.partition(" | "))
        if not line or line.startswith("#"):
            continue
        if line.startswith("["):
            header, *others = line.strip("[]").split()
            headers |= {header, *others}
        elif "::" in declaration:
            methods |= {name: row_of(name, header, "", words) for name in declaration.split()}
        elif "lacks:" in words:
            rows |= {n: row_of(n, header, f"long {n}(...)", words) for n in declaration.split()}
        else:
            name = next(DECLARED_NAME.finditer(declaration))[1]
            rows[name] = row_of(name, header, declaration, words, body)
    for name in public_names(vars(bgi)):  # the colours, the styles and their like
        if type(value := getattr(bgi, name)) is int:
            rows.setdefault(name, row_of(name, "", f"const int {name} = {value}"))
    return rows, methods, headers


ROWS, METHODS, HEADERS = _read_table()
PLAIN_MEMBER = row_of("", "iostream", "")  # of a class in types.h, if it has no row of its own
