"""Several players, and several games at once, in one folder."""

import json
import shutil
from datetime import date

import pytest
from helpers import (
    DATA,
    SMALL,
    lacks,
    menu,
    run,
    sees,
    steps_are,
    stored_round,
    unlock,
    winning_keys,
)

from retro_maze import cli, storage
from retro_maze.maze.daily import daily_recipe
from retro_maze.storage.courses import Course, Standing, load_standing, save_standing
from retro_maze.storage.players import known_names

LEAVE = "Esc Esc"
TODAYS_WAY = winning_keys(30, 26, daily_recipe(date(2026, 3, 14)).number)
COURSE = Course("adventures", 1, "")


def stars_at(depth, count):
    return Standing(tuple(count if n == depth else 0 for n in range(1, 21)))


def test_one_players_look_at_the_answer_unranks_nobody_else():
    run("daily --player Ada", "Space y wait:3000", "Esc", LEAVE)
    run("daily --player Bo", TODAYS_WAY, sees("The best result"), "Esc", LEAVE)
    run("daily --player Ada", TODAYS_WAY, sees("you had help"), "Esc", LEAVE)


def test_each_player_resumes_a_round_of_their_own():
    run(f"{SMALL} --player Ada", "Down", LEAVE)
    run("--player Bo", "Enter", lacks("Continue"), "Esc")
    run(SMALL, "Down Down", LEAVE)
    run("play --player Ada", steps_are(1), LEAVE)
    run("play --player Bo", steps_are(2), LEAVE)


def test_a_round_stored_with_no_owner_stays_with_the_player_in_use(home):
    shutil.copytree(DATA / "format-1-full", home)
    folder = storage.Folder(home)
    name, steps = storage.load_player(folder).name, stored_round(home).walk.steps
    run("--player Other --lang en", "Enter", menu("Choose a maze"), lacks("Unfinished"), LEAVE)
    run(f"play --player {name}", steps_are(steps), "Esc", LEAVE)


def test_known_names_are_listed_and_can_be_picked(home):
    run("--player Ada", "Esc")
    run("--player Bo", "Enter", menu("Player"), sees("Ada", "Bo"), "click:100,325 wait:100 Esc")
    assert storage.load_player(storage.Folder(home)).name == "Ada"


def test_the_first_name_takes_over_the_days_win_with_its_time():
    run("daily", "wait:83500", TODAYS_WAY, "Esc", LEAVE)
    run("daily --player Ada", sees("1:23.", "1 Ada"), lacks("-:--"), LEAVE)
    run("--player Bo", "Enter", menu("Maze of the day"), sees("-:--", "1 Ada"), LEAVE)


def test_a_second_name_takes_over_nothing(home):
    unlock(home, 4)
    run("adventure --player Ada", sees("6/60"), LEAVE)
    run("", "Enter", menu("Player"), "Backspace Backspace Backspace Enter Esc")
    run("adventure --player Bo", sees("0/60"), lacks("6/60"), LEAVE)


def test_a_refused_command_leaves_the_player_alone(home, capsys):
    run("--player Ada", "Esc")
    for command in "play --size 1x1", "play missing.txt", "adventure --number 99999":
        assert cli.main([*command.split(), "--player", "Bo"]) != 0
    assert storage.load_player(storage.Folder(home)).name == "Ada"


def test_bad_moves_cost_no_stars(home):
    file = home / "adventures" / "1-.json"
    file.parent.mkdir(parents=True)
    record = {"version": 1, "stars": [2] * 3 + [0] * 17, "depth": 4, "moves": "?", "seconds": 1}
    file.write_text(json.dumps(record))
    run("adventure", "x", sees("6/60"), LEAVE)
    run("adventure", sees("6/60"), LEAVE)


def test_another_games_stars_are_never_overwritten(home):
    folder = storage.Folder(home)
    save_standing(folder, COURSE, stars_at(1, 3))
    save_standing(storage.Folder(home), COURSE, stars_at(2, 1))
    assert load_standing(folder, COURSE).stars[:3] == (3, 1, 0)
    assert json.loads((home / "adventures" / "1-.json").read_text())["stars"][:2] == [3, 1]


def test_a_star_survives_a_write_that_crossed_it(home):
    folder, file = storage.Folder(home), home / "adventures" / "1-.json"
    save_standing(folder, COURSE, stars_at(1, 1))
    before = file.read_bytes()
    save_standing(folder, COURSE, stars_at(2, 3))
    file.write_bytes(before)
    assert load_standing(folder, COURSE).stars[:2] == (1, 3)


def test_with_the_clock_set_back_the_first_win_stands(home, monkeypatch):
    run(SMALL, "wait:9000", winning_keys(), LEAVE)
    monkeypatch.setattr("time.time", lambda: 1000.0)
    run(SMALL, winning_keys(), sees("won before"), LEAVE)
    (first,) = storage.ranking(storage.stored_wins(storage.Folder(home))[6, 4])
    assert first.result.seconds > 8


def test_a_whole_number_is_a_good_time_of_winning(home):
    run(SMALL, winning_keys(), LEAVE)
    (file,) = home.glob("results/*")
    file.write_text(json.dumps(json.loads(file.read_text()) | {"won_at": 1700000000}))
    folder = storage.Folder(home)
    assert storage.stored_wins(folder)[6, 4][0].won_at == 1700000000 and not folder.problems


def test_the_first_name_takes_over_the_round_and_what_was_shown(home):
    run("play --size 5x5 --number 3", "h y", LEAVE)
    run(SMALL, "Down", LEAVE)
    run("play --player Ada", steps_are(1), LEAVE)
    assert storage.load_round(storage.Folder(home), "") is None
    run("play --size 5x5 --number 3", winning_keys(5, 5, 3), sees("you had help"), LEAVE)


@pytest.mark.parametrize("has_note_of_first_name", [True, False])
def test_the_nameless_stars_go_to_no_second_name(has_note_of_first_name, home):
    run("--player Ada", "Esc")
    run("--player=", "Esc")
    unlock(home, 4)
    if not has_note_of_first_name:
        (home / "first-name.json").unlink()
    run("adventure --player Bo", sees(" 0/60"), LEAVE)
    run("adventure --player=", sees(" 6/60"), LEAVE)


def test_a_known_name_in_another_case_is_that_player(home):
    run(f"{SMALL} --player Ann", "Down", LEAVE)
    run("--player Bo", "Enter", menu("Player"), "a N N Enter", sees("Ann"), "Esc")
    run("--player Bo", "Esc")
    run("play --player ann", steps_are(1), LEAVE)
    assert known_names(storage.Folder(home)) == ["Ann", "Bo"]


def test_two_stored_names_that_differ_in_case_both_keep_their_stars(home):
    for name, count in ("Ann", 1), ("ann", 2):
        save_standing(storage.Folder(home), COURSE._replace(player=name), stars_at(1, count))
    run("adventure --player ann", sees(" 2/60"), LEAVE)
    run("adventure --player Ann", sees(" 1/60"), LEAVE)


@pytest.mark.parametrize("entry", ["Continue", "Unfinished"])
def test_a_round_resumes_from_where_another_window_left_it(entry, home):
    def play_on_elsewhere():
        walk = stored_round(home).walk
        assert walk.step((0, 1))
        storage.save_round(storage.Folder(home), storage.SavedRound(walk, 9, False), "")

    opened = ["Esc"] if entry == "Continue" else ["Esc", menu("Choose a maze")]
    run(SMALL, "Down", *opened, play_on_elsewhere, menu(entry), steps_are(2), LEAVE)
    assert stored_round(home).walk.steps == 2
