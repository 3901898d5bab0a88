"""What the editor asks, in a worker of its own: translations, the library's names and sources."""

import inspect
import json
import shutil
from collections.abc import Callable
from contextlib import chdir
from importlib import import_module
from pathlib import Path
from typing import Any

from retro_maze.decoding import decode
from retro_maze.port.compilers import COMPILERS
from retro_maze.port.debug_info import debug_info
from retro_maze.port.passes import OPTIONAL
from retro_maze.port.project import ProjectError, sources_with
from retro_maze.port.translate import Options, translate

FOLDER = Path("sources")


def translated(
    files: dict[str, str], shown: str, compiler: str, is_literal: bool
) -> dict[str, object]:
    shutil.rmtree(FOLDER, ignore_errors=True)
    for name, text in files.items():
        (FOLDER / name).parent.mkdir(parents=True, exist_ok=True)
        (FOLDER / name).write_text(text, "utf-8", "replace")
    folders = tuple(dict.fromkeys(Path(name).parent for name in files))
    without = OPTIONAL if is_literal else frozenset()
    options = Options(encoding="utf-8", folders=folders, without=without, compiler=compiler or None)
    with chdir(FOLDER):
        try:
            sources = sources_with(Path(shown), Path())
        except ProjectError:
            return {"messages": [[[shown, 1, 1], "error", "there is no .c or .cpp file"]]}
        translation = translate(sources, options)
    return {
        "messages": translation.diagnostics.shown(),
        "name": sources[0].stem,
        "compiler": translation.compiler,
        "text": translation.text,
        **debug_info(translation)._asdict(),
    }


def library_names(compiler: str) -> list[tuple[str, str]]:
    """Each with its declaration."""
    rows = COMPILERS[compiler].table.rows.values()
    return [(r.name, r.declaration) for r in rows if not (r.lacks or r.name.startswith("__"))]


def library_source(compiler: str, name: str) -> dict[str, str] | None:
    """A function's docstring tells the oddities that it keeps."""
    row, modules = COMPILERS[compiler].table.rows.get(name), COMPILERS[compiler].modules
    if row is None:
        return None
    found = (getattr(import_module(each), row.python_name, None) for each in reversed(modules))
    function = inspect.unwrap(next(filter(inspect.isfunction, found), len))
    if not inspect.isfunction(function):
        return {"declaration": row.declaration, "notes": row.lacks, "file": "", "source": ""}
    first, _, rest = (notes := inspect.getdoc(function) or "").partition("\n\n")
    return {
        "declaration": row.declaration,
        "notes": " ".join((rest if f"{name}(" in first else notes).split()),
        "file": function.__module__.replace(".", "/") + ".py",
        "source": inspect.getsource(function),
    }


def decoded(content: str) -> dict[str, str]:
    """The content has a character for each byte."""
    try:
        found = decode(content.encode("latin-1"))
    except UnicodeError as error:
        return {"remark": str(error)}
    return {"text": found.text.rstrip("\x1a"), "remark": found.remark.partition(";")[0]}


def serve(answer_with: Callable[[str, Callable[[str], str]], None]) -> None:
    def in_json(function: Callable[..., Any]) -> Callable[[str], str]:
        return lambda arguments: json.dumps(function(*json.loads(arguments)))

    for function in translated, library_names, library_source, decoded:
        answer_with(function.__name__, in_json(function))
