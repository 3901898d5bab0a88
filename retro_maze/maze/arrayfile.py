"""A maze as its array of states, a row to a line, as typed or as a spreadsheet saves it."""

import warnings
from pathlib import Path

from .array import Cell, Maze
from .forms.choose import read_array, read_file
from .forms.decoding import END_OF_FILE as END_OF_FILE
from .forms.decoding import MAX_FILE_BYTES as MAX_FILE_BYTES
from .forms.decoding import decode as decode
from .forms.ends import Wishes
from .puzzle import Puzzle
from .rows import DIGITS as DIGITS
from .rows import STATES as STATES
from .rows import array_rows as array_rows
from .rows import array_text as array_text

# Public patterns for the plainest array files. The readers in forms/ have wider ones of their own.
SEPARATOR = "[,;\t、]"
ZERO_DECIMALS = r"\.0+\b"
END_NOTE = r"(?i)#\s*(entrance|exit)\s+(\d{1,9})\s*,\s*(\d{1,9})"


def read_puzzle(file: Path, entrance: Cell | None = None, exit: Cell | None = None) -> Puzzle:
    """The maze in a file of any form. The ends are those given, else the file's, else the corners.

    A line that was left out, but might have been meant, gives a warning.
    """
    puzzle, remarks, _ = read_file(file, Wishes(entrance, exit))
    for remark in remarks:
        warnings.warn(remark, stacklevel=2)
    return puzzle


def parse_maze(text: str) -> Maze:
    """The array of states in a text. Errors count rows and columns from 1, within the array."""
    return read_array(text)
