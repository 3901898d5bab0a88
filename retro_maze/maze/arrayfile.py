"""A maze as its array of states, a row to a line, as typed or as a spreadsheet saves it."""

from collections.abc import Sequence
from pathlib import Path

from .array import MAX_SIDE, Cell, Maze, MazeError, check_size
from .forms.decoding import END_OF_FILE as END_OF_FILE
from .forms.decoding import MAX_FILE_BYTES as MAX_FILE_BYTES
from .forms.decoding import decode as decode
from .forms.grid import check_rows, find_grid
from .forms.lines import MOST_NOTES, Line, TooLargeError, filled, numbered_lines
from .notation import cell_text
from .puzzle import Puzzle
from .rows import DIGITS as DIGITS
from .rows import STATES as STATES
from .rows import array_rows as array_rows
from .rows import maze_of_rows

# Public patterns for the plainest array files. The readers in forms/ have wider ones of their own.
SEPARATOR = "[,;\t、]"
ZERO_DECIMALS = r"\.0+\b"
END_NOTE = r"(?i)#\s*(entrance|exit)\s+(\d{1,9})\s*,\s*(\d{1,9})"


def array_text(puzzle: Puzzle, path: Sequence[Cell] = (), separator: str = "") -> str:
    """The rows, under comment lines for unusual ends and for the path."""
    notes = []
    if not puzzle.has_usual_ends:
        notes.append(f"# entrance {cell_text(puzzle.entrance)}")
        notes.append(f"# exit {cell_text(puzzle.exit)}")
    if path:
        notes.append("# path " + " ".join(map(cell_text, path)))
    rows = [separator.join(row) for row in array_rows(puzzle.maze)]
    return "\n".join(notes + rows) + "\n"


def read_puzzle(file: Path, entrance: Cell | None = None, exit: Cell | None = None) -> Puzzle:
    """The maze in a file of any form. The ends are those given, else the file's, else the corners.

    A line that was left out, but might have been meant, gives a warning.
    """
    import warnings

    from .forms.choose import Wishes, read_file  # which in turn reads arrays with this module

    puzzle, remarks = read_file(file, Wishes(entrance, exit))
    for remark in remarks:
        warnings.warn(remark, stacklevel=2)
    return puzzle


def parse_maze(text: str) -> Maze:
    """The array of states in a text. Errors count rows and columns from 1, within the array."""
    return maze_of_lines(numbered_lines(text), [])


def maze_of_lines(lines: list[Line], remarks: list[str]) -> Maze:
    if (count := len(filled(lines))) > MAX_SIDE + MOST_NOTES:
        raise TooLargeError(f"the array has {count} lines")
    rows = find_grid(lines, "".join(STATES), remarks)
    if not rows:
        raise MazeError("the file holds no rows of the digits 0 to 3, and no drawing of a maze")
    if len(rows) > MAX_SIDE:
        check_size(len(rows[0].cells), len(rows))
    check_rows(rows, "".join(STATES), "a state; states are the digits 0 to 3")
    return maze_of_rows([row.cells for row in rows])
