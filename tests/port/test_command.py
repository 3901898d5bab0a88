import subprocess
import sys
from pathlib import Path

from retro_maze import cli


def test_it_writes_runs_and_replaces_only_with_force(capsys):
    Path("SNAKE.C").write_text('void main() { printf("%d", rand()); }')
    assert cli.main(["port", "SNAKE.C", "--run"]) == 0
    assert capsys.readouterr().out == "346"
    Path("snake.py").write_text("mine")
    assert cli.main(["port", "SNAKE.C"]) == 1
    assert "--force" in capsys.readouterr().err and Path("snake.py").read_text() == "mine"
    assert cli.main(["port", "SNAKE.C", "--force"]) == 0
    assert cli.main(["port", "SNAKE.C", "-o", "SNAKE.C", "--force"]) == 2
    source = "import runpy, sys; runpy.run_path('snake.py'); sys.exit('tree_sitter' in sys.modules)"
    assert subprocess.call([sys.executable, "-c", source]) == 0


def test_an_error_writes_nothing(capsys):
    Path("a.c").write_text("\nmain() { int = ; }")
    assert cli.main(["port", "a.c"]) == cli.main(["port", "none.c"]) == 1
    assert capsys.readouterr().err.startswith("retro-maze: a.c:2: ")
    assert list(Path().glob("*.py")) == []


def test_a_fault_in_the_run_names_its_line(capsys):
    Path("a.c").write_text("main() { mousex(); }")
    assert cli.main(["port", "a.c", "--run"]) == 1
    assert "NotImplementedError: a.c:1: mousex is WinBGIm's" in capsys.readouterr().err


def test_without_the_extra_it_says_what_to_install(capsys, monkeypatch):
    monkeypatch.setattr("retro_maze.cli.outputs.find_spec", lambda name: None)
    assert cli.main(["port", "a.c"]) == 1
    assert 'pip install ".[port]"' in capsys.readouterr().err
