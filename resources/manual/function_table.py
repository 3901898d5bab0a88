"""Print docs/functions.md, from the docstrings of the shim. A test keeps the two alike."""

import inspect
import sys
from collections import defaultdict
from collections.abc import Callable

from retro_maze import bgi
from retro_maze.bgi.exports import public_names
from retro_maze.bgi.formats.scanning import Fields
from retro_maze.bgi.pc.timer import Handler

INTRODUCTION = """# Functions

Everything here comes with `from retro_maze.bgi import *`, as do Turbo C's constants. Coordinates
count from the viewport's corner, and floats are cut toward zero. What C returned through pointers
comes back as a named tuple, with C's field names in C's order. Text is `str`, or `bytes` in code
page 437. A call that fails changes nothing and leaves its code for `graphresult`.

Each Python call links to its source.
`resources/manual/function_table.py` writes this page from the docstrings.
"""
SECTIONS = {
    "graphics.system": "graphics.h: modes, pages and errors",
    "graphics.viewport": "graphics.h: viewport and position",
    "graphics.colors": "graphics.h: colours",
    "graphics.styles": "graphics.h: line and fill styles",
    "graphics.shapes": "graphics.h: pixels, lines and shapes",
    "graphics.curves": "graphics.h: curves",
    "graphics.images": "graphics.h: images",
    "graphics.text": "graphics.h: text",
    "graphics.linking": "graphics.h: calls that only made sense on DOS",
    "conio.keys": "conio.h: keys",
    "conio.output": "conio.h: writing",
    "conio.colors": "conio.h: colours",
    "conio.settings": "conio.h: mode, window and cursor",
    "conio.blocks": "conio.h: blocks of cells",
    "stdio": "stdio.h",
    "bios": "bios.h",
    "dos": "dos.h",
    "stdlib": "stdlib.h",
    "time_h": "time.h",
    "extras": "Not in Turbo C",
}
RESULT_NAMES: dict[object, str] = {Handler: "function", Fields: "tuple"}


def table_row(function: Callable[..., object]) -> str:
    prototype, _, notes = (inspect.getdoc(function) or "").partition("\n\n")
    if function.__module__.endswith("extras"):
        prototype, notes = "", prototype
    signature = inspect.signature(function)
    parameters = (p.replace(annotation=p.empty) for p in signature.parameters.values())
    call = f"{function.__name__}({', '.join(map(str, parameters))})"
    result = signature.return_annotation
    if result is not None:
        fields = getattr(result, "_fields", None)
        call += (
            f" -> ({', '.join(fields)})"
            if fields
            else f" -> {RESULT_NAMES.get(result) or getattr(result, '__name__', result)}"
        )
    source = f"../{function.__module__.replace('.', '/')}.py"
    call = call.replace("|", "or")  # a bar would end the table's cell
    return (
        f"| {prototype and f'`{prototype}`'} | [`{call}`]({source}) | {' '.join(notes.split())} |"
    )


def page() -> str:
    rows = defaultdict(list)
    for function in filter(
        inspect.isfunction, (getattr(bgi, name) for name in public_names(vars(bgi)))
    ):
        rows[function.__module__.removeprefix("retro_maze.bgi.")].append(table_row(function))
    lines = [INTRODUCTION]
    for module, title in SECTIONS.items():
        lines += [f"## {title}", "", "| C | Python | notes |", "|---|---|---|", *rows[module], ""]
    return "\n".join(lines)


if __name__ == "__main__":
    sys.stdout.buffer.write(page().encode())
