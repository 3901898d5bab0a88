"""The ways in which a grid of signs may be meant: first those that are likely, then the others."""

import re
from collections import Counter

from ..array import Maze, MazeError
from ..rows import maze_of_rows
from ..solver import spread
from .ends import Reading, Wishes
from .grid import solid_rectangle, strangers_in
from .labels import Row
from .plan import FLOOR, GOAL_MARKS, MARKS, WALL, Plan, is_lattice, is_walled_in, lattice_maze
from .signs import DIGITS, FLOORS, commonest

MOST_GOALS, BLOCKS_TO_A_GOAL = 4, 10  # A sign that is commoner than both allow is no mark.
SURELY_BLOCKS = 20  # cells: an array as large as this has more than one 2 and a few 3s

Readings = tuple[list[Reading], list[Reading]]


def array_reading(rows: list[Row]) -> Reading:
    for cell, place in strangers_in(rows, DIGITS).items():
        raise MazeError(f"{place}: {cell!r} is not a state; states are the digits 0 to 3")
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
    likely = [
        reading
        for reading in ((zero, one) if is_walled_in(zero.plan) else (one, zero))
        if has_ends
        or is_walled_in(reading.plan)
        or WALL not in reading.plan[0][0] + reading.plan[-1][-1]
    ]
    if not likely:
        raise MazeError("in this grid either 0 or 1 could be the wall; --wall 0 or 1 decides")
    return likely + arrays, []


def block_readings(rows: list[Row], walls: str, wishes: Wishes, remarks: list[str]) -> Readings:
    """Blanks are margins where floor has a sign, and may be floor where it has none."""
    rows = _checked(rows, walls, wishes)
    edge = max((len(_text(row).rstrip()) for row in rows if not row.beside), default=0)
    texts = [_text(row) for row in rows]
    for y, row in enumerate(rows):  # the sign of a comment, which a drawing takes for a wall
        if row.beside and edge and texts[y][edge:].strip() == "#":
            texts[y] = texts[y][:edge]
    filled = [text.strip() for text in texts if text.strip()]
    has_floor_sign = bool(set("".join(filled)) - set(walls + MARKS + wishes.signs + FLOOR))
    is_packed = not any(FLOOR in text for text in filled)
    is_spaced = isinstance(rows[0].cells, str) and not re.search(r"\S\S", " ".join(filled))
    if has_floor_sign and (is_packed or is_spaced):
        rows = [Row(r.line, t.replace(FLOOR, "")) for r, t in zip(rows, texts, strict=True)]
        plan = _plan([str(row.cells) for row in solid_rectangle(rows)], walls, wishes)
        return [_reading(_narrowed(plan), walls, wishes)], []

    inside = [y for y, text in enumerate(texts) if text.strip()]
    if all(y % 2 == inside[0] % 2 for y in inside) and "" in texts[inside[0] : inside[-1]]:
        texts = [texts[y] for y in inside]  # an empty line after each is only spacing
    loose = _plan(_padded(texts), walls, wishes)
    tight = _cropped(loose)
    framed = _narrowed(_cropped(_plan(_padded([text for text in texts if text]), walls, wishes)))
    if is_walled_in(framed):
        if len(framed) < len(tight):
            remarks.append("an empty line between the rows is left out, and is no row of floor")
        return [_reading(framed, walls, wishes)], []
    usual = commonest(len(row.rstrip()) for row in tight)
    if is_walled_in([row[:usual] for row in tight]) and any(WALL in row[usual:] for row in tight):
        raise MazeError("a ragged row has blocks outside the outer wall")

    as_it_is = _reading(loose, walls, wishes)._replace(flag="--form blocks")
    if loose == tight or wishes.form:
        return [as_it_is], []
    as_it_is = as_it_is._replace(words=f"{as_it_is.words}, with the blank margin as floor")
    cropped = _reading(tight, walls, wishes)._replace(flag="taking the blank margin out")
    if not set("".join(loose)) & set(MARKS + wishes.signs):  # then the corners move with it
        remarks.append("a blank margin is read as floor")
        return [as_it_is], [cropped]
    return [as_it_is, cropped], []


def _text(row: Row) -> str:
    return row.cells if isinstance(row.cells, str) else "".join(c or FLOOR for c in row.cells)


def _checked(rows: list[Row], walls: str, wishes: Wishes) -> list[Row]:
    floors = "" if walls == "01" else FLOORS
    marks = _marks("".join("".join(row.cells) for row in rows))
    strangers = strangers_in(rows, walls + floors + marks + wishes.signs)
    for cell, place in strangers.items():
        if len(cell) > 1:
            raise MazeError(f"{place}: {cell!r} is no single sign, in this grid of blocks")
    if strangers and not wishes.wall:
        raise MazeError(
            f"{next(iter(strangers.values()))}: this grid of blocks has unknown signs, "
            f"{' '.join(map(repr, list(strangers)[:12]))}; --wall SIGNS names the walls and makes "
            "the rest floor, and --entrance SIGN and --exit SIGN name the ends"
        )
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


def _padded(texts: list[str]) -> list[str]:
    """Editors take the floor off a line's end. At the top and bottom, only a full line is a row."""
    lengths = {len(text) for text in texts if text.strip()}
    width = max(len(text.rstrip()) for text in texts) if len(lengths) > 1 else lengths.pop()
    rows = [y for y, text in enumerate(texts) if text.strip() or len(text) >= width]
    return [text.ljust(width)[:width] for text in texts[rows[0] : rows[-1] + 1]]


def _cropped(plan: Plan) -> Plan:
    ys = [y for y, row in enumerate(plan) if row.strip()]
    left = min(len(plan[y]) - len(plan[y].lstrip()) for y in ys)
    right = max(len(plan[y].rstrip()) for y in ys)
    return [row[left:right] for row in plan[ys[0] : ys[-1] + 1]]


def _narrowed(plan: Plan) -> Plan:
    """People widen the blocks of a walled maze to make them square: by spaces, or by doubling."""
    narrow = [row[0::2] for row in plan]
    if not any(row[1::2].strip() for row in plan) and is_walled_in(narrow):
        return narrow
    for size in 3, 2:
        widened = f"(?:{WALL}{{{size}}}|[^{WALL}]{{{size}}})*+"
        if all(re.fullmatch(widened, row) for row in plan):
            narrow = [re.sub("." * size, lambda block: max(block[0]), row) for row in plan]
            if is_walled_in(narrow):
                return narrow
    return plan
