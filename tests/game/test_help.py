"""Help asks first where it would cost something, and only there."""

from pathlib import Path

import pytest
from helpers import SMALL, board, lacks, level_keys, run, sees, steps_are, unlock, winning_keys

from retro_maze import bgi
from retro_maze.maze import make_level

LEAVE = "Esc Esc"


def guide_shows(is_so):
    def check():
        assert (bgi.LIGHTMAGENTA in board()) == is_so

    return check


@pytest.mark.parametrize("answer", ["Enter", "n", "Esc", "Space Space h Enter"])
@pytest.mark.parametrize("help", ["h", "Space", "F2 Right Enter"])
def test_declining_costs_nothing_and_play_goes_on(help, answer, home):
    first, *rest = winning_keys()
    asked = sees("This maze will never rank.")
    goes_on = guide_shows(False), steps_are(1), rest, sees("The best result")
    run(SMALL, first, help, asked, answer, *goes_on, LEAVE)
    assert not (home / "shown").exists()


def test_it_asks_only_once():
    run(SMALL, "h y", guide_shows(True), "Space wait:3000 Space", guide_shows(False), LEAVE)
    run(SMALL, "h", guide_shows(True), LEAVE)


def test_it_does_not_ask_in_a_maze_won_before_or_from_a_file():
    run(SMALL, winning_keys(), "Home h", guide_shows(True), LEAVE)
    Path("m.maze").write_text("31\n20\n")
    run("play m.maze", "h", guide_shows(True), LEAVE)


def test_another_players_win_leaves_something_to_lose():
    run(f"{SMALL} --player Ada", winning_keys(), LEAVE)
    run(f"{SMALL} --player Bo", "h", sees("Show a hint?"), "n", LEAVE)


def test_the_view_from_above_asks_only_in_a_corridor_level(home):
    unlock(home, 14)
    keys = level_keys(make_level(1, 14))
    run("adventure", "Enter v", sees("It costs a star."), "Esc", keys, sees("Par "), "Esc", LEAVE)
    run("adventure", "Left Enter v", sees("Corridor"), "Esc", LEAVE)  # it has its three stars
    run("adventure", "Left Enter y v", lacks("It costs"), sees("Above"), "Esc", LEAVE)


@pytest.mark.parametrize("command", ["adventure", "minotaur"])
def test_three_stars_leave_nothing_to_lose(command, home):
    unlock(home, 2, stars=3)
    run(command, "Enter h", sees("It costs a star."), "n Esc", LEAVE)
    run(command, "Left Enter h", lacks("It costs a star."), "Esc", LEAVE)
