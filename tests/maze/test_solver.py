import random
from itertools import combinations, pairwise

import pytest

from retro_maze.maze import Maze, MazeError, NoPathError, farthest_cells, generate, solve
from retro_maze.maze.searches import SEARCHES, breadth_first, depth_first


def test_finds_the_one_path_between_any_two_cells():
    dice, maze = random.Random(2), generate(25, 19, 5)
    for _ in range(60):
        start, goal = ((dice.randrange(25), dice.randrange(19)) for _ in range(2))
        path = solve(maze, start, goal)
        assert (path[0], path[-1], len(set(path))) == (start, goal, len(path))
        assert all(other in maze.ways_from(one) for one, other in pairwise(path))
        for search in SEARCHES.values():
            *_, last = search(maze, start, goal)
            assert (last.move, list(last.path)) == ("found", path) or start == goal


def test_a_long_path_needs_no_recursion():
    assert len(solve(Maze([[2] * 4999 + [0]]), (0, 0), (4999, 0))) == 5000


def test_takes_the_shortest_way_round_a_loop():
    assert solve(Maze([[3, 2, 1], [2, 2, 0]]), (0, 0), (1, 1)) == [(0, 0), (0, 1), (1, 1)]


def test_reports_cells_that_are_parted_or_outside():
    with pytest.raises(NoPathError):
        solve(Maze([[0, 0], [0, 0]]), (0, 0), (1, 1))
    with pytest.raises(MazeError, match="outside"):
        solve(generate(3, 3, 1), (-1, 0), (1, 1))


@pytest.mark.parametrize("number", range(6))
def test_no_two_cells_are_farther_apart(number):
    maze = generate(6, 5, number)
    cells = [(x, y) for x in range(6) for y in range(5)]
    longest = max(len(solve(maze, *pair)) for pair in combinations(cells, 2))
    assert len(solve(maze, *farthest_cells(maze))) == longest


def test_search_backs_out_of_a_dead_end():
    moves = [step[:2] for step in depth_first(Maze([[3, 0], [2, 0]]), (0, 0), (1, 1))]
    assert moves == [
        ("start", (0, 0)),
        ("push", (1, 0)),
        ("pop", (0, 0)),
        ("push", (0, 1)),
        ("found", (1, 1)),
    ]


def test_round_a_loop_the_stack_goes_the_long_way_and_the_queue_the_short():
    ring, ends = Maze([[3, 2, 1], [2, 2, 0]]), ((0, 0), (0, 1))
    assert len([*depth_first(ring, *ends)][-1].path) == 6
    steps = [(step.here, step.waiting) for step in breadth_first(ring, *ends)]
    assert steps[1:] == [
        ((0, 0), ((1, 0), (0, 1))),
        ((1, 0), ((0, 1), (2, 0))),
        ((0, 1), ((2, 0),)),
    ]
