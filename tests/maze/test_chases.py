"""The Minotaur's puzzles, against a search of our own that follows the rules forward."""

import hashlib

import pytest
from helpers import move_to

from retro_maze.maze import Maze, MazeError, generate, make_chase, solve
from retro_maze.maze.chases import Chase
from retro_maze.maze.hunt import Hunt

DEPTHS = range(1, 21)


def his_turn(maze, minotaur, player):
    for _ in range(2):
        (x, y), ways = minotaur, maze.ways_from(minotaur)
        sideways = x + (player[0] > x) - (player[0] < x), y
        upright = x, y + (player[1] > y) - (player[1] < y)
        minotaur = next((cell for cell in (sideways, upright) if cell in ways), minotaur)
    return minotaur


def fewest_moves(chase, start=None, may_wait=True):
    positions, seen, moves = {start or (chase.entrance, chase.minotaur)}, set(), 0
    while positions:
        seen, moves, following = seen | positions, moves + 1, set()
        for player, minotaur in positions:
            for cell in chase.maze.ways_from(player) + ([player] if may_wait else []):
                if cell == chase.exit:
                    return moves
                if (his := his_turn(chase.maze, minotaur, cell)) != cell:
                    following.add((cell, his))
        positions = following - seen
    return None


@pytest.mark.parametrize("number", [0, 1, 777, 65535])
def test_each_is_winnable_in_its_fewest_moves_and_not_by_walking_out(number):
    for depth in DEPTHS:
        chase = make_chase(number, depth)
        straight = len(solve(chase.maze, chase.entrance, chase.exit)) - 1
        assert straight < chase.fewest_moves == fewest_moves(chase)
        assert depth < 5 or chase.fewest_moves >= max(2 * straight, 1.75 * depth)


@pytest.mark.parametrize("number", range(6))
def test_the_third_teaches_waiting_and_those_before_need_none(number):
    on_foot = [fewest_moves(make_chase(number, depth), may_wait=False) for depth in (1, 2, 3)]
    assert on_foot == [make_chase(number, 1).fewest_moves, make_chase(number, 2).fewest_moves, None]


def test_a_number_means_the_same_puzzles_for_ever():
    puzzles = [make_chase(number, depth) for number in (1, 40000) for depth in DEPTHS]
    facts = [(p.maze.cells, p.entrance, p.exit, p.minotaur, p.fewest_moves) for p in puzzles]
    assert hashlib.sha256(repr(facts).encode()).hexdigest()[:16] == "42f0187ea73e1adf"


def test_a_changed_puzzle_does_not_spoil_the_next_call():
    make_chase(1, 1).maze.cells[:] = generate(9, 9, 1).cells
    assert make_chase(1, 1).maze.width == 3


@pytest.mark.parametrize("number, depth", [(1, 0), (1, 21), (-1, 1), (65536, 1)])
def test_what_is_out_of_range_is_refused(number, depth):
    with pytest.raises(MazeError):
        make_chase(number, depth)


@pytest.mark.parametrize("depth", [1, 3, 9, 20])
def test_hints_win_in_the_fewest_moves_and_he_keeps_his_rules(depth):
    hunt = Hunt(chase := make_chase(5, depth))
    while not hunt.is_won:
        before = hunt.minotaur
        move_to(hunt, hunt.best_move())
        assert hunt.is_won or hunt.minotaur == his_turn(chase.maze, before, hunt.position)
    assert hunt.steps == Hunt(chase, hunt.log).steps == chase.fewest_moves


def test_a_lost_position_says_how_far_to_go_back():
    lost = 0
    for depth in range(5, 13):
        hunt = Hunt(chase := make_chase(2, depth))
        for cell in solve(chase.maze, chase.entrance, chase.exit)[1:]:
            move_to(hunt, cell)
        assert hunt.is_caught and hunt.best_move() is None
        lost += (count := hunt.moves_since_lost())
        for _ in range(count):
            assert hunt.is_caught or not fewest_moves(chase, (hunt.position, hunt.minotaur))
            hunt.undo()
        assert fewest_moves(chase, (hunt.position, hunt.minotaur))
    assert lost > 8


def test_the_exit_is_safe_even_with_him_on_it():
    hunt = Hunt(Chase(0, 1, Maze([[3, 1], [2, 0]]), (0, 0), (1, 0), (1, 0), 1))
    assert hunt.step((1, 0)) and hunt.is_won and not hunt.is_caught
