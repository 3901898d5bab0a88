"""Tables with a line for each cell, which say whether its east, west, north and south are open."""

import re
from contextlib import suppress

from ..array import MAX_SIDE, MazeError, check_size
from .labels import NOTE_WITHIN
from .lines import Line
from .plan import FLOOR, WALL, Plan
from .signs import ZERO_DECIMALS

SIDES = {"e": (1, 0), "w": (-1, 0), "n": (0, -1), "s": (0, 1)}
NAMES = {name: name[0] for name in ("e", "w", "n", "s", "east", "west", "north", "south")}
NAMES |= {"x": "x", "col": "x", "column": "x", "c": "x", "y": "y", "row": "y", "r": "y"}
VALUES = re.compile(r"-?\d{1,9}|true|false")
FLAGS = {"0": 0, "1": 1, "false": 0, "true": 1}
HEADER_WITHIN, HEADER_WORDS = 30, range(5, 11)  # lines, and words in the header

Table = dict[tuple[int, int], tuple[int, ...]]  # for each x and y: the line, and E, W, N and S


def header_of(lines: list[Line]) -> tuple[int, list[str]] | None:
    """Its place among the lines, and what each number of a line means."""
    for index, (_, text) in enumerate(lines[:HEADER_WITHIN]):
        words = [NAMES.get(w, "cell") for w in re.findall(r"[^\W\d]+", text[:NOTE_WITHIN].lower())]
        if all(words.count(side) == 1 for side in SIDES) and len(words) in HEADER_WORDS:
            if "x" in words and "y" in words:
                return index, [word for word in words if word != "cell"]
            at = len(SIDES) if words[0] in SIDES else 0
            sides = [word for word in words if word in SIDES]
            return index, [*sides[:at], "first", "second", *sides[at:]]
    return None


def plan_of(lines: list[Line]) -> Plan:
    header = header_of(lines)
    if header is None:
        raise MazeError("the table of cells has no header that names E, W, N and S")
    index, columns = header
    table = _table(lines[index + 1 :], columns)
    try:
        return _plan(table)
    except MazeError:  # A cell's pair is most often (row, column), but the walls must agree.
        with suppress(MazeError):
            if "first" in columns:
                return _plan({(y, x): entry for (x, y), entry in table.items()})
        raise


def _table(lines: list[Line], columns: list[str]) -> Table:
    x_at, y_at = (columns.index(n) for n in (("x", "y") if "x" in columns else ("second", "first")))
    sides_at = [columns.index(side) for side in SIDES]
    table: Table = {}
    for number, text in lines:
        text = text[:NOTE_WITHIN].lower()
        values = VALUES.findall(ZERO_DECIMALS.sub("", text) if "." in text else text)
        if len(values) == 7:  # a spreadsheet's or pandas's own numbering
            del values[0]
        if len(values) < 4 and (not values or re.search(r"[^\W\d]{2}", text)):
            continue  # words; if it was a cell after all, its hole is refused
        try:
            cell = int(values[x_at]), int(values[y_at])
            entry = number, *[FLAGS[values[at]] for at in sides_at]
        except (LookupError, ValueError):
            entry = (number,)
        if len(values) != 6 or len(entry) == 1:
            raise MazeError(f"line {number} needs a cell, and four of 0 or 1", line=number)
        if cell in table:
            raise MazeError(f"line {number} repeats the cell of line {table[cell][0]}", line=number)
        table[cell] = entry
        if len(table) > MAX_SIDE**2:
            check_size(MAX_SIDE + 1, MAX_SIDE)
    if not table:
        raise MazeError("the table of cells has a header and no cells")
    return table


def _plan(table: Table) -> Plan:
    xs, ys = {x for x, _ in table}, {y for _, y in table}
    left, top = min(xs), min(ys)
    width, height = max(xs) - left + 1, max(ys) - top + 1
    check_size(width, height)
    if len(table) < width * height:
        raise MazeError(f"the table has {len(table)} cells, and {width}x{height} needs more")
    # The outer wall tells whether 1 means an opening or a wall.
    outer = [table[x, top][3] for x in xs] + [table[left, y][2] for y in ys]
    blocks = (FLOOR, WALL) if 2 * sum(outer) > len(outer) else (WALL, FLOOR)

    plan = [WALL + "".join(blocks[table[x, top][3]] + WALL for x in range(left, left + width))]
    for y in range(top, top + height):
        middle, below = [blocks[table[left, y][2]]], [WALL]
        for x in range(left, left + width):
            line, east, _, _, south = table[x, y]
            beside, under = table.get((x + 1, y)), table.get((x, y + 1))
            if (beside and beside[2] != east) or (under and under[3] != south):
                other = beside if beside and beside[2] != east else under or ()
                raise MazeError(f"lines {line} and {other[0]} of the table disagree about a wall")
            middle += FLOOR, blocks[east]
            below += blocks[south], WALL
        plan += "".join(middle), "".join(below)
    return plan
