import os
import shutil

import pytest
from helpers import DATA, SMALL, in_lessons, lacks, menu, run, sees, winning_keys

from retro_maze import cli, storage

LEAVE = "Esc Esc"
WAY = winning_keys()


def wins(home):
    return [win for size in storage.stored_wins(storage.Folder(home)).values() for win in size]


def scores(capsys, *flags):
    assert cli.main(["scores", *flags]) == 0
    return [line.split() for line in capsys.readouterr().out.splitlines()[2:]]


def test_a_win_is_stored_at_once(home):
    def is_stored():
        assert wins(home)[0].result == (6, 4, 1, pytest.approx(8, abs=0.1), 8, 8, "2026-03-14")

    run(SMALL, "wait:8000", WAY, is_stored, sees("The best result"), LEAVE)


def test_rank_goes_by_the_shortest_path_and_not_by_the_steps_taken(capsys):
    run(SMALL, "wait:16000", ["Down", "Up"] * 20, WAY, LEAVE)
    run("play --size 6x4 --number 2", "wait:12000", winning_keys(6, 4, 2), sees("best"), LEAVE)
    rows = scores(capsys)
    assert [(row[0], row[4]) for row in rows] == [("1", "2"), ("2", "1")]
    assert float(rows[1][1]) == pytest.approx(16 / 8, abs=0.05)


def test_a_maze_ranks_once_by_its_first_win(capsys):
    again = "Home wait:8500", WAY, sees("won before")
    shown = menu("Best results"), sees("0:40.0"), lacks("0:08")
    run(SMALL, "wait:40020", WAY, *again, "Esc", *shown, LEAVE)
    assert [row[2][:4] for row in scores(capsys)] == ["0:40"]
    assert [(row[0], row[2][:4]) for row in scores(capsys, "--all")] == [
        ("-", "0:08"),
        ("1", "0:40"),
    ]


def test_of_two_old_wins_on_one_day_the_one_written_first_counts(home):
    shutil.copytree(DATA / "format-1", home)
    (first,) = home.glob("results/*")
    second = first.with_name("30x26-0.json")
    second.write_text(first.read_text().replace("77.0", "33.0"))
    noon = 1798200000  # 2026-12-25 12:00 UTC
    for offset, file in enumerate([first, second]):
        os.utime(file, (noon + offset, noon + offset))
    assert [win.result.seconds for win in storage.ranking(wins(home))] == [77.0]


@pytest.mark.parametrize(
    "help",
    [
        "h y",
        "Space y",
        "h y Down Home y",
        "h y Esc Enter",
        "F2 Right Enter y",
        "h y f e Shift+Left Shift+Up Enter Shift+Right Shift+Down Enter",
    ],
)
def test_a_helped_round_does_not_rank(help, home):
    run(SMALL, help, WAY, sees("you had help"), LEAVE)
    assert wins(home) == []


def test_help_is_kept_in_the_saved_round(home):
    run(SMALL, "h y Down Up", LEAVE)
    shutil.rmtree(home / "shown")
    run("play", sees("Helped"), WAY, sees("you had help"), LEAVE)


@pytest.mark.parametrize("help", ["h y", "Space y"])
def test_a_shown_answer_is_remembered_across_runs(help, home):
    run(SMALL, help, "Enter Down Right", LEAVE)
    run(SMALL, WAY, sees("you had help"), LEAVE)
    run("play --size 6x4 --number 2", winning_keys(6, 4, 2), LEAVE)
    assert [win.result.number for win in wins(home)] == [2]


def test_the_searching_lesson_gives_an_answer_away(monkeypatch):
    monkeypatch.setattr("retro_maze.game.lessons.controls.random_number", lambda: 12)
    run("", "Enter", in_lessons("How the path"), ["Space"] * 40, "Esc", LEAVE)
    run("play --size 8x6 --number 12", sees("Helped"), LEAVE)


@pytest.mark.parametrize(
    ("keys", "is_marked"),
    [("t", True), ("t Down Up Esc Enter", True), ("Down Up t", False), ("t Down t t Up", False)],
)
def test_a_win_by_lantern_is_marked(keys, is_marked, capsys):
    run(SMALL, keys, LEAVE)
    run("play", WAY, (sees if is_marked else lacks)("by lantern"), LEAVE)
    assert scores(capsys)[0][0] == ("*1" if is_marked else "1")
