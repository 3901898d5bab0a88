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
from .plan import MARKS, ROLE_MARKS, WALL, Plan, block_maze, gaps_in, is_walled_in, lattice_maze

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


class Found(NamedTuple):
    puzzle: Puzzle
    remarks: list[str]  # on what was left out or assumed, but might have been meant otherwise
    how: str


def settle(reading: Reading, wishes: Wishes, notes: list[End]) -> Found:
    """A pair after a word such as "start" is X,Y if that gives a path; else it is turned."""
    plan = reading.plan
    maze = reading.array or (lattice_maze if reading.is_lattice else block_maze)(plan)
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
    plan, ends, sources = reading.plan, dict[str, list[Cell]](), {}
    blocks: dict[Cell, Cell] = {}  # for a cell of a lattice, the block that made it an end

    def cells_of(places: list[Cell]) -> list[Cell]:
        cells = list(map(_cell_beside, places)) if reading.is_lattice else places
        for cell, place in zip(cells, places, strict=True):
            blocks.setdefault(cell, place)
        return list(dict.fromkeys(cells))

    for role, marks in ROLE_MARKS.items():
        wish, noted = getattr(wishes, role), [end.cell for end in notes if end.role == role]
        if isinstance(wish, tuple) or (noted and not wish):
            ends[role] = [wish] if wish else list(dict.fromkeys(noted))
            sources[role] = f"from --{role}" if wish else "from a note"
        elif places := _places(plan, wish or set(marks) - set(wishes.signs)):
            ends[role] = cells_of(places)
            signs = " ".join(sorted({plan[y][x] for x, y in places}))
            sources[role] = f"at the {'nearest ' if len(ends[role]) > 1 else ''}mark {signs}"
        elif wish:
            raise MazeError(f"--{role} {wish}: no floor in the maze has that sign")
    if len(starts := ends.get("entrance", [])) > 1:
        raise _doubt("the file puts the entrance", starts, "entrance")
    if sources.get("exit") == "from a note" and len(ends["exit"]) > 1:
        raise _doubt("the file puts the exit", ends["exit"], "exit")

    first, last = maze.corners if reading.array or reading.is_lattice else _floor_corners(plan)
    taken = [cell for cells in ends.values() for cell in cells]
    has_rim = len(ends) < 2 and (reading.is_lattice or (plan and is_walled_in(plan)))
    gaps = [cell for cell in cells_of(gaps_in(plan)) if cell not in taken] if has_rim else []
    if "entrance" not in ends and len(gaps) > 2 - len(ends):
        raise _doubt("the outer wall has gaps", gaps, "entrance")
    is_only_an_exit = len(gaps) == 1 and not ends and sum(gaps[0]) > sum(last) // 2
    if "entrance" not in ends and gaps and not is_only_an_exit:
        ends["entrance"], sources["entrance"] = [gaps.pop(0)], "at a gap in the outer wall"
    if "exit" not in ends and gaps:
        ends["exit"], sources["exit"] = gaps, "at a gap in the outer wall"
    (entrance,) = ends.get("entrance") or [first if ends.get("exit") != [first] else last]
    exits = ends.get("exit") or [last if entrance != last else first]
    if len(exits) > 1:
        check_cell("entrance", entrance, maze.width, maze.height)
        goals = set(exits) - {entrance}
        exits = [cell for cell in spread(maze, entrance) if cell in goals] or exits
    puzzle = Puzzle(maze, entrance, exits[0])

    how = [reading.words, *(f"{role} {sources.get(role, 'at a corner')}" for role in ROLE_MARKS)]
    if reading.is_lattice and reading.has_blocks:
        in_walls = [cell for cell in (entrance, exits[0]) if sum(blocks.get(cell, (0, 0))) % 2]
        how.append(f"{2 * puzzle.shortest + len(in_walls)} steps in blocks")
    return Found(puzzle, _doubts(plan) if len(ends) < 2 else [], "; ".join(how))


def _doubts(plan: Plan) -> list[str]:
    counts = Counter("".join(plan))
    return [
        f"{sign!r} stands once, and is read as floor; --entrance or --exit {sign!r} makes it an end"
        for sign in counts
        if counts[sign] == 1 and sign not in NEVER_A_MARK + MARKS + WALL
    ]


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
