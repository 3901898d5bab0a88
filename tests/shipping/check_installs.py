"""Each way of installing. Slow and in need of the network, so .ci/run asks for it by name."""

import subprocess
import sys
import venv
from pathlib import Path

import pytest
from helpers import ROOT, SMALL, winning_keys


@pytest.mark.parametrize("source", ["wheel", "sdist", "git"])
def test_it_installs_and_plays_outside_the_checkout(source, monkeypatch, home):
    if source == "git":
        requirement = f"git+{ROOT.as_uri()}"
    else:
        subprocess.run(
            [sys.executable, "-m", "build", f"--{source}", "-o", "out", ROOT], check=True
        )
        (requirement,) = Path("out").iterdir()
    venv.create("fresh", with_pip=True)
    subprocess.run(["fresh/bin/pip", "install", "-q", requirement], check=True)
    for command, keys in (SMALL, [*winning_keys(), "Esc", "Esc"]), ("demo", ["Right"] * 12):
        monkeypatch.setenv("RETRO_MAZE_KEYS", " ".join(keys))
        subprocess.run(["fresh/bin/retro-maze", *command.split()], check=True)
    assert b"Sam Lantinga" in subprocess.check_output(["fresh/bin/retro-maze", "--licenses"])
    Path("a.c").write_text('main() { printf("%d", 6 * 7); }')
    assert subprocess.check_output(["fresh/bin/retro-maze", "run", "a.c"]) == b"42"
    assert len(list(home.glob("results/*.json"))) == 1
