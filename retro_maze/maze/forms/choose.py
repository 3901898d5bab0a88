"""Telling which form a file is in, and choosing among the ways to read it."""

from contextlib import suppress
from pathlib import Path

from ..array import Maze, MazeError
from . import blocks, compass, drawn_lines, guess
from .decoding import MAX_FILE_BYTES, decode
from .ends import Found, Reading, Wishes, settle
from .grid import without_headers
from .json_file import json_lines
from .labels import End, take_ends, take_rows
from .lines import Line, check_extent, numbered_lines, without_tabs


def read_file(file: Path, wishes: Wishes) -> Found:
    try:
        with file.open("rb") as stream:
            data = stream.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise MazeError(f"{file}: cannot be read: {error.strerror}") from None
    return read_bytes(data, str(file), wishes)


def read_bytes(data: bytes, name: str, wishes: Wishes) -> Found:
    try:
        puzzle, remarks, how = read_text(decode(data), wishes)
    except MazeError as error:
        error.args = (f"{name}: {error}",)
        raise
    remarks = [f"{name}: {remark}" for remark in dict.fromkeys(remarks)]
    return Found(puzzle, remarks, f"{name}: read as {how}")


def read_text(text: str, wishes: Wishes) -> Found:
    remarks, asides = list[str](), list[str]()
    lines, notes = take_ends(json_lines(text, remarks) or numbered_lines(text), remarks)
    try:
        found = _chosen(*_readings(lines, wishes, notes, remarks, asides), wishes, notes)
    except MazeError as error:  # what was left out may be the cause
        error.args = ("; ".join([str(error), *remarks[:1]]),)
        raise
    return Found(found.puzzle, remarks + found.remarks, "; ".join([found.how, *asides]))


def read_array(text: str) -> Maze:
    lines, _ = take_ends(json_lines(text, []) or numbered_lines(text), [])
    (reading,), _ = _readings(lines, Wishes(form="array"), [], [], [])
    assert reading.array
    return reading.array


def _chosen(
    likely: list[Reading], others: list[Reading], wishes: Wishes, notes: list[End]
) -> Found:
    """Of the likely readings, those that give a maze must agree."""
    mazes, errors = [], []
    for reading in likely:
        try:
            mazes.append((reading, settle(reading, wishes, notes)))
        except MazeError as error:
            errors.append((reading, error))
    if not mazes:
        for reading in others:
            with suppress(MazeError):
                settle(reading, wishes, notes)
                errors[0][1].args = (f"{errors[0][1]}; {reading.flag} gives a path",)
        raise errors[0][1]
    (first, found), *rivals = mazes
    path = found.puzzle.solution
    for reading, rival in rivals:
        has_other_wall = reading.flag.startswith("--wall") and rival.puzzle.solution != path
        if has_other_wall or len(rival.puzzle.solution) != len(path):
            raise MazeError(
                f"the path has {found.puzzle.shortest} steps if this is {first.words}, and "
                f"{rival.puzzle.shortest} if it is {reading.words}; "
                f"{first.flag} or {reading.flag.removeprefix('--wall ')} decides"
            )
    if first is not likely[0]:
        found.remarks.append(f"as {likely[0].words}, {errors[0][1]}")
    return found


def _readings(
    lines: list[Line], wishes: Wishes, notes: list[End], remarks: list[str], asides: list[str]
) -> blocks.Readings:
    form = wishes.form or ("blocks" if wishes.wall else None)
    if form == "table" or (form is None and compass.header_of(lines)):
        return [Reading("a table of cells", "", compass.plan_of(lines), True)], []
    check_extent(lines)
    if not any(line.text.strip(" \t,;\"'") for line in lines):
        raise MazeError("the file is empty")
    if form == "lines" or (form is None and guess.is_drawing(lines)):
        rows = take_rows(without_tabs(lines), drawn_lines.DrawingLook(), remarks)
        return [Reading("a line drawing", "", drawn_lines.plan_of(rows), True)], []

    walls, look = guess.look_of(lines, wishes)
    rows = take_rows(without_tabs(lines) if look.is_drawn else lines, look, remarks)
    if not rows:
        raise MazeError("the file holds no rows of digits or blocks, and no drawing of a maze")
    if not look.is_drawn:
        rows = without_headers(rows, "".join(look.signs), asides)
    if form == "array":
        return [blocks.array_reading(rows)], []
    if walls:
        return blocks.block_readings(rows, walls, wishes, remarks)
    return blocks.digit_readings(rows, wishes, bool(notes))
