import os

from helpers import SMALL, part, run, sees, shows, steps_are
from pixels import board_grid

from retro_maze import bgi
from retro_maze.bgi.machine import machine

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
        assert machine.picture() != bgi.snapshot()

    run(
        "",
        *("click:9,200", on("Best results", action="move"), is_pointed_at),
        *(on("►", 60, 440), sees("40x34"), on("The four states"), sees("exactly one path")),
        *("press:right release:right", on("New maze"), sees("Steps", "40x34"), LEAVE),
    )


def test_forms_questions_and_the_line_of_keys_take_clicks():
    run(
        SMALL,
        *("Down", on("Restart", 456), on("Yes", 200, 400), steps_are(0)),
        *("n", on("Number"), "4 2", on("OK"), sees("Steps", " 42")),
        *("F2", on("with the solution"), on("SVG"), LEAVE),
    )
    assert os.listdir() == ["maze-6x4-42-solved.svg"]


def test_the_map_and_the_corridor_take_clicks():
    run(
        "adventure", "click:200,68", sees("The Gate"), "click:80,68", sees("Level 1"), "Esc Esc Esc"
    )
    run(SMALL, "v click:248,200", steps_are(1), "click:248,440 click:248,200", steps_are(2), LEAVE)
