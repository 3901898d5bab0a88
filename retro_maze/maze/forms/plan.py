"""A plan is what every drawn form is turned into: equal rows of WALL, and any other signs."""

from itertools import product

from ..array import OPEN_DOWN, OPEN_RIGHT, Cell, Maze, check_size

WALL, FLOOR = "\0", " "  # No file's own sign can be taken for WALL.
START_MARKS, GOAL_MARKS = "SsAaPp2", "EeGgBbFf3"
MARKS = START_MARKS + GOAL_MARKS
ROLE_MARKS = {"entrance": START_MARKS, "exit": GOAL_MARKS}
RIM_TO_A_GAP = 10  # blocks: an outer wall with more gaps than that is only some blocks of wall
LATTICE_RIM_TO_A_GAP = 5  # as its posts and cells already tell much
Plan = list[str]


def is_lattice(plan: Plan, marks: str = "") -> bool:
    """All of it must fit: an outer wall, posts at even places, and cells at odd ones.

    A mark between two cells would be half a step from both, so it does not fit either.
    """
    if min(len(plan), len(plan[0])) < 5 or not len(plan) % 2 == len(plan[0]) % 2 == 1:
        return False
    has_posts = not any(row[0::2].strip(WALL) for row in plan[0::2])
    between = "".join(row[1 + y % 2 : -1 : 2] for y, row in enumerate(plan[1:-1], 1))
    has_cells = not any(WALL in row[1::2] for row in plan[1::2])
    is_walled = is_walled_in(plan, LATTICE_RIM_TO_A_GAP)
    return has_posts and has_cells and is_walled and not set(marks) & set(between)


def is_walled_in(plan: Plan, rim_to_a_gap: int = RIM_TO_A_GAP) -> bool:
    if min(len(plan), len(plan[0])) < 3:
        return False
    has_corners = {plan[y][x] for y in (0, -1) for x in (0, -1)} == {WALL}
    rim = len(plan) * 2 + len(plan[0]) * 2 - 4
    return len(rim_openings(plan)) <= max(2 * has_corners, rim // rim_to_a_gap)


def rim_openings(plan: Plan) -> list[Cell]:
    """Along the top, the left, the right and the bottom."""
    xs, ys = range(len(plan[0])), range(len(plan))
    rim = [*product(xs, [0]), *product((0, xs[-1]), ys[1:-1]), *product(xs, ys[-1:])]
    return [(x, y) for x, y in rim if plan[y][x] != WALL]


def gaps_in(plan: Plan) -> list[Cell]:
    """In the outer wall. A wide one counts once."""
    opened = dict.fromkeys(rim_openings(plan))
    return [(x, y) for x, y in opened if (x - 1, y) not in opened and (x, y - 1) not in opened]


def lattice_maze(plan: Plan) -> Maze:
    width, height = len(plan[0]) // 2, len(plan) // 2
    check_size(width, height)
    downs = [*(row[1::2] for row in plan[2:-1:2]), WALL * width]
    rights = (row[2:-1:2] + WALL for row in plan[1::2])
    return Maze([list(map(_state, *walls)) for walls in zip(rights, downs, strict=True)])


def block_maze(plan: Plan) -> Maze:
    """A block of wall becomes a cell that is closed all round."""
    check_size(len(plan[0]), len(plan))
    cells = []
    for row, below in zip(plan, [*plan[1:], WALL * len(plan[0])], strict=True):
        states = map(_state, row[1:] + WALL, below)
        cells.append([0 if block == WALL else s for block, s in zip(row, states, strict=True)])
    return Maze(cells)


def _state(right: str, down: str) -> int:
    return (0 if right == WALL else OPEN_RIGHT) | (0 if down == WALL else OPEN_DOWN)
