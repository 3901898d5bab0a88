"""Telling which form a file is in, and reading it as that."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from ..array import Cell, MazeError
from ..arrayfile import STATES, maze_of_lines
from ..puzzle import Puzzle
from . import blocks, compass, drawn_lines
from .decoding import MAX_FILE_BYTES, decode
from .ends import MARKS, Reading, only_one, settle_ends, take_notes
from .grid import find_grid
from .lines import Line, filled, numbered_lines
from .plan import FLOOR, WALL, is_lattice, is_walled_in, read_lattice

SAMPLE = 40  # lines, which are enough to tell blocks from states

Settle = Callable[[Reading], Puzzle]


class Wishes(NamedTuple):
    """What the user has said, which outranks what the file seems to say."""

    entrance: Cell | None = None
    exit: Cell | None = None
    form: str | None = None
    wall: str | None = None


class Found(NamedTuple):
    puzzle: Puzzle
    remarks: list[str]  # on lines that were left out, but might have been meant


def read_file(file: Path, wishes: Wishes) -> Found:
    try:
        with file.open("rb") as stream:
            data = stream.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise MazeError(f"{file}: cannot be read: {error.strerror}") from None
    return read_bytes(data, str(file), wishes)


def read_bytes(data: bytes, name: str, wishes: Wishes) -> Found:
    try:
        puzzle, remarks = read_text(decode(data), wishes)
    except MazeError as error:
        error.args = (f"{name}: {error}",)
        raise
    return Found(puzzle, [f"{name}: {remark}" for remark in dict.fromkeys(remarks)])


def read_text(text: str, wishes: Wishes) -> Found:
    remarks: list[str] = []
    lines, notes = take_notes(numbered_lines(text), remarks)
    entrance = wishes.entrance or only_one(notes["entrance"], "entrance")
    exit = wishes.exit or only_one(notes["exit"], "exit")

    def settle(reading: Reading) -> Puzzle:
        return settle_ends(reading, entrance, [exit] if exit else [])

    form = wishes.form or ("blocks" if wishes.wall else None)
    if form == "table" or (form is None and compass.header_of(lines)):
        return Found(settle(read_lattice(compass.plan_of(lines))), remarks)
    if form in (None, "array"):
        try:
            array_remarks: list[str] = []
            puzzle = settle(Reading(maze_of_lines(lines, array_remarks)))
            return Found(puzzle, remarks + array_remarks)
        except MazeError:
            form = form or _other_form(filled(lines))
            if form in (None, "array"):
                raise
    if form == "lines":
        return Found(settle(read_lattice(drawn_lines.plan_of(lines))), remarks)
    wall = wishes.wall or blocks.wall_of(filled(lines))
    if wall is None:
        return Found(_read_digits(lines, settle, remarks), remarks)
    return Found(settle(blocks.read_plan(blocks.plan_of(lines, wall, remarks))), remarks)


def _other_form(lines: list[Line]) -> str | None:
    """For a file that is no valid array. None if it is best taken for a faulty one."""
    digits = sum(text.count(state) for _, text in lines for state in STATES if text[:2] != "# ")
    if drawn_lines.style_of(lines) and 8 * digits < sum(len(text.strip()) for _, text in lines):
        return "lines"
    wall = blocks.wall_of(lines)
    if wall and 4 * sum(text.count(wall) for _, text in lines) > digits:
        return "blocks"
    with suppress(MazeError):
        rows = [row.cells for row in find_grid(lines[:SAMPLE], "".join(STATES) + MARKS, [])]
        cells = "".join(map("".join, rows))
        # An array of any size is full of 2s and 3s. Among blocks they are only marks.
        has_few_marks = cells.count("2") < 2 and 8 * cells.count("3") <= len(cells)
        if len(rows) > 2 and len(rows[0]) > 2 and has_few_marks and "0" in cells and "1" in cells:
            return "blocks"
    return None


def _read_digits(lines: list[Line], settle: Settle, remarks: list[str]) -> Puzzle:
    """Blocks of 0 and 1, either of which may be the wall."""
    plans = {"1": blocks.plan_of(lines, "1", remarks)}
    plans["0"] = [row.translate(str.maketrans(WALL + FLOOR, FLOOR + WALL)) for row in plans["1"]]
    is_marked = any(row.strip("# ") for row in plans["1"])
    lattices = [plan for plan in plans.values() if is_lattice(plan)]
    if lattices or is_walled_in(plans["1"]):
        return settle(blocks.read_plan([*lattices, plans["1"]][0]))
    if is_marked and len(plans["1"]) * len(plans["1"][0]) < 20 and not is_walled_in(plans["0"]):
        raise MazeError(
            "this is a faulty array, or a grid of blocks; --form array or --wall 1 decides"
        )

    puzzles, errors = {}, []
    for wall, plan in plans.items():
        has_ends = is_marked or is_walled_in(plan) or plan[0][0] == plan[-1][-1] == FLOOR
        try:
            if has_ends:
                puzzles[wall] = settle(blocks.read_plan(plan))
        except MazeError as error:
            errors.append(error)
    if len(puzzles) == 1:
        return puzzles.popitem()[1]
    if errors and not puzzles:
        raise MazeError(f"as a grid of blocks, {errors[0]}")
    raise MazeError("in this grid of blocks either 0 or 1 could be the wall; --wall 0 or 1 decides")
