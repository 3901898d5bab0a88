from datetime import date

from helpers import keys_along, lacks, menu, part, run, sees, shows, steps_are, winning_keys

from retro_maze import cli, storage
from retro_maze.maze import generate, solve
from retro_maze.maze.daily import daily_recipe

LEAVE = "Esc Esc"


def way(*day):
    return winning_keys(30, 26, daily_recipe(date(*day)).number)


def test_the_run_of_days_grows_and_breaks(on_day):
    for day, days_in_a_row in (1, 1), (2, 2), (3, 3), (5, 1):
        on_day(2026, 3, day)
        won = sees(f"Run of days: {days_in_a_row}")
        run("daily", sees(f"2026-03-0{day}"), way(2026, 3, day), won, LEAVE)


def test_the_first_time_of_the_day_stands():
    def has_one_star():
        assert shows("1:23.", part(360, 200, 639, 236)) and 14 in part(252, 316, 292, 338)

    keys = way(2026, 3, 14)
    run("", "Enter", menu("Maze of the day"), sees("-:--"), "Enter wait:83500", keys, LEAVE)
    run(
        "daily",
        has_one_star,
        "Enter wait:5000",
        keys,
        "Esc",
        menu("Maze of the"),
        has_one_star,
        LEAVE,
    )


def test_a_maze_begun_before_midnight_counts_for_its_own_day(on_day, home):
    keys = way(2026, 3, 14)
    run("daily", keys[:5], LEAVE)
    run("", "Enter", menu("Maze of the day"), "Enter", steps_are(5), "Esc Esc")
    on_day(2026, 3, 15)
    run("play", keys[5:], LEAVE)
    assert [win.day for win in storage.daily_wins(storage.Folder(home))] == [date(2026, 3, 14)]


def test_each_player_has_a_time_and_a_place_in_the_ranking(capsys):
    keys = way(2026, 3, 14)
    run("daily --player Ada", "wait:9000", keys, LEAVE)
    run("daily --player 小明", lacks("Ada"), keys, sees("The best result"), LEAVE)
    run("daily", sees("1 小明", "2 Ada"), LEAVE)
    assert cli.main(["scores"]) == 0
    assert [line.split()[-1] for line in capsys.readouterr().out.splitlines()[2:]] == [
        "小明",
        "Ada",
    ]


def test_a_win_with_moved_ends_is_not_the_days(home):
    number = daily_recipe(date(2026, 3, 14)).number
    first, second = solve(generate(30, 26, number), (0, 0), (29, 25))[:2]
    command = f"play --size 30x26 --number {number} --exit {second[0]},{second[1]}"
    run(command, keys_along([first, second]), sees("Win!"), LEAVE)
    assert not storage.daily_wins(storage.Folder(home))
