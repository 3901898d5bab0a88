"""The lessons, read from their pixels."""

import pytest
from helpers import in_lessons, lacks, menu, part, run, sees, shows
from pixels import Grid, states_of

from retro_maze import bgi
from retro_maze.game.lessons import comparing
from retro_maze.maze import Builder, generate, rivals, solve
from retro_maze.maze.searches import SEARCHES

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

    run("", "Enter", in_lessons(BUILDING), check, LEAVE)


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


MAZE = generate(8, 6, 12)
DEEP, WIDE = (list(search(MAZE, *MAZE.corners)) for search in SEARCHES.values())
LAST = min(len(DEEP), len(WIDE)) - 1
LEFT, RIGHT = Grid(44, 60, 30, 8, 6), Grid(364, 60, 30, 8, 6)


def search(*script):
    run("", "Enter", in_lessons(SEARCHING), *script, LEAVE)


def click(grid, cell):
    return "click:{},{}".format(*grid.middle(cell))


def lit_code(left):
    return [row for row in range(5) if bgi.getpixel(left + 299, 306 + 13 * row) == bgi.YELLOW]


def test_both_searches_show_their_cells_their_arrays_and_their_lines_of_c():
    def is_at(at):
        def check():
            deep, wide = DEEP[at], WIDE[at]
            assert LEFT.holding(bgi.YELLOW) == {deep.here} and LEFT.holding(bgi.GREEN) == {
                *deep.path
            }
            assert RIGHT.holding(bgi.BROWN) == set(wide.waiting)
            assert lit_code(10) == ([1, 2] if deep.move == "push" else [3, 4])
            assert lit_code(330) == ([0, 1, 2, 3] if wide.added else [0])
            for left, step, cell in (0, deep, deep.here), (320, wide, wide.waiting[0]):
                assert shows(f"Visited {len(step.visited)}", part(left, 24, left + 319, 44))
                assert shows("{},{}".format(*cell), part(left, 264, left + 319, 300))

        return check

    assert {step.move for step in DEEP[1:LAST]} == {"push", "pop"}
    search(
        sees("This lesson is ours"),
        *[step for at in range(1, LAST) for step in ("Space", is_at(at))],
    )


def test_in_the_authors_maze_the_paths_are_one_and_an_opened_wall_parts_them():
    def are_one():
        assert LEFT.holding(bgi.GREEN) | {(7, 5)} == set(solve(MAZE, *MAZE.corners))
        assert RIGHT.holding(bgi.GREEN) == LEFT.holding(bgi.GREEN)

    def part_ways():
        assert len(RIGHT.holding(bgi.GREEN)) < len(LEFT.holding(bgi.GREEN))
        assert LEFT.holding(bgi.GREEN) and shows("so its path is a shortest")

    shut = next(cell for cell in MAZE.all_cells() if not MAZE.cells[cell[1]][cell[0]] & 2)
    x, y = LEFT.middle(shut)
    toggle = f"e click:{x + 13},{y} Esc"
    search("End", are_one, sees("The same path"), "e h Esc", part_ways)
    search(toggle, sees("Stack "), toggle, sees("The same path"), are_one)


def test_the_authors_own_openings_and_the_outer_wall_stay_as_they_are():
    assert MAZE.cells[0][0] & 2
    search("e Enter", ["Right"] * 7, "Enter Esc", sees("The same path"))


def test_the_first_search_to_arrive_gives_the_answer_away():
    first = min(len(DEEP), len(WIDE)) - 1
    search(["Space"] * (first - 1))
    run("play --size 8x6 --number 12", lacks("Helped"), "Esc Esc")
    search(["Space"] * first)
    run("play --size 8x6 --number 12", sees("Helped"), "Esc Esc")


def test_the_next_cell_is_asked_and_the_answer_checked():
    at = next(at for at, step in enumerate(DEEP[1:]) if step.move == "pop")
    asked = ["Space"] * at, sees("Where does the stack go next?")
    search(*asked, click(LEFT, DEEP[at + 1].here), sees("Right!", "its top cell"), "Space")
    search(*asked, click(LEFT, (7, 5)), sees("No, it is {},{}".format(*DEEP[at + 1].here)), "Space")
    search("p", ["Right"] * 8, sees("Where does the queue"), "Enter", sees("Right!", "oldest"), "x")


def test_a_long_array_shows_both_its_ends_and_how_much_is_left_out():
    path = solve(generate(16, 12, 12), (0, 0), (15, 11))

    def check():
        array = part(0, 264, 319, 300)
        assert all(shows(text, array) for text in ("0,0", f"+{len(path) - 11}", "15,11"))

    search("t 1 6 x 1 2 Enter Enter End", check)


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
