"""Telling which form a file is in, and choosing among the ways to read it."""

from contextlib import suppress

from ..array import MazeError
from . import blocks, compass, drawn_lines, guess
from .ends import Found, Reading, Wishes, settle
from .grid import without_headers
from .json_file import json_lines
from .labels import End, take_ends, take_rows
from .lines import Line, check_extent, numbered_lines, without_tabs


def read_text(text: str, *asides: str, wishes: Wishes) -> Found:
    remarks, how = list[str](), list(asides)
    lines, notes = take_ends(json_lines(text, remarks) or numbered_lines(text), remarks)
    try:
        found = _chosen(*_readings(lines, wishes, notes, remarks, how), wishes, notes)
    except MazeError as error:
        guess.refuse_other_files(lines, wishes)
        error.hints += [*remarks[:1], *asides]  # what was left out may be the cause
        raise
    return Found(found.puzzle, remarks + found.remarks, "; ".join([found.how, *how]))


def _chosen(
    likely: list[Reading], others: list[Reading], wishes: Wishes, notes: list[End]
) -> Found:
    """Of the likely readings, those that give a maze must agree."""
    mazes, errors = [], []
    for reading in likely:
        try:
            mazes.append((reading, settle(reading, wishes, notes)))
        except MazeError as error:
            errors.append(error)
    if not mazes:
        for reading in others:
            with suppress(MazeError):
                settle(reading, wishes, notes)
                errors[0].hints.append(f"{reading.flag} gives a path")
        raise errors[0]
    (first, found), *rivals = mazes
    path = found.puzzle.solution
    for reading, rival in rivals:
        has_other_wall = reading.flag.startswith("--wall") and rival.puzzle.solution != path
        if has_other_wall or len(rival.puzzle.solution) != len(path):
            doubt = f"the path has {found.puzzle.shortest} steps if this is {first.words}, and "
            doubt += f"{rival.puzzle.shortest} if it is {reading.words}"
            flags = f"{first.flag} or {reading.flag.removeprefix('--wall ')} decides"
            raise MazeError(doubt, "doubt", flags)
    if first is not likely[0]:
        found.remarks.append(f"as {likely[0].words}, {errors[0]}")
    return found


def _readings(
    lines: list[Line], wishes: Wishes, notes: list[End], remarks: list[str], asides: list[str]
) -> blocks.Readings:
    form = wishes.form or ("blocks" if wishes.wall else None)
    if form == "table" or (form is None and compass.header_of(lines)):
        return [Reading("a table of cells", "", compass.plan_of(lines), True)], []
    check_extent(lines)
    if not any(line.text.strip(" \t,;\"'") for line in lines):
        raise MazeError("the file is empty", "no maze")
    if form == "lines" or (form is None and guess.is_drawing(lines)):
        rows = take_rows(without_tabs(lines), drawn_lines.DrawingLook(), remarks)
        return [Reading("a line drawing", "", drawn_lines.plan_of(rows), True)], []

    walls, look = guess.look_of(lines, wishes)
    rows = take_rows(without_tabs(lines) if look.is_drawn else lines, look, remarks)
    if not rows:
        raise MazeError(guess.NO_MAZE, "no maze")
    is_ragged = len({len(row.cells) for row in rows if any(row.cells)}) > 1
    if is_ragged or (walls.isalpha() and any(row.beside for row in rows)):
        guess.refuse_other_files(lines, wishes, is_failure=False)  # stray signs in prose
    if not look.is_drawn:
        rows = without_headers(rows, "".join(look.signs), asides)
    if form == "array":
        return [blocks.array_reading(rows)], []
    if walls:
        return blocks.block_readings(rows, walls, wishes, remarks)
    return blocks.digit_readings(rows, wishes, bool(notes))
