"""From rows of cells to a rectangle of signs, or to an error that says where the fault is."""

import re
from collections.abc import Sequence

from ..array import MazeError
from .labels import Row
from .plan import GOAL_MARKS, MARKS, START_MARKS
from .signs import commonest, is_counting, trimmed


def without_headers(rows: list[Row], signs: str, asides: list[str]) -> list[Row]:
    """Less the size, and the columns' and rows' own numbers. `asides` says which there were."""
    filled = [row._replace(cells=trimmed(row.cells)) for row in rows if any(row.cells)]
    if len(filled) < 3:
        return rows
    first, body = filled[0], filled[1:]
    below = rows[next(y for y, row in enumerate(rows) if any(row.cells)) + 1 :]
    if sorted(first.cells) == sorted((str(len(body)), str(len(body[0].cells)))):
        asides.append(f"line {first.line} taken as the size")
        return without_headers(below, signs, asides)

    labels = [row.cells[0] for row in body]
    heads = first.cells if len(first.cells) < len(body[0].cells) else first.cells[1:]
    has_corner = is_counting(heads) and is_counting(labels)
    if has_corner:
        has_corner = heads[0].isdecimal() if heads is first.cells else first.cells[0] not in signs
    if has_corner or _is_header(first.cells, [row.cells for row in body], signs):
        asides.append(f"line {first.line} taken as the columns' names")
        rows, filled = below, body
    labels, rest = [row.cells[0] for row in filled], [row.cells[1:] for row in filled]
    is_named = len(set(labels)) == len(labels) and all(re.match(r"\D\w", each) for each in labels)
    if has_corner or is_named or (len(labels) > 2 and _is_header(labels, rest, signs)):
        asides.append("the first column taken as the rows' names")
        margin = min(list(map(bool, r.cells)).index(True) for r in rows if any(r.cells))
        rows = [row._replace(cells=row.cells[margin + 1 :]) for row in rows]
    return [row._replace(cells=row.cells[0]) if len(row.cells) == 1 else row for row in rows]


def _is_header(cells: Sequence[str], rest: list[Sequence[str]], signs: str) -> bool:
    """0 1 2 could be floor, wall and the start, unless the rest has a start of its own."""
    if not is_counting(cells):
        return False
    others = set().union(*rest)
    is_repeated = any(set(m) & set(cells) and set(m) & others for m in (START_MARKS, GOAL_MARKS))
    return is_repeated or not set(cells) <= set(signs + MARKS)


def solid_rectangle(rows: list[Row]) -> list[Row]:
    """Where floor has a sign, blanks are only margins."""
    rows = [row._replace(cells=trimmed(row.cells)) for row in rows if any(row.cells)]
    width = commonest(sorted((len(row.cells) for row in rows), reverse=True))
    for y, row in enumerate(rows, 1):
        if not all(row.cells):
            raise fault(y, row, row.cells.index(""), "the cell is empty")
        if len(row.cells) != width:
            ragged = f"ragged row of {len(row.cells)} cells, where {width} are expected"
            raise fault(y, row, min(len(row.cells), width), ragged)
    return rows


def strangers_in(rows: list[Row], signs: str) -> dict[str, tuple[int, Row, int]]:
    """Each cell that is none of the signs, with the place where it first stands."""
    known, places = {*signs, "", " "}, dict[str, tuple[int, Row, int]]()
    for y, row in enumerate([row for row in rows if "".join(row.cells).strip()], 1):
        for cell in sorted(set(row.cells) - known, key=row.cells.index):
            places.setdefault(cell[:20], (y, row, row.cells.index(cell)))
    return places


def fault(y: int, row: Row, x: int, what: str, *hints: str) -> MazeError:
    place = f"row {y}{f' (line {row.line})' if row.line != y else ''}, column {x + 1}"
    return MazeError(f"{place}: {what}", "fault", *hints, line=row.line)
