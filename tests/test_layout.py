"""The import rules of the design, and docs that keep up with the code."""

import ast
import importlib.util
import re
import subprocess
import sys
from graphlib import TopologicalSorter

import pytest
from helpers import ROOT

from retro_maze import bgi

PACKAGE = ROOT / "retro_maze"
MAY_IMPORT = {
    "__init__": set(),
    "__main__": {"cli"},
    "demo": {"bgi"},
    "c": {"bgi", "rand", "gif"},
    "workbench": {"bgi", "c", "winbgim", "port", "decoding"},
    "gif": set(),
    "winbgim": {"bgi", "png"},
    "port": {"bgi", "c", "decoding"},
    "build": {"bgi", "__version__"},
    "cli": {
        "port",
        "c",
        "png",
        "gif",
        "build",
        "demo",
        "game",
        "storage",
        "maze",
        "bgi",
        "__version__",
    },
    "game": {"storage", "png", "maze", "bgi"},
    "storage": {"maze"},
    "maze": {"rand", "png", "decoding"},
    "bgi": {"rand"},
    "rand": set(),
    "png": set(),
    "decoding": set(),
}


def imports_of(file):
    package = ".".join(file.parent.relative_to(ROOT).parts)
    for node in ast.walk(ast.parse(file.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name.split(".") for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            module = importlib.util.resolve_name("." * node.level + (node.module or ""), package)
            yield from ([*module.split("."), alias.name] for alias in node.names)


def test_the_games_files_import_each_other_in_no_circle():
    files = {
        ".".join(file.relative_to(ROOT).with_suffix("").parts): file
        for file in (PACKAGE / "game").rglob("*.py")
    }
    needs = {
        module: {".".join(name[:n]) for name in imports_of(file) for n in (-1, None)} & files.keys()
        for module, file in files.items()
    }
    assert len(list(TopologicalSorter(needs).static_order())) == len(files)


def test_imports_run_one_way():
    for file in PACKAGE.rglob("*.py"):
        parts = file.relative_to(PACKAGE).with_suffix("").parts
        for name in imports_of(file):
            if name[0] == "retro_maze":
                assert name[1] in MAY_IMPORT[parts[0]] | {parts[0]}, (file, name)
            elif name[0] in ("pyxel", "pyodide"):
                assert parts[:2] == ("bgi", "host"), file
            elif name[0] == "charset_normalizer":
                assert parts == ("decoding",), file
            elif name[0] == "PIL":
                assert parts[0] == "build", file
            else:
                assert name[0] in sys.stdlib_module_names, (file, name)
            if parts[:2] == ("bgi", "raster") and name[0] == "retro_maze":
                assert name[2] in ("raster", "fonts", "bits", "constants"), (file, name)
            if parts[:2] == ("bgi", "fonts") and name[0] == "retro_maze":
                assert name[2] in ("fonts", "bits", "filenames", "packed"), (file, name)


def test_commands_without_a_window_leave_pyxel_unloaded():
    source = "import sys; from retro_maze.cli import main; main(['export', 'm.png'])\n"
    assert (
        subprocess.call(
            [
                sys.executable,
                "-c",
                source + "sys.exit(bool({'pyxel', 'charset_normalizer'} & set(sys.modules)))",
            ]
        )
        == 0
    )


def test_the_function_table_is_current():
    page = subprocess.check_output([sys.executable, ROOT / "resources/manual/function_table.py"])
    assert page.decode() == (ROOT / "docs/functions.md").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    "page", [ROOT / "README.md", *ROOT.glob("docs/*.md")], ids=lambda p: p.name
)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!http)([^)#]+)", page.read_text(encoding="utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_the_game_draws_apart_from_deciding():
    deciding = {"input", "persistence", "rounds", "moves", "screens", "play", "sounds"}
    for file in (PACKAGE / "game" / "draw").glob("*.py"):
        assert not [name for name in imports_of(file) if deciding & set(name[2:3])], file
        assert not re.search(
            r"bioskey|getch|int86|(game|board)\.\w+ =[^=]", file.read_text("utf-8")
        )


def test_the_demo_and_the_game_use_only_the_librarys_public_names():
    for file in [*(PACKAGE / "demo").glob("*.py"), *(PACKAGE / "game").rglob("*.py")]:
        used = [name for name in imports_of(file) if name[:2] == ["retro_maze", "bgi"]]
        assert all(len(name) == 3 and name[2] in ("*", *bgi.__all__) for name in used), file
