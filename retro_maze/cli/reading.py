"""A maze file that the command line names."""

import argparse
import sys
from pathlib import Path

from retro_maze.maze import Cell, Puzzle
from retro_maze.maze.forms.choose import read_bytes, read_file
from retro_maze.maze.forms.decoding import MAX_FILE_BYTES
from retro_maze.maze.forms.ends import Wishes

from .streams import STANDARD_STREAM, tell


def read_maze_file(
    options: argparse.Namespace, entrance: Cell | str | None, exit: Cell | str | None
) -> Puzzle:
    wishes = Wishes(entrance, exit, options.form, options.wall)
    if options.file != STANDARD_STREAM:
        puzzle, remarks, how = read_file(Path(options.file), wishes)
    elif sys.stdin is None:
        raise OSError("there is no standard input to read")
    else:
        data = sys.stdin.buffer.read(MAX_FILE_BYTES + 1)
        puzzle, remarks, how = read_bytes(data, "standard input", wishes)
    for remark in [*remarks, how] if options.command == "solve" else remarks:
        tell(f"retro-maze: {remark}")
    return puzzle
