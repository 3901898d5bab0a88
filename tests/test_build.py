"""What the command build decides before it builds. The builds themselves are in shipping/."""

import sys
from pathlib import Path

import pytest

from retro_maze.build import notices
from retro_maze.build.modules import own_modules
from retro_maze.build.program import BuildError
from retro_maze.cli import main


def test_a_page_carries_the_modules_that_a_port_imports():
    Path("port.py").write_text("import json, maps\ntry: import numpy\nexcept ImportError: pass")
    Path("maps.py").write_text("from tiles import WALL")
    for name in "tiles.py", "unused.py":
        Path(name).touch()
    assert sorted(map(str, own_modules(Path("port.py")))) == ["maps.py", "port.py", "tiles.py"]


def test_a_package_that_a_page_cannot_hold_is_named():
    Path("port.py").write_text("import os\nimport numpy")
    with pytest.raises(BuildError, match="port.py:2: a page cannot hold numpy"):
        own_modules(Path("port.py"))


def test_a_missing_extra_is_named_with_the_line_that_installs_it(monkeypatch, capsys):
    monkeypatch.setitem(sys.modules, "PyInstaller", None)
    assert main(["build"]) == 1
    assert "pip install" in (told := capsys.readouterr().err) and "[exe]" in told


def test_without_npm_the_other_way_to_pyodide_is_named(monkeypatch, tmp_path, capsys):
    monkeypatch.setenv("PATH", "")
    monkeypatch.setattr("retro_maze.build.npm._cache_folder", lambda: tmp_path / "cache")
    assert main(["build", "--web"]) == 1
    assert "npm" in (told := capsys.readouterr().err) and "--pyodide" in told


@pytest.mark.parametrize("notices", [notices.all_notices, lambda: notices.page_notices("1")])
def test_what_is_handed_on_has_charset_normalizers_notice(notices):
    assert "Ahmed" in notices().partition("\ncharset-normalizer ")[2][:400]
