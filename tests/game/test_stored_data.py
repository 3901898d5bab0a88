import errno
import json
import os
import shutil
import signal
import subprocess
import sys
from datetime import date
from pathlib import Path

import pytest
from endurance import open_everything
from helpers import (
    DATA,
    SMALL,
    SMALL_ROWS,
    menu,
    run,
    sees,
    steps_are,
    stored_round,
    stored_standing,
    time_is,
    winning_keys,
)

from retro_maze import storage
from retro_maze.storage import courses, players

NEWER_FILES = ["player.json", "adventures/7-416461.json", "daily/2026-12-25-0123456789ab.json"]
FILES = ["settings.json", "game.json", "results/30x26-0123456789ab.json"]


@pytest.fixture
def samples(home):
    shutil.copytree(DATA / "format-1", home)


def check(condition):
    assert condition


def results(home):
    return [w.result for size in storage.stored_wins(storage.Folder(home)).values() for w in size]


def test_format_1_opens_whole(home, samples):
    folder = storage.Folder(home)
    assert list(vars(storage.load_settings(folder)).values()) == ["zh", True, True, 15, 13]
    walk, seconds, helped, *_ = stored_round(home)
    assert (walk.position, walk.steps, walk.puzzle.number, seconds, helped) == (
        (2, 1),
        3,
        1,
        75.5,
        True,
    )
    assert results(home) == [storage.Result(30, 26, 7, 77.0, 170, 154, "2026-12-25")]
    assert not folder.problems


def test_format_1_with_every_field_and_file_opens_whole(home):
    shutil.copytree(DATA / "format-1-full", home)
    folder, day = storage.Folder(home), date(2026, 12, 25)
    saved, player = stored_round(home), storage.load_player(folder)
    assert (saved.by_lantern, saved.day, player) == (True, day, ("Ada", 7))
    assert storage.was_shown(folder, saved.walk.puzzle, "anyone")
    assert [win[1:] for win in storage.stored_wins(folder)[30, 26]] == [("Ada", True, 1798200000.5)]
    assert storage.daily_wins(folder) == [(day, "Ada", 77.0, False, False)]
    stars, depth, moves, seconds, *_ = stored_standing(home, 7, "Ada")
    assert (stars[:4], depth, len(moves), seconds) == ((3, 2, 1, 0), 4, 1, 12.5)
    assert not folder.problems


def test_format_1_with_several_players_and_the_puzzles_opens_whole(home):
    shutil.copytree(DATA / "format-1-players", home)
    folder = storage.Folder(home)
    assert (players.known_names(folder), players.heir_of(folder)) == (["Ada", "Bo"], ("Ada", []))
    assert players.last_played(folder, "Ada") == "daily-puzzles"
    standings = {c.kind: courses.load_standing(folder, c) for c in courses.stored_courses(folder)}
    stars, depth, moves, _, helped, *_ = standings["minotaur"]
    assert (stars[:2], depth, len(moves), helped) == ((3, 0), 2, 2, True)
    assert max(standings["daily-puzzles"].stars) == 3
    walk = storage.load_round(folder, "Bo").walk
    assert walk.steps == 1 and storage.load_round(folder, "Ada") is None
    assert [storage.was_shown(folder, walk.puzzle, name) for name in ("Ada", "Bo")] == [False, True]
    assert not folder.problems


@pytest.mark.parametrize(("command", "keys"), [("", "Enter Enter"), ("play", "x"), (SMALL, "x")])
def test_a_round_resumes_at_the_same_step(command, keys, home):
    way = winning_keys()
    run(SMALL, way[:3], "wait:60500 Esc Esc")
    run(command, keys, steps_are(3), time_is("1:00"), way[3:], sees("Win!"), "Esc Esc")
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


def test_a_new_maze_beside_a_spared_round_asks_first():
    run(SMALL, "Down Esc Esc")
    run("play --size 5x5", "Enter", sees("will be lost"), "n Esc Enter", steps_are(1), "Esc Esc")


def saved_steps(home):
    return stored_round(home).walk.steps


def test_a_round_is_saved_after_a_rest(home):
    run(SMALL, "wait:2000 Down wait:600", lambda: check(saved_steps(home) == 1), "Esc Esc")


def test_a_round_is_saved_every_five_seconds_while_keys_keep_coming(home):
    pacing = "Down wait:100 Up wait:100".split() * 25  # noqa: SIM905
    saved = []
    run(SMALL, *[pacing, lambda: saved.append(saved_steps(home))] * 3, "Esc Esc")
    assert all(50 * n < steps for n, steps in enumerate(saved))


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no SIGHUP")
def test_closing_the_terminal_loses_no_move(home):
    source = f"""
import os, signal
from retro_maze import bgi, cli
signal.signal(signal.SIGHUP, signal.SIG_DFL)  # nohup would have it ignored
def keys():
    yield from ("Down", "Down", "Up")
    os.kill(os.getpid(), {signal.SIGHUP:d})
    yield "Up"
bgi.feed_keys(keys())
cli.main("{SMALL}".split())
"""
    finished = subprocess.run([sys.executable, "-c", source], capture_output=True, timeout=60)
    assert (finished.returncode, finished.stderr, saved_steps(home)) == (129, b"", 3)


def test_starting_reads_no_results(home, samples, monkeypatch):
    listed, names_in = [], storage.Folder.names_in
    monkeypatch.setattr(storage.Folder, "names_in", lambda *a: listed.append(a[1]) or names_in(*a))
    run("", "Enter Enter Down Esc Esc")
    assert "results" not in listed
    assert len(list(home.glob("results/*"))) == 1


@pytest.mark.parametrize("name", FILES)
@pytest.mark.parametrize(
    "content", [b"", b"\xff\0", b"[]", b'{"version": 1, "width": "x"}', b"[" * 9999]
)
def test_a_damaged_file_is_set_aside(name, content, home, samples):
    for count in 1, 2:
        (home / name).write_bytes(content)
        # Results are read only when they are wanted.
        to_notice = ["Enter", menu("Best results")] if name.startswith("results") else []
        run("--lang en", *to_notice, sees("A damaged file was set aside"), "Enter m Esc")
        assert (home / f"{name}.damaged-{count}").read_bytes() == content


@pytest.mark.parametrize("name", FILES + NEWER_FILES)
def test_any_wrong_field_counts_as_damage(name, home):
    shutil.copytree(DATA / "format-1-full", home)
    record = json.loads((home / name).read_text())
    for key in record:
        for wrong in [1], -5, "?" * 21, float("nan"), {}:
            (home / name).write_text(json.dumps(record | {key: wrong}))
            folder = storage.Folder(home)
            open_everything(folder, storage.Player("Ada", 7))
            assert [problem.trouble for problem in folder.problems] == ["damaged"], (key, wrong)


@pytest.mark.parametrize("last_row", ["20222", "2022200", "20242 ", "202222", "102220", ""])
def test_a_saved_maze_with_a_wrong_row_counts_as_damage(last_row, home, samples):
    record = json.loads((home / "game.json").read_text())
    record["rows"][-1] = last_row
    (home / "game.json").write_text(json.dumps(record))
    run("--lang en", sees("A damaged file was set aside"), "Esc")
    assert json.loads((home / "game.json.damaged-1").read_text()) == record


def test_newer_files_are_left_untouched(home, samples):
    for name in FILES:
        (home / name).write_text('{"version": 2}')
    run(SMALL, sees("newer version"), "m Down Esc Enter Up", winning_keys(), "Esc Esc")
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
    run(SMALL, "m", sees("play goes on"), winning_keys(), sees("cannot be saved"), "Esc Esc")
    assert [file.name for file in home.rglob("*") if file.is_file()] == ["settings.json"]
    assert (home / "settings.json").read_bytes() == before


def test_games_at_once_lose_no_result(home, monkeypatch):
    monkeypatch.setenv(
        "RETRO_MAZE_KEYS", " Home ".join([" ".join(winning_keys())] * 5) + " Esc Esc"
    )
    games = [
        subprocess.Popen([sys.executable, "-m", "retro_maze", *SMALL.split()]) for _ in range(4)
    ]
    assert [game.wait(120) for game in games] == [0] * 4
    assert len(results(home)) == 20
