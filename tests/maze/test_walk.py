import random

import pytest

from retro_maze.maze import DOWN, LEFT, RIGHT, UP, Maze, MazeError, Puzzle, Walk, generate, solve

OPEN_FIELD = Maze([[3, 3, 3, 1]] * 3 + [[2, 2, 2, 0]])


def small_walk(log=""):
    return Walk(Puzzle(generate(6, 4, 1), (0, 0), (5, 3)), log)


def test_a_wall_stops_a_step():
    walk = small_walk()
    assert not walk.step(UP)
    assert (walk.position, walk.steps, walk.log) == ((0, 0), 0, "")


def test_the_trail_is_the_direct_way_back():
    dice, walk = random.Random(3), small_walk()
    for _ in range(400):
        walk.step(dice.choice([LEFT, UP, RIGHT, DOWN]))
        assert walk.trail == solve(walk.puzzle.maze, (0, 0), walk.position)


def test_a_run_rounds_bends_and_stops_at_a_junction():
    walk = small_walk("R")
    while walk.run_on():
        pass
    assert len(walk.puzzle.maze.ways_from(walk.position)) == 3
    assert walk.steps > 2
    assert walk.undo()
    assert (walk.position, walk.steps) == ((0, 0), 0)


def test_a_run_round_a_ring_ends():
    walk = Walk(Puzzle(Maze([[3, 3, 0], [2, 0, 0]]), (0, 0), (2, 0)), "D")
    assert sum(walk.run_on() for _ in range(50)) == 2


def test_undo_restores_a_trail_that_a_loop_cut_short():
    dice, walk = random.Random(4), Walk(Puzzle(OPEN_FIELD, (0, 0), (3, 3)))
    history = []
    for _ in range(200):
        trail = list(walk.trail)
        if walk.step(dice.choice([LEFT, UP, RIGHT, DOWN])):
            history.append(trail)
    while history:
        assert walk.undo()
        assert walk.trail == history.pop()
    assert not walk.undo()


def test_the_log_brings_back_the_walk_and_what_was_seen():
    walk = small_walk("Rdr-D")
    assert (walk.position, walk.steps) == ((0, 1), 1)
    assert (2, 3) in walk.seen
    assert (5, 0) not in walk.seen


@pytest.mark.parametrize("log", ["U", "-", "R?"])
def test_an_impossible_log_is_refused(log):
    with pytest.raises(MazeError):
        small_walk(log)
