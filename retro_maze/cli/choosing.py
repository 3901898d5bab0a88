"""From the flags to the maze that they name."""

import argparse
import sys
from pathlib import Path

from retro_maze import storage
from retro_maze.game.rounds import random_number
from retro_maze.maze import Cell, MazeError, Puzzle, Recipe, generate
from retro_maze.maze.notation import parse_cell, parse_number, parse_size

from .options import UsageError
from .streams import STANDARD_STREAM, tell


def chosen_maze(options: argparse.Namespace, usual: storage.Settings) -> Recipe:
    """A file's faults are MazeErrors; those of the options are UsageErrors."""
    if options.farthest and (options.entrance or options.exit):
        raise UsageError("--farthest cannot go with --entrance or --exit")
    if options.file and (options.size or options.number):
        raise UsageError("a maze file cannot go with --size or --number")
    if (options.form or options.wall) and not options.file:
        raise UsageError("--form and --wall go with a maze file")
    if options.wall is not None and (len(options.wall) != 1 or options.wall.isspace()):
        raise UsageError(f"--wall {options.wall!r}: give the one character that stands for wall")
    try:
        entrance = None if options.entrance is None else parse_cell(options.entrance)
        exit = None if options.exit is None else parse_cell(options.exit)
        if not options.file:
            size = (usual.width, usual.height) if options.size is None else parse_size(options.size)
            number = random_number() if options.number is None else parse_number(options.number)
            return Recipe(*size, number, entrance, exit, options.farthest)
    except MazeError as error:
        raise UsageError(error) from None
    puzzle = read_maze_file(options, entrance, exit)
    return Recipe.of_ready_maze(puzzle.with_farthest_ends() if options.farthest else puzzle)


def read_maze_file(options: argparse.Namespace, entrance: Cell | None, exit: Cell | None) -> Puzzle:
    from retro_maze.maze.forms.choose import Wishes, read_bytes, read_file
    from retro_maze.maze.forms.decoding import MAX_FILE_BYTES

    wishes = Wishes(entrance, exit, options.form, options.wall)
    if options.file != STANDARD_STREAM:
        puzzle, remarks = read_file(Path(options.file), wishes)
    elif sys.stdin is None:
        raise OSError("there is no standard input to read")
    else:
        data = sys.stdin.buffer.read(MAX_FILE_BYTES + 1)
        puzzle, remarks = read_bytes(data, "standard input", wishes)
    for remark in remarks:
        tell(f"retro-maze: {remark}")
    return puzzle


def chosen_puzzle(options: argparse.Namespace) -> Puzzle:
    recipe = chosen_maze(options, storage.Settings())
    return recipe.puzzle(recipe.maze or generate(recipe.width, recipe.height, recipe.number))
