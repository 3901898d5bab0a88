import os
from pathlib import Path

from helpers import SMALL, keys_along, part, run, sees, shows, steps_are
from pixels import board_grid

from retro_maze import bgi
from retro_maze.bgi.machine import machine
from retro_maze.maze import generate, solve

LEAVE = "Esc Esc"


def on(text, top=0, bottom=479, action="click"):
    """Point at a text, wherever it stands."""

    def words():
        y = next(y for y in range(top, bottom, 4) if shows(text, part(0, top, 639, y + 3)))
        x = next(x for x in range(632, -1, -8) if shows(text, part(x, y - 22, 639, y + 3)))
        yield "{}:{},{}".format(action, x + 12, y - 3)  # noqa: UP032
        yield "wait:100"

    return words()


def click_cell(x, y):
    return "click:{},{} wait:200".format(*board_grid(6, 4, 48).middle((x, y)))


def test_a_click_in_line_walks_there_and_is_undone_as_one_move():
    not_in_line, beyond_a_wall = click_cell(1, 1), click_cell(5, 0)
    undone = click_cell(0, 3), steps_are(3), "Backspace", steps_are(0)
    run(SMALL, not_in_line, steps_are(0), *undone, beyond_a_wall, steps_are(1), LEAVE)


def test_the_menu_follows_the_pointer_and_takes_clicks():
    def is_pointed_at():
        x, y = machine.mouse.x, machine.mouse.y
        assert (
            bgi.getpixel(126, y) == bgi.GREEN and machine.picture().pixels[(y + 3) * 640 + x] == 0
        )
        assert machine.picture() != machine.still()

    run(
        "",
        *("click:9,200", on("Best results", action="move"), is_pointed_at),
        *(on("►", 60, 440), sees("40x34"), on("Lessons"), on("The four states")),
        *(sees("Its maze"), ["press:right", "release:right", "wait:100"] * 4),
        *(on("New maze"), sees("Steps", "40x34"), LEAVE),
    )


def test_forms_questions_and_the_line_of_keys_take_clicks():
    run(
        SMALL,
        *(
            "Down",
            on("All keys", 456),
            on("Back to the entrance"),
            on("Yes", 200, 400),
            steps_are(0),
        ),
        *("n", on("Number"), "4 2", on("OK"), sees("Steps", " 42")),
        *("F2", on("with the solution"), on("SVG"), on("Yes", 200, 400), LEAVE),
    )
    assert os.listdir() == ["maze-6x4-42-solved.svg"]


def test_the_map_and_the_corridor_take_clicks():
    run(
        "adventure", "click:200,68", sees("The Gate"), "click:80,68", sees("Level 1"), "Esc Esc Esc"
    )
    run(SMALL, "v click:248,200", steps_are(1), "click:248,440 click:248,200", steps_are(2), LEAVE)


def at(action, cell):
    return "{}:{},{}".format(action, *board_grid(6, 4, 48).middle(cell))


def test_a_drag_leads_round_corners_to_the_exit():
    path = solve(generate(6, 4, 1), (0, 0), (5, 3))
    moves = [f"{at('move', cell)} wait:200" for cell in [*path[3::3], path[-1]]]
    run(SMALL, at("move", (0, 0)), "press:left wait:50", *moves, sees("Win!"), LEAVE)


def test_a_drag_does_not_find_the_way_and_ends_with_the_button():
    far, near = f"{at('move', (5, 3))} wait:200", f"{at('move', (0, 1))} wait:200"
    dragged = at("move", (0, 0)), "press:left wait:50", far, steps_are(0)
    run(SMALL, *dragged, "release:left wait:50", near, steps_are(0), LEAVE)


def test_a_click_goes_back_to_any_cell_already_walked():
    path = solve(generate(6, 4, 1), (0, 0), (5, 3))[:8]
    run(
        SMALL,
        keys_along(path),
        click_cell(0, 0),
        steps_are(14),
        click_cell(*path[-1]),
        steps_are(21),
        LEAVE,
    )


def test_a_click_does_not_find_the_way_to_a_cell_never_walked():
    run(SMALL, click_cell(2, 3), steps_are(0), LEAVE)


def test_a_click_takes_no_short_cut_over_cells_never_walked():
    Path("m").write_text("3331\n2220")
    back = "click:{},{} wait:200".format(*board_grid(4, 2, 48).middle((0, 0)))
    run("play m", "Down Right Right Up", back, steps_are(8), LEAVE)


def test_a_button_stays_under_the_pointer():
    twice = on("Corridor"), sees("Above"), "press:left release:left wait:100", sees("Corridor")
    run(SMALL, "Down", *twice, steps_are(1), LEAVE)


def test_a_right_click_never_ends_the_program():
    run("", ["press:right", "release:right", "wait:100"] * 5, sees("Best results"), "Esc")
