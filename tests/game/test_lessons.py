"""The lessons, read from their pixels."""

import pytest
from helpers import in_lessons, menu, part, run, sees, shows
from pixels import Grid, states_of

from retro_maze import bgi
from retro_maze.game.lessons import comparing
from retro_maze.maze import Builder, generate, rivals, solve

BUILDING, SEARCHING = "How a maze is built", "How the path is found"
LEAVE = "Esc Esc Esc"
GRID = Grid(32, 90, 32, 8, 6)
MARKS = GRID._replace(left=350)
CASES = {(-1, 0): 1, (0, -1): 2, (1, 0): 3, (0, 1): 4}


@pytest.fixture(autouse=True)
def known_example(monkeypatch):
    monkeypatch.setattr("retro_maze.game.lessons.controls.random_number", lambda: 12)


def lit_step():
    return [step for step in (1, 2, 3) if bgi.getpixel(209 * step - 199, 30) == bgi.YELLOW]


def lit_case():
    return [case for case in (1, 2, 3, 4) if bgi.getpixel(206, 290 + 17 * case) == bgi.YELLOW]


def colored(color):
    pixels = bgi.snapshot().pixels
    corners = {cell: MARKS.corner(cell) for cell in MARKS.cells()}
    return {cell for cell, (x, y) in corners.items() if pixels[(y + 6) * 640 + x + 6] == color}


def test_the_building_lesson_follows_the_builder_step_for_step():
    builder, cases, questions = Builder(8, 6, 12), set(), []

    def follow():
        assert (lit_step(), colored(bgi.LIGHTMAGENTA)) == ([1], set(GRID.cells()))
        yield from ("Space", "Space")
        before, marked, extendable = None, set(), set()
        for rule, (x, y) in builder.steps():
            if before:
                around = {(before[0] + dx, before[1] + dy) for dx, dy in CASES}
                candidates = around & set(GRID.cells()) - marked or extendable
                assert (lit_step(), lit_case(), colored(bgi.LIGHTMAGENTA)) == ([3], [], candidates)
                yield "Space"
                case = [CASES[x - before[0], y - before[1]]] if rule == "extend" else []
                assert (lit_step(), lit_case(), colored(bgi.RED)) == ([3], case, {(x, y)})
                cases.update(case)
                if case and builder.maze.cells[before[1]][before[0]] == 3 and not questions:
                    questions.append(shows("why does it become 3?") and not shows("already"))
                    yield "Space"
                    assert shows("open the other way already")
                yield "Space"
            before, marked, extendable = (x, y), marked | {(x, y)}, set(builder.extendable)
            assert (lit_step(), colored(bgi.YELLOW)) == ([2], {(x, y)})
            assert colored(bgi.GREEN) == extendable - {(x, y)}
            assert {cell: GRID.state(cell) for cell in marked} == states_of(builder.maze, marked)
            yield "Space"

    ending = sees("is finished"), "Space", sees("exactly one path"), "Space", sees("anywhere")
    run("", "Enter", in_lessons(BUILDING), follow(), *ending, LEAVE)
    assert (cases, questions) == ({1, 2, 3, 4}, [True])


def test_the_film_runs_at_the_chosen_speed_and_waits_at_the_question():
    slow = "Down Down Enter wait:2400", sees("The pick fell")
    fast = "Up Up Up Up wait:9000", sees("why does it become 3?"), "Enter wait:15000"
    run("", "Enter", in_lessons(BUILDING), *slow, *fast, sees("anywhere"), LEAVE)


def test_rows_and_columns_are_numbered():
    def check():
        for x in range(8):
            assert shows(str(x), part(32 + 32 * x, 76, 63 + 32 * x, 88), sizes=[1])
        for y in range(6):
            assert shows(str(y), part(10, 90 + 32 * y, 30, 121 + 32 * y), sizes=[1])

    run("", "Enter", in_lessons(BUILDING), check, "Esc", menu(SEARCHING), check, LEAVE)


def test_in_chinese_digits_are_as_tall_as_the_letters():
    terms = sees("４８个格子", "第３步的四种情况")
    run("--lang zh", "Enter", menu("迷宫课堂"), "Enter Enter", terms, LEAVE)


def test_f1_lists_a_lessons_own_keys():
    states = "Enter F1", sees("Next state"), "x Enter"
    run("", "Enter", menu("Lessons"), *states, "F1", sees("Type in an example"), "x", LEAVE)


def test_the_states_come_first_with_maze_number_1():
    maze, grid = generate(6, 4, 1), Grid(378, 300, 34, 6, 4)

    def lights(state):
        def check():
            states = states_of(maze, maze.all_cells())
            assert grid.states() == states
            assert grid.holding(bgi.RED) == {cell for cell in states if states[cell] == state}

        return check

    steps = lights(0), "Right", lights(1), "Left Left", lights(3)
    run("", "Enter", menu("Lessons"), "Enter", *steps, "Enter", sees("Pick any cell"), LEAVE)


def test_the_searching_lesson_shows_its_moves_and_then_the_path():
    maze, unseen = generate(8, 6, 12), {"Forward", "Dead end!", "Backtrack", "The exit!"}

    def look():
        unseen.difference_update([text for text in unseen if shows(text, sizes=[2])])

    def check():
        assert GRID.states() == states_of(maze, maze.all_cells())
        assert GRID.holding(bgi.GREEN) == set(solve(maze, *maze.corners))

    run("", "Enter", in_lessons(SEARCHING), *[look, "Space"] * 30, check, LEAVE)
    assert not unseen


@pytest.mark.parametrize("lesson", [BUILDING, SEARCHING])
def test_a_lesson_steps_back(lesson):
    shots = []

    def look():
        shots.append(bgi.snapshot())

    steps = look, "Right Right", look, "Right Left", look, "Home", look
    run("", "Enter", in_lessons(lesson), *steps, LEAVE)
    assert shots[0] == shots[3] != shots[1] == shots[2]


def test_a_teacher_types_the_example():
    maze, grid = generate(12, 9, 77), Grid(34, 91, 21, 12, 9)

    def check():
        assert grid.states() == states_of(maze, maze.all_cells())

    too_large = "t 4 0 x 4 0 Enter Enter", sees("to 16x12")
    typed = "1 2 x 9 Enter 7 7 Enter End", sees("12x9 #77"), check
    run("", "Enter", in_lessons(BUILDING), *too_large, *typed, LEAVE)


def test_four_ways_stand_side_by_side_with_their_figures():
    def check():
        for column, way in enumerate(comparing.WAYS):
            maze = rivals.maze_of(12, 16, way(12, 16, 12 + column))
            left = 10 + 158 * column
            assert Grid(left, 58, 12, 12, 16).states() == states_of(maze, maze.all_cells())
            dead_ends = sum(len(maze.ways_from(cell)) == 1 for cell in maze.all_cells())
            assert shows(f"{dead_ends / 192:.0%} ", part(left, 280, left + 80, 298))
            assert shows(f"{len(solve(maze, *maze.corners)) - 1} ", part(left, 334, left + 80, 352))

    run("", "Enter", in_lessons("Four ways"), check, LEAVE)
