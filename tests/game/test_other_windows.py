"""A game that is left in a round while another plays on, and other ways to lose what was played."""

import os
import subprocess
import sys
from datetime import date

import pytest
from helpers import (
    SMALL,
    chase_keys,
    lacks,
    level_keys,
    menu,
    run,
    sees,
    steps_are,
    stored_round,
    winning_keys,
)

from retro_maze import storage
from retro_maze.bgi.host.typed_text import strokes_of
from retro_maze.game.backup import damaged_in, in_words
from retro_maze.maze import make_chase, make_level
from retro_maze.maze.daily import daily_chase_depth, daily_recipe

LARGE, WAY, LEAVE = "play --size 30x26 --number 1", winning_keys(30, 26, 1), "Esc Esc"


def elsewhere(command, *keys):
    """Another window, in a process of its own."""

    def play():
        words = " ".join(key if isinstance(key, str) else " ".join(key) for key in keys)
        environment = os.environ | {"RETRO_MAZE_KEYS": words}
        program = [sys.executable, "-m", "retro_maze", *command.split()]
        subprocess.run(program, env=environment, check=True, timeout=60)

    return play


def typed(text):
    return [stroke.code for stroke in strokes_of(text, takes_any_letter=True)]


@pytest.mark.parametrize("on_return", [["wait:9000", steps_are(15)], []], ids=["waits", "leaves"])
def test_a_round_left_open_does_not_set_the_stored_one_back(on_return, home):
    stored = []
    note = lambda: stored.append(stored_round(home).seconds)  # noqa: E731
    run(LARGE, WAY[:5], "wait:600", elsewhere("play", WAY[5:15], LEAVE), note, *on_return, LEAVE)
    assert (stored_round(home).walk.steps, stored_round(home).seconds) == (15, *stored)


def test_the_next_key_goes_on_from_the_newer_round(home):
    run(LARGE, WAY[:5], "wait:600", elsewhere("play", WAY[5:15], LEAVE), WAY[15:17], LEAVE)
    assert stored_round(home).walk.steps == 17


def test_another_round_begun_elsewhere_is_taken_up(home):
    other = elsewhere(SMALL, "Down", LEAVE)
    run(LARGE, WAY[:5], "wait:600", other, "wait:1000", sees("6x4", "Taken up"), LEAVE)
    assert stored_round(home).walk.puzzle.size == "6x4"


@pytest.mark.parametrize(("answer", "size"), [("n", "6x4"), ("y", "30x26")])
def test_a_first_step_asks_before_it_replaces_a_round_begun_elsewhere(answer, size, home):
    other = elsewhere(SMALL, "Down", LEAVE)
    run(LARGE, "wait:2000", other, "wait:6000", WAY[:1], sees("will be lost"), answer, LEAVE)
    assert (stored_round(home).walk.puzzle.size, stored_round(home).walk.steps) == (size, 1)


def test_a_round_won_elsewhere_stays_won(home):
    way = winning_keys()
    won = elsewhere("play", way[2:], LEAVE)
    run(SMALL, way[:2], "wait:600", won, "wait:6000", sees("ended in another"), "Esc")
    assert stored_round(home) is None


@pytest.mark.parametrize("command", ["adventure", "minotaur"])
def test_a_level_or_a_puzzle_is_not_set_back(command, home):
    keys = level_keys(make_level(1, 1)) if command == "adventure" else chase_keys(make_chase(1, 1))
    other = elsewhere(command, "Enter", keys[1:3], "Esc", LEAVE)
    run(command, "Enter", keys[:1], "wait:600", other, "wait:9000 Esc", LEAVE)
    run(command, "Enter", keys[3:], sees("Win!"), "Esc", LEAVE)


def test_each_window_stores_only_the_setting_that_it_changed(home):
    run(
        "",
        "Enter",
        elsewhere("adventure --number 7", "l", LEAVE),
        "Right",
        menu("Player"),
        "A Enter Esc",
    )
    settings = storage.load_settings(folder := storage.Folder(home))
    assert (settings.language, settings.width, storage.load_player(folder)) == ("zh", 40, ("A", 7))


def test_a_double_click_agrees_to_no_loss():
    twice = "click:177,275 Home click:177,275"
    run(SMALL, "Down", twice, sees("will be lost"), "wait:900 click:177,275", steps_are(0), LEAVE)


def test_a_puzzle_begun_yesterday_is_offered_and_is_not_missed(on_day):
    day = date(2026, 3, 14)
    keys = chase_keys(make_chase(daily_recipe(day).number, daily_chase_depth(day)))
    run("", "Enter", menu("Maze of the day"), "Right Enter", keys[:1], "Esc", LEAVE)
    on_day(2026, 3, 15)
    calendar = menu("Maze of the day"), "Up", sees("Begun on its day"), lacks("missed"), "Esc"
    run(
        "",
        "Enter",
        sees("Puzzle 2026-03-14"),
        *calendar,
        menu("Continue"),
        keys[1:],
        sees("Win!"),
        "Esc",
        LEAVE,
    )


def test_the_first_name_takes_over_the_results(home):
    run(SMALL, winning_keys(), LEAVE)
    run(f"{SMALL} --player Ada", winning_keys(), sees("won before"), LEAVE)
    ranked = storage.ranking(storage.stored_wins(storage.Folder(home))[6, 4])
    assert [win.player for win in ranked] == ["Ada"]


@pytest.mark.parametrize(
    ("name", "shown"),
    [("李玥", "李□"), ("Christopher Lee", "Christopher Lee"), ("João 𠮷", "Jo■o □")],
)
def test_a_name_is_kept_whole(name, shown, home):
    run("", "Enter", menu("Player"), sees("20 letters"), typed(name), "Enter", sees(shown), "Esc")
    assert storage.load_player(storage.Folder(home)).name == name


def test_a_name_that_is_too_long_is_refused_and_not_cut(home):
    run("", "Enter", menu("Player"), typed("x" * 21), "Enter", sees("at most 20"), LEAVE)
    assert storage.load_player(storage.Folder(home)).name == ""


def test_a_worse_replay_hands_storage_the_better_stars(home, monkeypatch):
    from retro_maze.game import persistence

    keys, handed, save = chase_keys(make_chase(1, 1)), [], persistence.save_standing
    run("minotaur", "Enter", keys, "Esc", LEAVE)
    monkeypatch.setattr(persistence, "save_standing", lambda *a: handed.append(a[2]) or save(*a))
    run("minotaur", "Left Enter h y", keys, sees("Win!"), "Esc", LEAVE)
    assert {standing.stars[0] for standing in handed} == {3}


def test_a_backup_is_read_whole_and_named_in_a_players_words(home):
    run(f"{SMALL} --player Ada", "Down m", LEAVE)
    files = {f.relative_to(home).as_posix(): f.read_bytes() for f in home.rglob("*.json")}
    assert damaged_in(files) == []
    assert in_words(["settings.json"]) == ["the settings"]
    for name in files:
        assert len(damaged_in(files | {name: b'{"version": 1, "width": ""}'})) == 1
    assert damaged_in(files | {"games/416461.json": b"{"}) == ["the unfinished maze (Ada)"]
