"""A maze file that the command line names."""

import argparse
import sys
from pathlib import Path

from retro_maze.maze import Cell, MazeError, Puzzle
from retro_maze.maze.files import MAX_FILE_BYTES, read_bytes, read_file
from retro_maze.maze.forms.ends import Wishes

from .outputs import CommandError
from .streams import STANDARD_STREAM, tell


def read_maze_file(
    options: argparse.Namespace, entrance: Cell | str | None, exit: Cell | str | None
) -> Puzzle:
    wishes = Wishes(entrance, exit, options.form, options.wall, options.encoding)
    name = "standard input" if options.file == STANDARD_STREAM else options.file
    try:
        if options.file != STANDARD_STREAM:
            puzzle, remarks, how = read_file(Path(options.file), wishes)
        elif sys.stdin is None:
            raise OSError("there is no standard input to read")
        else:
            puzzle, remarks, how = read_bytes(sys.stdin.buffer.read(MAX_FILE_BYTES + 1), wishes)
    except MazeError as error:
        raise CommandError("; ".join([f"{name}: {error}", *error.hints])) from None
    is_told = options.command == "solve" or "--encoding" in how
    for remark in dict.fromkeys([*remarks, f"read as {how}"] if is_told else remarks):
        tell(f"retro-maze: {name}: {remark}")
    return puzzle
