import random
from pathlib import Path

import pytest
from helpers import (
    SMALL,
    board,
    corridor_keys,
    first_facing,
    keys_along,
    level_keys,
    level_route,
    part,
    run,
    sees,
    shows,
    steps_are,
    unlock,
)

from retro_maze import bgi
from retro_maze.maze import generate, make_level, solve

LEAVE = "Esc Esc"
MIDDLE_X, HORIZON = 248, 239
STEPS = {"Left": (-1, 0), "Up": (0, -1), "Right": (1, 0), "Down": (0, 1)}


def half_width(cell):
    return round(176 / (1 + 0.55 * cell))


def openings_on_screen(length):
    """For each cell ahead, whether its left and right walls have a dark doorway."""

    def is_dark(cell, side):
        x = MIDDLE_X + side * min(half_width(cell - 0.5), 230)
        beside = {bgi.getpixel(x + dx, HORIZON + dy) for dx in (-1, 0, 1) for dy in (0, 1)}
        return bgi.BLACK in beside and bgi.BLUE not in beside

    return [(is_dark(cell, -1), is_dark(cell, 1)) for cell in range(length)]


def openings_in(maze, cell, step):
    (dx, dy), openings = step, []
    while True:
        (x, y), ways = cell, maze.ways_from(cell)
        openings.append(((x + dy, y - dx) in ways, (x - dy, y + dx) in ways))
        cell = x + dx, y + dy
        if cell not in ways:
            return openings


def test_the_openings_on_screen_are_the_mazes_all_along_a_path():
    maze = generate(30, 26, 7)
    path, script = solve(maze, *maze.corners)[:-1], ["v"]
    facing = first_facing(maze)
    for before, cell in zip(path, path[1:], strict=False):
        script.append(corridor_keys([before, cell], facing))
        (facing,) = keys_along([before, cell])

        def check(expected=openings_in(maze, cell, STEPS[facing])):  # noqa: B008
            assert openings_on_screen(len(expected)) == expected
            wall = half_width(len(expected) - 1)
            assert bgi.LIGHTBLUE in {bgi.getpixel(MIDDLE_X + wall - 3, HORIZON + y) for y in (0, 1)}

        script.append(check)
    run("play --size 30x26 --number 7", *script, LEAVE)


@pytest.mark.parametrize("seed", range(4))
def test_it_is_nine_cells_deep_and_shows_the_exit(seed):
    dice = random.Random(seed)
    lefts, rights = ([dice.randrange(2) for _ in range(9)] for _ in range(2))
    rows = [[*lefts, 0], [2 + down for down in rights] + [0], [0] * 10]
    Path("m").write_text("\n".join("".join(map(str, row)) for row in rows))

    def check():
        assert openings_on_screen(9) == list(zip(lefts, rights, strict=True))
        assert bgi.RED in board()

    run("play m --entrance 0,1 --exit 9,1", "Right Left v Down", check, LEAVE)


def test_turning_the_compass_and_the_way_back():
    def faces(letter):
        def check():
            assert shows(letter, part(230, 36, 266, 59), sizes=[2])

        return check

    turns = faces("S"), "Left", faces("E"), "Down", faces("W"), "Right Up", faces("N"), steps_are(0)
    run(SMALL, "v", *turns, "Down Up", steps_are(1), "v Down", steps_are(2), LEAVE)


def test_the_small_map_grows_with_what_is_seen():
    walls = []

    def count():
        walls.append(part(499, 254, 632, 333).count(bgi.WHITE))

    run(SMALL, "v", count, "Left Up Right Up Left Up", count, LEAVE)
    assert 0 < walls[0] < walls[1]


def test_doors_and_things_are_in_sight(home):
    level = make_level(1, 15)
    route = level_route(level)
    sights = {level.doors["red"]: bgi.BROWN, level.keys["red"]: bgi.LIGHTRED}
    sights |= dict.fromkeys(level.treasures, bgi.CYAN)
    keys, script, done = level_keys(level), ["Enter"], 0
    for cell in sorted(sights, key=route.index):
        upto = len(level_keys(level, route[: route.index(cell) + 1]))

        def is_in_sight(expected, color=sights[cell]):
            return lambda: check((color in part(200, 200, 296, 345)) == expected)

        script += [["x", *keys[done : upto - 1]], is_in_sight(True), "Up", is_in_sight(False)]
        done = upto
    unlock(home, 15)
    run("adventure", *script, keys[done:], sees("Win!"), "Esc Esc Esc")


def check(condition):
    assert condition
