"""Reading table.txt, whose first lines say what each trait means."""

import re
from dataclasses import dataclass
from pathlib import Path

from retro_maze import bgi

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
    "colors": "loads a driver, and only 16 colours are here: choose them with setrgbpalette",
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
    traits: dict[str, str]
    body: str = ""

    @property
    def python_name(self) -> str:
        return self.traits.get("as", self.name)

    @property
    def bounds(self) -> tuple[int, int] | None:
        low, dots, high = self.traits.get("gives", "").partition("..")
        return (int(low), int(high)) if dots else None

    def is_declared_by(self, headers: set[str]) -> bool:
        return self.header in headers or self.traits.get("also") in headers

    def is_macro_of(self, headers: set[str]) -> bool:
        return (
            self.header in headers
            and self.declaration.startswith("const")
            and "=" in self.declaration
        )


def _read_table() -> tuple[dict[str, Row], set[str]]:
    rows, header, headers = dict[str, Row](), "", set[str]()
    for line in (FOLDER / "table.txt").read_text("utf-8").splitlines():
        line, _, body = line.partition(" | does ")
        declaration, _, words = (part.strip() for part in line.partition(" | "))
        traits = {name: value for name, _, value in (word.partition(":") for word in words.split())}
        if line.startswith("["):
            header, *others = line.strip("[]").split()
            headers |= {header, *others}
        elif "lacks" in traits:
            rows |= {
                name: Row(name, header, f"long {name}(...)", traits) for name in declaration.split()
            }
        elif line and not line.startswith("#"):
            name = next(DECLARED_NAME.finditer(declaration))[1]
            rows[name] = Row(name, header, declaration, traits, body)
    for name in bgi.__all__:  # the colours, the styles and their like
        if type(value := getattr(bgi, name)) is int:
            rows.setdefault(name, Row(name, "", f"const int {name} = {value}", {}))
    return rows, headers


ROWS, HEADERS = _read_table()
METHOD = Row("", "iostream", "", {})  # for each function of a class in types.h
