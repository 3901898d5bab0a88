import hashlib
import random
from datetime import date, timedelta

import pytest
from helpers import level_route

from retro_maze.maze import MazeError, Quest, generate, make_level, rivals
from retro_maze.maze.daily import daily_recipe, run_of_days
from retro_maze.maze.levels import PLANS, fewest_steps
from retro_maze.maze.solver import spread


def reachable(level, colors):
    """Every cell that can be come to with the keys of these colours, picked up on the way."""
    reached, grew = {level.entrance}, True
    while grew:
        held = {color for color in colors if level.keys[color] in reached}
        shut = {cell for color, cell in level.doors.items() if color not in held}
        ways = {way for cell in reached - {level.exit} for way in level.maze.ways_from(cell)}
        grew = ways - shut - reached
        reached |= grew
    return reached


def follow(quest, route):
    for x, y in route[1:]:
        assert quest.step((x - quest.position[0], y - quest.position[1]))
    return quest


@pytest.mark.parametrize("depth", range(1, 21))
def test_every_key_is_needed_and_all_treasure_can_be_had(depth):
    plan = PLANS[depth - 1]
    for number in random.Random(depth).sample(range(65536), max(2000 // (plan[0] * plan[1]), 3)):
        level = make_level(number, depth)
        things = [*level.treasures, *level.keys.values()]
        assert (len(level.treasures), len(level.doors)) == (plan.treasures, plan.doors)
        places = [*things, *level.doors.values(), level.entrance, level.exit]
        assert len(set(places)) == len(places)
        assert all(len(level.maze.ways_from(cell)) == 1 for cell in things)
        assert reachable(level, level.keys) >= {*things, level.exit}
        for color in level.keys:
            assert level.exit not in reachable(level, level.keys.keys() - {color})
        quest = follow(Quest(level), level_route(level))
        assert (quest.steps, quest.stars) == (fewest_steps(level), 3)


def test_a_level_is_the_same_for_ever():
    levels = [make_level(number, depth) for number in (1, 65535) for depth in range(1, 21)]
    text = repr([(level.maze.cells, *level[3:]) for level in levels])
    assert hashlib.sha256(text.encode()).hexdigest()[:16] == "e3d0313c6b47a6f8"
    assert sum(bool(level.doors) for level in levels) >= 20


@pytest.mark.parametrize("case", [(1, 0), (1, 21), (65536, 1)])
def test_there_is_no_other_level(case):
    with pytest.raises(MazeError):
        make_level(*case)


def test_stars():
    level = make_level(1, 4)
    route = level_route(level)
    assert follow(Quest(level), route[:-1]).stars == 0
    assert follow(Quest(level), level_route(level, with_treasure=False)).stars == 1
    assert follow(Quest(level), route[:2] * 20 + route).stars == 2


def test_undo_puts_things_back_and_the_log_gives_the_same_quest():
    level = make_level(1, 4)
    route, key = level_route(level), level.keys["red"]
    quest = follow(Quest(level), route[: route.index(key) + 1])
    assert (quest.goal, quest.can_enter(level.doors["red"])) == (level.exit, True)
    assert Quest(level, quest.log).has_reached(key)
    quest.undo()
    assert (quest.goal, quest.can_enter(level.doors["red"])) == (key, False)
    assert not Quest(level, quest.log).has_reached(key)


def test_the_date_decides_the_maze():
    days = [date(2026, 12, 25) + timedelta(n) for n in range(3000)]
    assert daily_recipe(days[0]).number == 21761
    assert len({daily_recipe(day).number for day in days}) == 3000
    won = {*days[:3], *days[4:6]}
    assert [run_of_days(won, day) for day in days[:8]] == [1, 2, 3, 3, 1, 2, 2, 0]


def test_the_rivals_build_trees_of_their_own_kinds():
    ways = rivals.depth_first, rivals.authors_way, rivals.wilson, rivals.prim
    mazes = [rivals.maze_of(40, 30, way(40, 30, 5)) for way in ways]
    for way, maze in zip(ways, mazes, strict=True):
        assert len(way(40, 30, 5)) + 1 == len(spread(maze, (0, 0))) == 1200
    assert mazes[1] == generate(40, 30, 5)
    shares = [rivals.dead_end_share(maze) for maze in mazes]
    assert shares == sorted(shares)
    assert shares[2] == pytest.approx(0.29, abs=0.03)  # known for trees picked evenly from all
