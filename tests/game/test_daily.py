import shutil
from datetime import date

from helpers import (
    DATA,
    chase_keys,
    keys_along,
    lacks,
    menu,
    part,
    run,
    sees,
    shows,
    steps_are,
    winning_keys,
)

from retro_maze import bgi, cli, storage
from retro_maze.maze import generate, make_chase, solve
from retro_maze.maze.daily import daily_chase_depth, daily_recipe, day_of_number

LEAVE = "Esc Esc"
TO_CALENDAR = "Enter Down Down Down Down Enter"


def way(*day):
    return winning_keys(30, 26, daily_recipe(date(*day)).number)


def escape(*day):
    return chase_keys(make_chase(daily_recipe(date(*day)).number, daily_chase_depth(date(*day))))


def marks_of(day, monday=9):
    """Of a day in the calendar's last row."""
    left = 20 + 46 * (day - monday)
    colors = set(part(left + 3, 301, left + 42, 336))
    marks = {"on time": bgi.GREEN, "late": bgi.MAGENTA, "puzzle": bgi.BROWN}
    found = {name for name, color in marks.items() if color in colors}
    return found | ({"maze"} if bgi.getpixel(left + 5, 332) == bgi.YELLOW else set())


def calendar_is(run_of_days, **marks):
    def check():
        assert shows(f" {run_of_days} ", part(440, 130, 560, 176), sizes=[4])
        assert {day: marks_of(int(day[1:])) for day in marks} == marks

    return check


def test_the_run_of_days_grows_and_breaks(on_day):
    for day, days_in_a_row in (1, 1), (2, 2), (3, 3), (5, 1):
        on_day(2026, 3, day)
        won = sees(f"Run of days: {days_in_a_row}")
        run("daily", sees(f"2026-03-0{day}"), way(2026, 3, day), won, "Esc", LEAVE)


def test_the_first_time_of_the_day_stands():
    def has_one_star():
        assert shows("1:23.", part(360, 200, 639, 236))
        assert marks_of(14) == {"on time", "maze"}

    keys = way(2026, 3, 14)
    run("", "Enter", menu("Maze of the day"), sees("-:--"), "Enter wait:83500", keys, "Esc", LEAVE)
    run(
        "daily",
        has_one_star,
        "Left Enter wait:5000",
        keys,
        "Esc",
        has_one_star,
        LEAVE,
    )


def test_a_maze_begun_before_midnight_counts_for_its_own_day(on_day, home):
    keys = way(2026, 3, 14)
    run("daily", keys[:5], "Esc", LEAVE)
    run("", "Enter", menu("Maze of the day"), "Enter", steps_are(5), "Esc", LEAVE)
    on_day(2026, 3, 15)
    run("play", keys[5:], "Esc", LEAVE)
    assert [win.day for win in storage.daily_wins(storage.Folder(home))] == [date(2026, 3, 14)]


def test_each_player_has_a_time_and_a_place_in_the_ranking(capsys):
    keys = way(2026, 3, 14)
    run("daily --player Ada", "wait:9000", keys, "Esc", LEAVE)
    run("daily --player 小明", lacks("Ada"), keys, sees("The best result"), "Esc", LEAVE)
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
    run(command, keys_along([first, second]), sees("Win!"), "Esc", LEAVE)
    assert not storage.daily_wins(storage.Folder(home))


def test_a_days_round_is_the_maze_then_the_puzzle_then_the_calendar():
    moves = escape(2026, 3, 14)
    maze = "wait:83500", way(2026, 3, 14), "Enter", sees("Puzzle of the day")
    line = sees(f"Maze Adventure 2026-03-14: maze 1:23.5, Minotaur {len(moves)} moves")
    calendar = calendar_is(1, d14={"on time", "maze", "puzzle"}, d13=set()), line, lacks("1 -")
    replay = "Right Enter h", moves, "Enter", line
    run("daily", *maze, moves, sees("Run of days: 1"), "Enter", *calendar, *replay, LEAVE)


def test_either_win_keeps_the_run_going(on_day):
    on_day(2026, 3, 12)
    run("daily", way(2026, 3, 12), "Esc", LEAVE)
    on_day(2026, 3, 13)
    run("", TO_CALENDAR, "Right Enter", escape(2026, 3, 13), sees("Run of days: 2"), "Esc", LEAVE)
    on_day(2026, 3, 14)
    marks = calendar_is(2, d12={"on time", "maze"}, d13={"on time", "puzzle"}, d14=set())
    run("", TO_CALENDAR, marks, LEAVE)


def test_a_missed_day_is_marked_as_late_even_after_a_break_and_mends_no_run(on_day):
    on_day(2026, 3, 12)
    run("daily", way(2026, 3, 12), "Esc", LEAVE)
    on_day(2026, 3, 14)
    run("daily", way(2026, 3, 14), "Esc", LEAVE)
    maze, puzzle = way(2026, 3, 13), escape(2026, 3, 13)
    run(
        "daily",
        "click:227,320",
        sees("A missed day"),
        "Enter",
        sees("Late"),
        maze[:3],
        "Esc",
        LEAVE,
    )
    run("play", maze[3:], "Enter", sees("2026-03-13"), puzzle[:2], "Esc", LEAVE)
    marks = calendar_is(1, d13={"late", "maze", "puzzle"}), sees("(late), Minotaur", "moves (late)")
    run("daily", "Up Enter", puzzle[2:], "Enter", *marks, LEAVE)


def test_a_late_replay_leaves_a_win_on_time(on_day):
    moves = escape(2026, 3, 14)
    run("", TO_CALENDAR, "Right Enter h y", moves, "Esc", LEAVE)
    on_day(2026, 3, 15)
    kept = calendar_is(1, d14={"on time", "puzzle"}), sees(f"Minotaur {len(moves)} moves (hint)")
    run("", TO_CALENDAR, "Up Right Enter", moves, "Enter", *kept, LEAVE)


def test_no_day_after_today_or_before_the_calendar_can_be_chosen():
    run("", TO_CALENDAR, "Down", sees("2026-03-14"), ["Up"] * 40, sees("2026-02-09"), LEAVE)


def test_a_number_gives_its_day_back():
    for day in date(1999, 12, 31), date(2026, 3, 13), date(2071, 1, 1):
        assert day_of_number(daily_recipe(day).number, near=date(2026, 3, 14)) == day


def test_a_puzzle_stored_without_its_moves_counts_for_its_day(home, on_day):
    shutil.copytree(DATA / "format-1-players", home)
    (file,) = home.glob("daily-puzzles/*")
    on_day(*day_of_number(int(file.name.split("-")[0]), date(2026, 3, 14)).timetuple()[:3])
    calendar = calendar_is(1), sees("Minotaur beaten")
    run("--player Ada --lang en", "Enter", menu("Maze of the"), *calendar, LEAVE)


def test_the_stored_sample_of_late_days_opens_whole(home):
    shutil.copytree(DATA / "format-1-late-days", home)
    marks = calendar_is(1, d13={"late", "maze", "puzzle"}, d14={"on time", "maze", "puzzle"})
    line = sees("2026-03-13: maze 1:01.0 (late), Minotaur 23 moves (hint, late)")
    run("daily", marks, "Up", line, "Up Enter", sees("Late"), steps_are(3), "Esc", LEAVE)
