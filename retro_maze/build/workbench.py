"""The workbench as one web page. bench/ has its scripts, beside those of the game's page."""

import html
from pathlib import Path
from string import Template

from . import page, pyodide
from .codemirror import editor_modules
from .notices import page_notices, section
from .program import ICON, PACKAGE

BENCH = Path(__file__).with_name("bench")
EXAMPLES = PACKAGE / "workbench" / "examples"
# A wheel carries it among the examples; a checkout keeps it beside its twin.
MAZE = next(EXAMPLES.glob("maze.c"), PACKAGE.parent / "resources" / "examples" / "maze.c")


def workbench_text(name: str, files: dict[str, str], pyodide_path: Path | None) -> str:
    """It opens with those files, if there are any. A data file has a character for each byte."""
    tools = page.package_files(are_tools=True) | page.decoder_files()
    parts, sizes = page.packed(pyodide_path, tools=tools)
    modules, editor_notices = editor_modules()
    sources = dict.fromkeys([MAZE, *sorted(EXAMPLES.glob("*.c*"))])
    examples = [{"name": f.stem, "files": {f.name: f.read_text("utf-8")}} for f in sources]
    settings = {
        "sizes": sizes,
        "examples": [{"name": name, "files": files}, *examples] if files else examples,
        "page": page.page_around("$title", ICON, "$data"),  # for a program that is handed in
    }
    scripts = page.scripts_in(page.WEB) | page.scripts_in(BENCH) | modules
    notices = section("CodeMirror", editor_notices) + page_notices(pyodide.VERSION)
    return Template((BENCH / "bench.html").read_text("utf-8")).substitute(
        icon=page.data_url(ICON.read_bytes(), "image/png"),
        style=page.data_url((BENCH / "bench.css").read_bytes(), "text/css"),
        notices=html.escape(notices),
        data=f"{page.import_map(scripts)}\n{page.data_elements(settings, parts)}",
    )
