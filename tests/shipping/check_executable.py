"""The one-file executables. Slow, so .ci/run asks for this file by name."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from desktop import paint_a_picture, wait_until
from helpers import ROOT, SMALL, shows, winning_keys

BUILD = [sys.executable, ROOT / "resources/packaging/build.py"]
NO_PYTHON = {"PATH": "/nowhere", "PYTHONPATH": "", "LD_LIBRARY_PATH": ""}


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    folder = tmp_path_factory.mktemp("build")
    subprocess.run(BUILD, cwd=folder, check=True)
    return folder / "dist" / "retro-maze"


@pytest.fixture
def game(built):
    """Alone in the empty working folder."""
    return Path(shutil.copy(built, ".")).absolute()


def start(desktop, *command, until):
    program = desktop.start(*command, **NO_PYTHON)
    wait_until(lambda: shows(until, desktop.pixels()))
    desktop.focus()
    return program


def test_it_is_small_and_carries_the_notices(built):
    assert built.stat().st_size <= 25_000_000
    assert b"fonts/data/NOTICES.md" in built.read_bytes()


def test_it_saves_resumes_wins_and_exports(game, desktop):
    way = winning_keys()
    program = start(desktop, game, *SMALL.split(), until="Steps")
    desktop.press(*way[:3], "F2", "Return", "Escape", "Escape")
    assert program.wait(30) == 0
    assert Path("maze-6x4-1.png").exists()

    program = start(desktop, game, "play", until="Steps")
    desktop.press(*way[3:])
    wait_until(lambda: shows("Win!", desktop.pixels()))
    desktop.press("Escape", "Escape")
    assert (program.communicate(timeout=30), program.returncode) == (("", ""), 0)
    assert desktop.start(game, "scores", **NO_PYTHON).communicate()[0].startswith("6x4")
    assert desktop.start(game, "export", "m.svg", **NO_PYTHON).wait(30) == 0
    assert Path("m.svg").read_text().startswith("<svg")


def test_it_runs_the_demo(game, desktop):
    program = start(desktop, game, "demo", "--lang", "zh", until="1/12")
    desktop.press(*["Right"] * 12)
    assert (program.communicate(timeout=30), program.returncode) == (("", ""), 0)


def test_a_port_is_packaged_too(desktop):
    subprocess.run([*BUILD, ROOT / "resources/examples/maze.py"], check=True)
    start(desktop, "dist/maze", "7", until="Space:Solve")
    desktop.press(*winning_keys(30, 26, 7))
    assert wait_until(lambda: shows("You Win!", desktop.pixels()))


def test_the_paint_twin_is_packaged_too(desktop):
    subprocess.run([*BUILD, ROOT / "resources/examples/paint.py"], check=True)
    paint_a_picture(desktop, desktop.start("dist/paint", **NO_PYTHON))
