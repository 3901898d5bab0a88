"""A JSON file as the lines that its grid and its ends would have in a text."""

import json
from collections.abc import Iterator
from typing import Any

from ..array import MAX_SIDE, MazeError
from .labels import ROLES
from .lines import Line

GRID_NAMES = "maze", "grid", "map", "board", "cells", "layout", "rows", "迷宫"
PATH_NAMES = "path", "solution", "route"
MOST_LISTS = MAX_SIDE**2 + 10_000  # a path through every cell, and the rows
GRAPH = "the file is a list of nodes and edges, which is a form that cannot be read"
DEEPEST = 4  # lists and objects round a grid


def json_lines(text: str, remarks: list[str]) -> list[Line] | None:
    """None if the text is no JSON."""
    if not text.lstrip().startswith(("[", "{")) or text.count("[") + text.count("{") > MOST_LISTS:
        return None
    try:
        values = list(_named_values("", json.loads(text), DEEPEST))
    except (ValueError, RecursionError):
        return None
    if {"edges", "links"} & set(dict(values)) and not set(GRID_NAMES) & set(dict(values)):
        raise MazeError(GRAPH, "other form")
    grids = [(name, rows) for name, value in values if (rows := _rows(value))]
    grids = [grid for grid in grids if grid[0] in GRID_NAMES] or grids
    if not grids:
        unread = "Cells as objects or as lists of walls, and lists of mazes, cannot be read"
        raise MazeError(f"this JSON has no grid, as a list of rows. {unread}", "other form")
    rows = max((rows for _, rows in grids), key=lambda rows: sum(map(len, rows)))
    if len(grids) > 1:
        remarks.append(f"{len(grids)} lists could be the grid, and the first largest is read")
    ends = [_note(name, value) for name, value in values if name in ROLES]
    return [Line(number, text) for number, text in enumerate([*rows, *ends], 1)]


def _named_values(name: str, value: Any, depth: int) -> Iterator[tuple[str, Any]]:
    yield name, value
    if isinstance(value, dict) and depth:
        for key, item in value.items():
            if key.lower() not in PATH_NAMES:
                yield from _named_values(key.lower(), item, depth - 1)
    elif isinstance(value, list) and len(value) == 1 and depth:
        yield from _named_values(name, value[0], depth - 1)


def _rows(value: Any) -> list[str]:
    rows = value.splitlines() if isinstance(value, str) else value
    if not isinstance(rows, list) or len(rows) < 2:
        return []
    if all(isinstance(row, str) for row in rows):
        return rows
    if all(isinstance(row, list) and not {list, dict} & set(map(type, row)) for row in rows):
        return [",".join("" if cell is None else str(cell) for cell in row) for row in rows]
    return []


def _note(name: str, place: Any) -> str:
    if isinstance(place, dict):
        x = place.get("x", place.get("col", place.get("column")))
        return f"{ROLES[name]} {x},{place.get('y', place.get('row'))}"
    return f"{name} {place}"
