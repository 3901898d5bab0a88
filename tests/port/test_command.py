import subprocess
import sys
from pathlib import Path

import pytest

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
    source = (
        "import runpy, sys; runpy.run_path('snake.py'); sys.exit('retro_maze.port' in sys.modules)"
    )
    assert subprocess.call([sys.executable, "-c", source]) == 0


def test_an_error_writes_nothing(capsys):
    Path("a.c").write_text("\nmain() { int = ; }")
    assert cli.main(["port", "a.c"]) == cli.main(["port", "none.c"]) == 1
    assert capsys.readouterr().err.startswith("a.c:2:14: error: a name is missing")
    assert list(Path().glob("*.py")) == []


@pytest.mark.parametrize("name", ["MATH", "RANDOM", "STRUCT", "QUEUE", "PYXEL"])
def test_no_translation_hides_a_module(name, capsys):
    Path(f"{name}.C").write_text("main() {}")
    assert cli.main(["port", f"{name}.C"]) == 0
    assert f"wrote {name.lower()}_port.py, for" in capsys.readouterr().err
    assert cli.main(["port", f"{name}.C", "-o", f"{name.lower()}.py"]) == 2
    assert [file.name for file in Path().glob("*.py")] == [f"{name.lower()}_port.py"]


@pytest.mark.parametrize(
    ("flags", "sum"), [([], "-25536"), (["--exact"], "-25536"), (["--no-exact"], "40000")]
)
def test_numbers_are_exact_unless_told_otherwise(flags, sum, capsys):
    Path("a.c").write_text('main() { int n = 20000; n += n; printf("%d", n); }')
    assert cli.main(["port", "a.c", "--run", *flags]) == 0
    assert capsys.readouterr().out == sum
