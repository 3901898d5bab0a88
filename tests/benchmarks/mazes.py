"""Building and solving, beside mazelib."""

import time

import mazelib
from benchmarks.measure import Row, time_pair
from mazelib.generate.HuntAndKill import HuntAndKill
from mazelib.solve.ShortestPath import ShortestPath

from retro_maze.maze import generate, make_chase, solve


def their_maze(width, height):
    maze = mazelib.Maze(1)
    maze.generator = HuntAndKill(height, width)
    maze.generate()
    return maze


def their_copy(maze):
    """The very same maze, on mazelib's grid of walls and cells."""
    copy = their_maze(maze.width, maze.height)
    copy.grid[:] = 1
    for y in range(maze.height):
        for x in range(maze.width):
            copy.grid[2 * y + 1, 2 * x + 1] = 0
            for next_x, next_y in maze.ways_from((x, y)):
                copy.grid[y + next_y + 1, x + next_x + 1] = 0
    copy.start, copy.end = (1, 1), (2 * maze.height - 1, 2 * maze.width - 1)
    copy.solver = ShortestPath()
    return copy


def rows():
    times = time_pair(lambda: generate(200, 200, 1), lambda: their_maze(200, 200))
    yield Row("build 200×200", "mazelib's `HuntAndKill`", *times, faster=4)

    large, small = time_pair(lambda: generate(500, 500, 1), lambda: generate(150, 150, 1), 3)
    yield Row("build 500×500, a cell", "our 150×150", large / 500**2, small / 150**2, at_most=3)

    mazes = [generate(40, 30, number) for number in range(1, 6)]
    copies = [their_copy(maze) for maze in mazes]
    ours, theirs = time_pair(
        lambda: [solve(maze, *maze.corners) for maze in mazes],
        lambda: [copy.solve() for copy in copies],
        3,
    )
    yield Row("solve 40×30", "mazelib's `ShortestPath`", ours / 5, theirs / 5, faster=30)

    worst = max(seconds_for_chase(number, depth) for number in range(50) for depth in range(1, 21))
    yield Row("make a puzzle, worst of 1,000", "the limit", worst, 1, at_most=1)


def seconds_for_chase(number, depth):
    start = time.perf_counter()
    make_chase(number, depth)
    return time.perf_counter() - start
