"""One way to read a file, and where the entrance and the exit then are."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from typing import NamedTuple

from ..array import Cell, Maze, MazeError, check_cell
from ..notation import cell_text
from ..puzzle import Puzzle
from ..solver import spread
from .labels import End
from .plan import (
    FLOOR,
    MARKS,
    ROLE_MARKS,
    WALL,
    Plan,
    block_maze,
    gaps_in,
    is_walled_in,
    lattice_maze,
)

NEVER_A_MARK = " .0Oo1"  # however seldom it stands


class Wishes(NamedTuple):
    """What the user has said, which outranks what the file seems to say."""

    entrance: Cell | str | None = None  # a cell, or the sign that marks it
    exit: Cell | str | None = None
    form: str | None = None
    wall: str | None = None  # one sign or several
    encoding: str | None = None

    @property
    def signs(self) -> str:
        return "".join(end for end in (self.entrance, self.exit) if isinstance(end, str))


class Reading(NamedTuple):
    words: str  # which describe it
    flag: str  # which asks for it
    plan: Plan
    is_lattice: bool = False
    array: Maze | None = None  # in place of a plan
    has_blocks: bool = False  # so that its owner counts steps in blocks


class Places(NamedTuple):
    cells: list[Cell]
    source: str
    in_walls: tuple[Cell, ...] = ()  # those whose block is half a step from them


class Found(NamedTuple):
    puzzle: Puzzle
    remarks: list[str]  # on what was left out or assumed, but might have been meant otherwise
    how: str


def settle(reading: Reading, wishes: Wishes, notes: list[End]) -> Found:
    """A pair after a word such as "start" is X,Y if that gives a path; else it is turned."""
    plan = reading.plan
    maze = reading.array or (lattice_maze if reading.is_lattice else block_maze)(plan)
    lone = sorted(re.sub(f"[{WALL}{FLOOR}]", "", "".join(plan)), key="*".__eq__)
    is_free = not (notes or wishes.entrance or wishes.exit or set(lone) & set(MARKS))
    if is_free and len(lone) == len(set(lone)) == 2:  # in a blank floor; a star is the goal
        wishes = wishes._replace(entrance=lone[0], exit=lone[1])
    loose = [end for end in notes if not end.is_surely_x_y and not getattr(wishes, end.role)]
    orders: dict[str, Callable[[int, int], Cell]] = {"column and row": lambda x, y: (x, y)}
    if loose:
        orders["row and column"] = lambda y, x: (x, y)
    if loose and reading.is_lattice and reading.has_blocks:
        orders["a block's column and row"] = lambda x, y: _cell_beside((x, y))
        orders["a block's row and column"] = lambda y, x: _cell_beside((x, y))
    errors = []
    for order, turn in orders.items():
        ends = [end._replace(cell=turn(*end.cell)) if end in loose else end for end in notes]
        try:
            found = _found(reading, maze, wishes, ends)
        except MazeError as error:
            errors.append(error)
            continue
        pairs = [end.cell for end in loose if len(set(end.cell)) > 1 or errors]
        found.remarks.extend(f"{cell_text(pair)} is read as {order}, from 0" for pair in pairs)
        return found
    raise errors[0]


def _found(reading: Reading, maze: Maze, wishes: Wishes, notes: list[End]) -> Found:
    """The flags come first, then notes, marks, gaps in the outer wall, and the corners."""
    plan, in_maze = reading.plan, reading.array or reading.is_lattice
    first, last = maze.corners if in_maze else _floor_corners(plan)
    given = {role: _given(reading, role, wishes, notes) for role in ROLE_MARKS}
    ends = {role: end for role, end in given.items() if end}
    ends |= _gaps(reading, ends, last) if len(ends) < 2 else {}
    start, goal = (ends.get(role, Places([], "at a corner")) for role in ROLE_MARKS)
    if len(start.cells) > 1:
        raise _doubt("the file puts the entrance", start.cells, "entrance")
    (entrance,) = start.cells or [first if goal.cells != [first] else last]
    check_cell("entrance", entrance, maze.width, maze.height)
    exits, goals = goal.cells or [last if entrance != last else first], set(goal.cells) - {entrance}
    exit = next((c for c in (spread(maze, entrance) if exits[1:] else ()) if c in goals), exits[0])
    puzzle = Puzzle(maze, entrance, exit)
    how = [reading.words, f"entrance {start.source}", f"exit {goal.source}"]
    if reading.is_lattice and reading.has_blocks:
        in_walls = (entrance in start.in_walls) + (exit in goal.in_walls)
        how.append(f"{2 * puzzle.shortest + in_walls} steps in blocks")
    return Found(puzzle, _doubts(plan) if len(ends) < 2 else [], "; ".join(how))


def _given(reading: Reading, role: str, wishes: Wishes, notes: list[End]) -> Places | None:
    wish = getattr(wishes, role)
    noted = [] if wish else list(dict.fromkeys(end.cell for end in notes if end.role == role))
    if len(noted) > 1:
        raise _doubt(f"the file puts the {role}", noted, role)
    if noted or isinstance(wish, tuple):
        return Places(noted or [wish], "from a note" if noted else f"from --{role}")
    if blocks := _places(reading.plan, wish or set(ROLE_MARKS[role]) - set(wishes.signs)):
        signs = " ".join(sorted({reading.plan[y][x] for x, y in blocks}))
        return _at(reading, blocks, f"at the {'nearest ' * (len(blocks) > 1)}mark {signs}")
    if wish:
        raise MazeError(f"--{role} {wish}: no floor in the maze has that sign")
    return None


def _gaps(reading: Reading, ends: dict[str, Places], last: Cell) -> dict[str, Places]:
    if not (reading.is_lattice or (reading.plan and is_walled_in(reading.plan))):
        return {}
    rim = _at(reading, gaps_in(reading.plan), "at a gap in the outer wall")
    gaps = [cell for cell in rim.cells if not any(cell in end.cells for end in ends.values())]
    if "entrance" not in ends and len(gaps) > 2 - len(ends):
        raise _doubt("the outer wall has gaps", gaps, "entrance")
    is_only_an_exit = len(gaps) == 1 and not ends and sum(gaps[0]) > sum(last) // 2
    count = int("entrance" not in ends and not is_only_an_exit)
    shares = {"entrance": gaps[:count], "exit": gaps[count:]}
    return {r: rim._replace(cells=cells) for r, cells in shares.items() if cells and r not in ends}


def _at(reading: Reading, blocks: list[Cell], source: str) -> Places:
    cells = list(map(_cell_beside, blocks)) if reading.is_lattice else blocks
    in_walls = tuple(cell for cell, block in zip(cells, blocks, strict=True) if sum(block) % 2)
    return Places(list(dict.fromkeys(cells)), source, in_walls)


def _doubts(plan: Plan) -> list[str]:
    once = (sign for sign, count in Counter("".join(plan)).items() if count == 1)
    doubt = "{0!r} stands once, and is read as floor; --entrance or --exit {0!r} makes it an end"
    return [doubt.format(sign) for sign in once if sign not in NEVER_A_MARK + MARKS + WALL]


def _cell_beside(block: Cell) -> Cell:
    return max(block[0] - 1, 0) // 2, max(block[1] - 1, 0) // 2


def _places(plan: Plan, signs: set[str] | str) -> list[Cell]:
    pattern = re.compile(f"[{re.escape(''.join(signs))}]")
    return [(mark.start(), y) for y, row in enumerate(plan) for mark in pattern.finditer(row)]


def _floor_corners(plan: Plan) -> tuple[Cell, Cell]:
    floor = [(x, y) for y, row in enumerate(plan) for x, block in enumerate(row) if block != WALL]
    if len(floor) < 2:
        raise MazeError("the grid of blocks is all wall")
    return min(floor, key=sum), max(reversed(floor), key=sum)


def _doubt(what: str, cells: Sequence[Cell], role: str) -> MazeError:
    listed = " and ".join([*map(cell_text, cells[:4]), *(["more"] if cells[4:] else [])])
    return MazeError(f"{what} at {listed}", "doubt", f"--{role} X,Y decides")
