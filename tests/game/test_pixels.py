"""What the screen shows is what the arrays hold."""

import pytest
from helpers import SMALL, keys_along, part, run, sees
from pixels import board_grid, states_of

from retro_maze import bgi
from retro_maze.maze import generate, solve

LEAVE = "Esc Esc"


@pytest.mark.parametrize(
    ("width", "height", "size"), [(2, 2, 48), (6, 4, 48), (15, 13, 32), (30, 26, 16), (60, 52, 8)]
)
def test_walls_ends_trail_and_player(width, height, size):
    maze, grid = generate(width, height, 5), board_grid(width, height, size)
    path = solve(maze, *maze.corners)
    walked = path[: len(path) // 2 + 1]

    def check():
        assert grid.states() == states_of(maze, maze.all_cells())
        assert grid.holding(bgi.YELLOW) == {walked[-1]}
        assert grid.holding(bgi.LIGHTGREEN) == {path[0]}
        assert grid.holding(bgi.RED) == {path[-1]} == grid.holding(bgi.WHITE)
        assert grid.holding(bgi.GREEN) == set(walked)

    run(f"play --size {width}x{height} --number 5", keys_along(walked), check, LEAVE)


def test_walls_are_thick_in_large_cells():
    def check():
        left, top = board_grid(6, 4, 48).corner((0, 1))
        assert [bgi.getpixel(left + x, top + 20) for x in range(4)] == [bgi.WHITE] * 4

    run(SMALL, check, LEAVE)


def test_a_scrolling_maze_and_its_overview():
    maze = generate(90, 70, 2)
    path, spots = solve(maze, *maze.corners), []

    def at(step):
        def check():
            grid = board_grid(30, 26, 16).around(path[step])
            assert grid.states() == states_of(maze, grid.cells())
            overview = part(499, 254, 632, 361)
            assert {bgi.BLUE, bgi.WHITE, bgi.LIGHTRED} <= set(overview)
            spots.append(divmod(overview.index(bgi.YELLOW), 640))

        return check

    keys, last = keys_along(path), len(path) - 8
    keys_in_sight = sees("Undo", "Hint", "Corridor")
    script = at(0), keys[:150], at(150), keys[150:last], at(last), keys_in_sight
    run("play --size 90x70 --number 2", "wait:2000", *script, LEAVE)
    (top, left), _, (bottom, right) = spots
    scale = 129 / 90
    assert (right - left, bottom - top) == pytest.approx([n * scale for n in path[last]], abs=1.5)


def test_the_lantern_shows_what_was_seen_until_the_win_lifts_it():
    maze, grid = generate(15, 13, 5), board_grid(15, 13, 32)
    path = solve(maze, *maze.corners)
    seen = set()
    for start in path[:9]:
        for dx, dy in (0, 1), (1, 0), (0, -1), (-1, 0):
            cell = start
            while seen.add(cell) or (cell[0] + dx, cell[1] + dy) in maze.ways_from(cell):
                cell = cell[0] + dx, cell[1] + dy

    def is_dark():
        assert grid.holding(bgi.DARKGRAY) == set(maze.all_cells()) - seen - {path[-1]}
        assert {cell: grid.state(cell) for cell in seen} == states_of(maze, seen)
        beside = {(x - dx, y - dy) for x, y in seen for dx, dy in ((0, 0), (0, 1), (1, 0))}
        assert {grid.state(cell) for cell in set(maze.all_cells()) - beside} == {3}

    def is_all_in_sight():
        assert grid.states() == states_of(maze, maze.all_cells())
        assert not grid.holding(bgi.DARKGRAY) and grid.holding(bgi.GREEN) >= set(path[:-1])

    keys = keys_along(path)
    script = "t", keys[:8], is_dark, keys[8:], sees("Win!"), is_all_in_sight
    run("play --size 15x13 --number 5", *script, LEAVE)
