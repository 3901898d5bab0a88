"""The adventure's levels. A number and a depth give the same level for ever, so neither the plans
nor the order of the picks may change.

Why every level can be finished with all its treasure: a door stands on the one path, and its key
lies in a dead end whose branch leaves that path before the door. So whoever has come as far as a
door has passed its key's branch. Treasure lies in dead ends, and the exit is a dead end too, so
none is behind it. And as there is no other path, no door can be got round: every key is needed.
"""

from typing import NamedTuple

from retro_maze.rand import Rand

from .array import Cell, Maze, MazeError, check_number
from .builder import generate
from .solver import solve, spread

COLORS = "red", "blue", "green", "purple"
LEVELS_APART = 3271  # in the seeds of one adventure


class Plan(NamedTuple):
    width: int
    height: int
    treasures: int = 0
    doors: int = 0
    is_dark: bool = False
    is_corridor: bool = False


PLANS = (
    Plan(5, 4),
    Plan(7, 5, treasures=2),
    Plan(9, 7, treasures=4),
    Plan(8, 6, treasures=2, doors=1),
    Plan(11, 9, treasures=3, doors=1),
    Plan(12, 10, treasures=4, doors=2),
    Plan(15, 12, treasures=5, doors=3),
    Plan(10, 8, treasures=3, is_dark=True),
    Plan(12, 10, treasures=3, doors=1, is_dark=True),
    Plan(16, 13, treasures=5, doors=2, is_dark=True),
    Plan(28, 17, treasures=4, doors=1),
    Plan(30, 22, treasures=5, doors=3),
    Plan(24, 20, treasures=5, doors=2, is_dark=True),
    Plan(5, 5, treasures=1, is_dark=True, is_corridor=True),
    Plan(7, 6, treasures=2, doors=1, is_dark=True, is_corridor=True),
    Plan(9, 8, treasures=3, doors=2, is_dark=True, is_corridor=True),
    Plan(20, 17, treasures=7, doors=4),
    Plan(11, 10, treasures=4, doors=3, is_dark=True, is_corridor=True),
    Plan(30, 24, treasures=7, doors=4, is_dark=True),
    Plan(14, 12, treasures=6, doors=4, is_dark=True, is_corridor=True),
)
LAST_DEPTH = len(PLANS)


class Level(NamedTuple):
    number: int
    depth: int
    maze: Maze
    entrance: Cell
    exit: Cell
    treasures: list[Cell]
    keys: dict[str, Cell]
    doors: dict[str, Cell]  # in the order that the path meets them


def make_level(number: int, depth: int) -> Level:
    """`depth` counts from 1."""
    check_number(number)
    if not 1 <= depth <= LAST_DEPTH:
        raise MazeError(f"depth {depth}: the levels run from 1 to {LAST_DEPTH}")
    plan, dice = PLANS[depth - 1], Rand(number + LEVELS_APART * depth)
    while True:  # now and then a maze has too few side branches for its plan
        maze = generate(plan.width, plan.height, dice.rand())
        if level := _furnish(Level(number, depth, maze, (0, 0), (0, 0), [], {}, {}), plan, dice):
            return level


def _furnish(level: Level, plan: Plan, dice: Rand) -> Level | None:
    maze = level.maze
    came_from = spread(maze, level.entrance)
    exit = next(reversed(came_from))  # the farthest cell
    path = solve(maze, level.entrance, exit)
    # For every cell, the step of the path at which its branch leaves.
    fork_of = {cell: step for step, cell in enumerate(path)}
    for cell, before in came_from.items():
        fork_of.setdefault(cell, fork_of[before])
    on_path = set(path)
    dead_ends = [c for c in maze.all_cells() if len(maze.ways_from(c)) == 1 and c not in on_path]

    last_door = 0
    for count, color in enumerate(COLORS[: plan.doors], 1):
        door = len(path) * count // (plan.doors + 1) + dice.random(3)
        hiding_places = [cell for cell in dead_ends if last_door <= fork_of[cell] < door]
        if not hiding_places or door >= len(path) - 1:
            return None
        level.keys[color] = hiding_places[dice.random(len(hiding_places))]
        level.doors[color], last_door = path[door], door
        dead_ends.remove(level.keys[color])
    if len(dead_ends) < plan.treasures:
        return None
    for _ in range(plan.treasures):
        level.treasures.append(dead_ends.pop(dice.random(len(dead_ends))))
    return level._replace(exit=exit)


def fewest_steps(level: Level) -> int:
    """With all the treasure. The one path is walked once, and each way off it there and back."""
    path = solve(level.maze, level.entrance, level.exit)
    came_from, walked = spread(level.maze, level.entrance), set(path)
    for cell in [*level.treasures, *level.keys.values()]:
        while cell not in walked:
            walked.add(cell)
            cell = came_from[cell]
    return len(path) - 1 + 2 * (len(walked) - len(path))
