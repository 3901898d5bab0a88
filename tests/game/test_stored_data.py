import errno
import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from helpers import DATA, SMALL, SMALL_ROWS, run, sees, steps_are, winning_keys

from retro_maze import cli, storage

FILES = ["settings.json", "game.json", "results/30x26-0123456789ab.json"]


@pytest.fixture
def samples(home):
    shutil.copytree(DATA / "format-1", home)


def results(home):
    return [r for size in storage.ranked_results(storage.Folder(home)).values() for r in size]


def test_format_1_opens_whole(home, samples):
    folder = storage.Folder(home)
    assert list(vars(storage.load_settings(folder)).values()) == ["zh", True, True, 15, 13]
    walk, seconds, helped = storage.load_game(folder)
    assert (walk.position, walk.steps, walk.puzzle.number, seconds, helped) == (
        (2, 1),
        3,
        1,
        75.5,
        True,
    )
    assert results(home) == [storage.Result(30, 26, 7, 77.0, 170, 154, "2026-12-25")]
    assert not folder.problems


@pytest.mark.parametrize(("command", "keys"), [("", "Enter Enter"), ("play", "x"), (SMALL, "x")])
def test_a_round_resumes_at_the_same_step(command, keys, home):
    way = winning_keys()
    run(SMALL, way[:3], "wait:60000 Esc Esc")
    run(command, keys, steps_are(3), sees("1:0"), way[3:], sees("You Win!"), "Esc")
    assert not (home / "game.json").exists()


def test_a_round_from_a_file_resumes_without_the_file():
    Path("m").write_text("\n".join(SMALL_ROWS))
    run("play m", "Down Esc Esc")
    Path("m").unlink()
    run("play", steps_are(1), "Esc Esc")


def test_looking_at_another_maze_spares_the_saved_round():
    run(SMALL, "Down Esc Esc")
    run("play --size 5x5", sees("replaces the unfinished"), "wait:2000 Esc Esc")
    run("play", steps_are(1), "Esc Esc")


def test_settings_are_kept():
    run("", "Enter Left m Esc")
    run("play", sees("20x17", "Muted"), "Esc Esc")


def test_a_win_is_stored_at_once_and_ranked_by_pace(home, capsys):
    def is_stored():
        assert len(results(home)) == 1

    run(
        SMALL,
        "wait:80000",
        winning_keys(),
        is_stored,
        "Home wait:160000",
        winning_keys(),
        sees("Rank 2"),
        "Esc",
    )
    run(
        "play --size 6x4 --number 2",
        winning_keys(6, 4, 2),
        sees("best result"),
        "Tab Up Up Enter",
        sees("6x4", "8/8"),
        "Esc Esc",
    )
    assert [(r.number, round(r.pace, -1)) for r in results(home)] == [(2, 0), (1, 10), (1, 20)]
    assert cli.main(["scores"]) == 0
    lines = capsys.readouterr().out.splitlines()
    assert (lines[0], len(lines)) == ("6x4", 5)


@pytest.mark.parametrize("help", ["h", "Space", "h Down Home y", "h Esc Enter"])
def test_a_helped_round_does_not_rank(help, home):
    run(SMALL, help, winning_keys(), sees("you had help"), "Esc")
    assert results(home) == []


@pytest.mark.parametrize("name", FILES)
@pytest.mark.parametrize(
    "content", [b"", b"\xff\0", b"[]", b'{"version": 1, "width": "x"}', b"[" * 9999]
)
def test_a_damaged_file_is_set_aside(name, content, home, samples):
    for count in 1, 2:
        (home / name).write_bytes(content)
        run("--lang en", sees("A damaged file was set aside"), "Enter m Esc")
        assert (home / f"{name}.damaged-{count}").read_bytes() == content


@pytest.mark.parametrize("name", FILES)
def test_any_wrong_field_counts_as_damage(name, home, samples):
    record = json.loads((home / name).read_text())
    for key in record:
        for wrong in [1], -5, "?", float("nan"), {}:
            (home / name).write_text(json.dumps(record | {key: wrong}))
            folder = storage.Folder(home)
            storage.load_settings(folder), storage.load_game(folder), storage.ranked_results(folder)
            assert [problem.trouble for problem in folder.problems] == ["damaged"], (key, wrong)


def test_newer_files_are_left_untouched(home, samples):
    for name in FILES:
        (home / name).write_text('{"version": 2}')
    run(SMALL, sees("newer version"), "m Down Esc Enter Up", winning_keys(), "Esc")
    assert {(home / name).read_text() for name in FILES} == {'{"version": 2}'}


@pytest.mark.parametrize(
    ("call", "error"), [("os.fsync", errno.ENOSPC), ("pathlib.Path.mkdir", errno.EROFS)]
)
def test_a_full_or_read_only_disk_does_not_stop_play(call, error, home, monkeypatch):
    run("", "m Esc")
    before = (home / "settings.json").read_bytes()

    def fail(*_, **__):
        raise OSError(error, os.strerror(error))

    monkeypatch.setattr(call, fail)
    run(SMALL, "m", sees("play goes on"), winning_keys(), sees("could not be saved"), "Esc")
    assert [file.name for file in home.rglob("*") if file.is_file()] == ["settings.json"]
    assert (home / "settings.json").read_bytes() == before


def test_games_at_once_lose_no_result(home, monkeypatch):
    monkeypatch.setenv("RETRO_MAZE_KEYS", " Home ".join([" ".join(winning_keys())] * 5) + " Esc")
    games = [
        subprocess.Popen([sys.executable, "-m", "retro_maze", *SMALL.split()]) for _ in range(4)
    ]
    assert [game.wait(120) for game in games] == [0] * 4
    assert len(results(home)) == 20
