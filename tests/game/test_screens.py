"""The menu and its pages."""

import pytest
from helpers import SMALL, in_lessons, menu, part, run, sees, shows
from pixels import Grid, states_of

from retro_maze import bgi
from retro_maze.bgi.machine import machine
from retro_maze.game.lessons import comparing
from retro_maze.maze import generate, rivals, solve

BUILDING, STATES, SEARCHING = "How a maze is built", "The four states", "How the path is found"


@pytest.fixture(autouse=True)
def known_lesson(monkeypatch):
    monkeypatch.setattr("retro_maze.game.lessons.controls.random_number", lambda: 12)


def step_through(count, *texts):
    """Press Space that often, and expect each text at some step."""
    unseen = set(texts)

    def look():
        unseen.difference_update([text for text in unseen if shows(text, sizes=[2])])

    def all_were_seen():
        assert not unseen

    return [look, "Space"] * count + [all_were_seen]


def test_the_building_lesson_step_by_step():
    steps = step_through(56, "Pick any cell", "open the way", "Dead end: jump!", "is finished")
    run(
        "",
        "Enter",
        in_lessons(BUILDING),
        sees("Maze array", "Mark array", "1/48"),
        *steps,
        "n",
        sees(" 1/48"),
        "Esc Esc Esc",
    )


def test_the_building_lesson_runs_by_itself_at_the_chosen_speed():
    run(
        "",
        "Enter",
        in_lessons(BUILDING),
        "Up Up Enter wait:5000",
        sees("is finished"),
        "n Down Down Down Down wait:2400",
        sees(" 2/48"),
        "Esc Esc Esc",
    )


def test_the_searching_lesson():
    steps = step_through(30, "Forward", "Dead end!", "Backtrack", "The exit!", "as it is stored")
    run("", "Enter", in_lessons(SEARCHING), *steps, "Esc Esc Esc")


def test_states_help_and_empty_scores():
    run(
        "",
        "Enter",
        in_lessons(STATES),
        sees("exactly one path"),
        "Esc Esc F1",
        sees("Take what is chosen"),
        "Esc",
        menu("Best results"),
        sees("No maze has"),
        "Esc Esc",
    )


def test_size_presets():
    run("", "Enter Right Right", sees("60x52"), "Right Enter", sees("8x6", "Steps"), "Esc Esc")


def test_the_language_comes_from_the_locale_the_key_or_the_flag(monkeypatch):
    monkeypatch.setenv("LANGUAGE", "zh_CN")
    terms = sees("当前格子", "可延伸格子", "不可延伸格子", "迷宫数组", "标记数组")
    run("", "Enter", menu("迷宫课堂"), "Enter", terms, "l", sees("Current cell"), "Esc Esc Esc")
    run(f"{SMALL} --lang zh", sees("入口", "出口"), "Esc Esc")
    run(SMALL, sees("Steps"), "Esc Esc")


@pytest.mark.parametrize("lesson", [BUILDING, SEARCHING])
def test_a_lesson_steps_back(lesson):
    shots = []

    def look():
        shots.append(bgi.snapshot())

    run(
        "",
        "Enter",
        in_lessons(lesson),
        look,
        "Right Right",
        look,
        "Right Left",
        look,
        "Home",
        look,
        "Esc Esc Esc",
    )
    assert shots[0] == shots[3] != shots[1] == shots[2]


def test_a_teacher_types_the_example():
    maze, grid = generate(12, 9, 77), Grid(16, 66, 24, 12, 9)

    def check():
        assert grid.states() == states_of(maze, maze.all_cells())

    too_large = "t 4 0 x 4 0 Enter Enter", sees("to 16x12")
    typed = "1 2 x 9 Enter 7 7 Enter End", sees("12x9 #77"), check
    run("", "Enter", in_lessons(BUILDING), *too_large, *typed, "Esc Esc Esc")


def test_four_ways_stand_side_by_side_with_their_figures():
    def check():
        for column, way in enumerate(comparing.WAYS):
            maze = rivals.maze_of(12, 16, way(12, 16, 12 + column))
            left = 10 + 158 * column
            assert Grid(left, 58, 12, 12, 16).states() == states_of(maze, maze.all_cells())
            dead_ends = sum(len(maze.ways_from(cell)) == 1 for cell in maze.all_cells())
            assert shows(f"{dead_ends / 192:.0%} ", part(left, 280, left + 80, 298))
            assert shows(f"{len(solve(maze, *maze.corners)) - 1} ", part(left, 334, left + 80, 352))

    run("", "Enter", in_lessons("Four ways"), check, "Esc Esc Esc")


def test_right_steps_through_the_four_states_as_in_the_other_lessons():
    shots = []

    def look():
        assert shows("exactly one path")
        shots.append(bgi.snapshot())

    run("", "Enter", in_lessons(STATES), look, "Right", look, "Left", look, "Esc Esc Esc")
    assert shots[0] == shots[2] != shots[1]


def test_the_game_asks_for_whole_frames():
    asked = []
    run("", lambda: asked.append(machine.host.shows_whole_frames), "Esc")
    assert asked == [True]
