"""The ways in which a grid of signs may be meant: first those that are likely, then the others."""

import re
from collections import Counter

from ..array import Maze, MazeError
from ..rows import maze_of_rows
from ..solver import spread
from .ends import Reading, Wishes
from .grid import fault, solid_rectangle, strangers_in
from .labels import Row
from .margins import cropped, narrowed, padded, without_spacing
from .plan import FLOOR, GOAL_MARKS, MARKS, WALL, Plan, is_lattice, is_walled_in, lattice_maze
from .signs import DIGITS, FLOORS, commonest

MOST_GOALS, BLOCKS_TO_A_GOAL = 4, 10  # A sign that is commoner than both allow is no mark.
SURELY_BLOCKS = 20  # cells: an array as large as this has more than one 2 and a few 3s
NAMING_SIGNS = "--wall SIGNS names the walls, and --entrance SIGN and --exit SIGN name the ends"

Readings = tuple[list[Reading], list[Reading]]


def array_reading(rows: list[Row]) -> Reading:
    for cell, place in strangers_in(rows, DIGITS).items():
        raise fault(*place, f"{cell!r} is not a state; states are the digits 0 to 3")
    maze = maze_of_rows([row.cells for row in solid_rectangle(rows)])
    return Reading("an array of states", "--form array", [], array=maze)


def digit_readings(rows: list[Row], wishes: Wishes, has_notes: bool) -> Readings:
    """An array of states, or blocks with 1 or 0 for wall, and 2 and 3 for marks."""
    counts = Counter(cell for row in rows for cell in row.cells if cell)
    has_few = counts["2"] <= 1 and counts["3"] <= max(counts.total() // BLOCKS_TO_A_GOAL, 1)
    is_paired = bool(counts["2"]) == bool(counts["3"]) or not set(counts) <= set(DIGITS)
    if not (wishes.form or (has_few and (is_paired or counts.total() >= SURELY_BLOCKS))):
        return [array_reading(rows)], []
    try:
        arrays = [] if wishes.form else [array_reading(rows)]
    except MazeError:
        arrays = []
    if arrays and arrays[0].array and _is_whole(arrays[0].array):
        return arrays, []

    texts = ["".join(row.cells) for row in solid_rectangle(_checked(rows, "01", wishes))]
    one, zero = (_reading(_plan(texts, wall, wishes), wall, wishes) for wall in "10")
    if zero.is_lattice and _is_whole(lattice_maze(zero.plan)):
        return [zero], []
    if is_walled_in(one.plan):
        return [one, *arrays], [zero]
    has_ends = has_notes or wishes.entrance or wishes.exit or not set(counts) <= set("01")
    likely = [zero, one] if is_walled_in(zero.plan) else [one, zero]
    if not has_ends:
        likely = [
            r for r in likely if is_walled_in(r.plan) or WALL not in r.plan[0][0] + r.plan[-1][-1]
        ]
    if not likely:
        raise MazeError(
            "in this grid either 0 or 1 could be wall", "doubt", "--wall 0 or 1 decides"
        )
    return likely + arrays, []


def block_readings(rows: list[Row], walls: str, wishes: Wishes, remarks: list[str]) -> Readings:
    """Blanks are margins where floor has a sign, and may be floor where it has none."""
    texts = _texts(_checked(rows, walls, wishes))
    filled = [text.strip() for text in texts if text.strip()]
    has_floor_sign = bool(set("".join(filled)) - set(walls + MARKS + wishes.signs + FLOOR))
    is_spaced = isinstance(rows[0].cells, str) and not re.search(r"\S\S", " ".join(filled))
    if has_floor_sign and (is_spaced or FLOOR not in "".join(filled)):
        rows = [Row(r.line, t.replace(FLOOR, "")) for r, t in zip(rows, texts, strict=True)]
        plan = _plan([str(row.cells) for row in solid_rectangle(rows)], walls, wishes)
        return [_reading(narrowed(plan), walls, wishes)], []

    framed = narrowed(cropped(_plan(padded([text for text in texts if text]), walls, wishes)))
    if is_walled_in(framed):
        return [_reading(framed, walls, wishes)], []
    loose = _plan(padded(without_spacing(texts)), walls, wishes)
    tight = cropped(loose)
    usual = commonest(len(row.rstrip()) for row in tight)
    if is_walled_in([row[:usual] for row in tight]) and any(WALL in row[usual:] for row in tight):
        y = max(range(len(rows)), key=lambda y: len(texts[y].rstrip()))
        raise fault(y + 1, rows[y], usual, "a ragged row has blocks outside the outer wall")

    as_it_is = _reading(loose, walls, wishes)._replace(flag="--form blocks")
    if loose == tight or wishes.form:
        return [as_it_is], []
    as_it_is = as_it_is._replace(words=f"{as_it_is.words}, with the blank margin as floor")
    without = _reading(tight, walls, wishes)._replace(flag="taking the blank margin out")
    if set("".join(loose)) & set(MARKS + wishes.signs):
        return [as_it_is, without], []
    remarks.append("a blank margin is read as floor")  # the corners, and so the ends, move with it
    return [as_it_is], [without]


def _texts(rows: list[Row]) -> list[str]:
    """Past the other rows' edge, a # before a note is the comment's sign, and no wall."""
    texts = ["".join(cell or FLOOR for cell in row.cells) for row in rows]
    pairs = list(zip(rows, texts, strict=True))
    edge = max((len(text.rstrip()) for row, text in pairs if not row.beside), default=0)
    return [t[:edge] if row.beside and edge and t[edge:].strip() == "#" else t for row, t in pairs]


def _checked(rows: list[Row], walls: str, wishes: Wishes) -> list[Row]:
    text = "".join("".join(row.cells) for row in rows)
    # With no wall in sight, one of the signs that are usually floor may be it.
    floors = "" if walls == "01" else FLOORS if set(walls) & set(text) else "."
    strangers = strangers_in(rows, walls + floors + _marks(text) + wishes.signs)
    for cell, place in strangers.items():
        if len(cell) > 1:
            raise fault(*place, f"{cell!r} is no single sign, in this grid of blocks")
    if strangers and not wishes.wall:
        what = f"this grid of blocks has unknown signs, {' '.join(map(repr, list(strangers)[:12]))}"
        raise fault(*next(iter(strangers.values())), what, NAMING_SIGNS)
    return rows


def _marks(text: str) -> str:
    most = max(MOST_GOALS, len(text) // BLOCKS_TO_A_GOAL)
    return "".join(mark for mark in MARKS if text.count(mark) <= most)


def _plan(texts: list[str], walls: str, wishes: Wishes) -> Plan:
    marks = _marks("".join(texts)) + wishes.signs
    floors = dict.fromkeys(set(GOAL_MARKS) - set(marks), ".")
    table = str.maketrans(floors | dict.fromkeys(walls, WALL))
    return [text.translate(table) for text in texts]


def _reading(plan: Plan, walls: str, wishes: Wishes) -> Reading:
    fits = is_lattice(plan, MARKS + wishes.signs)
    form = "a lattice of blocks" if fits else "blocks, each a cell"
    signs = wishes.wall or walls[0]
    return Reading(f"{form}, with {signs} for wall", f"--wall {signs}", plan, fits, has_blocks=True)


def _is_whole(maze: Maze) -> bool:
    return len(spread(maze, (0, 0))) == maze.width * maze.height
