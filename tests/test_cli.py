import subprocess
import sys

import pytest
from desktop import GAME

from retro_maze import __version__
from retro_maze.cli import main


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("play --size 1x5", "from 2 to 500"),
        ("play --size 501x5", "from 2 to 500"),
        ("play --size big", "from 2 to 500"),
        ("play --size -3x5", "from 2 to 500"),
        ("play --number 65536", "from 0 to 65535"),
        ("play --number -1", "from 0 to 65535"),
        ("export --number seven", "from 0 to 65535"),
        ("play --size 6x4 --exit 6,0", "from 0 to 5"),
        ("play --entrance -1,0", "X,Y"),
        ("play --entrance 3,3 --exit 3,3", "must differ"),
        ("play --farthest --exit 3,3", "cannot go with"),
        ("play m.txt --size 5x5", "cannot go with"),
        ("export m.jpg", ".png"),
        ("--lang fr", "zh"),
        ("adventure --number x", "from 0 to 65535"),
        ("daily --player abcdefghijklmnopqrstu", "at most 20"),
        ("--scale 0", "from 1 to 16"),
        ("dance", "play"),
    ],
)
def test_misuse_gets_one_line_and_status_2(command, cause, capsys):
    assert main(command.split()) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert cause in line


@pytest.mark.parametrize(("flag", "text"), [("--version", __version__), ("--help", "export")])
def test_help_and_version(flag, text):
    assert text in subprocess.check_output([*GAME, flag], text=True)


@pytest.mark.parametrize(
    ("keys", "status"), [("Enter Enter Down Esc Esc", 0), ("", 1), ("Enter Enter", 1), ("Oops", 2)]
)
def test_keys_from_the_environment(keys, status, monkeypatch):
    monkeypatch.setenv("RETRO_MAZE_KEYS", keys)
    finished = subprocess.run(GAME, capture_output=True, text=True, timeout=60)
    assert finished.returncode == status
    assert len(finished.stderr.splitlines()) == bool(status)


def test_with_no_console_the_game_plays_and_nothing_raises(monkeypatch):
    for stream in "stdin", "stdout", "stderr":
        monkeypatch.setattr(sys, stream, None)
    monkeypatch.setenv("RETRO_MAZE_KEYS", "Down Esc Esc")
    commands = "play", "export m.svg", "scores", "solve -", "dance"
    assert [main(command.split()) for command in commands] == [0, 0, 1, 1, 2]


def test_redirected_output_is_utf_8(monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "cp1252")
    assert "还没有成绩".encode() in subprocess.check_output([*GAME, "scores", "--lang", "zh"])
    assert "迷宫".encode() in subprocess.run([*GAME, "solve", "迷宫"], capture_output=True).stderr


def test_licenses(capsys):
    assert main(["--licenses"]) == 0
    text = capsys.readouterr().out
    holders = "Python Software Foundation", "Sam Lantinga", "Takashi Kitao", "Academia Sinica"
    assert all(holder in text for holder in holders) and "(MPL-2.0)" in text
