"""From the flags to the maze that they name."""

import argparse
import sys
from pathlib import Path

from retro_maze import storage
from retro_maze.game.rounds import random_number
from retro_maze.maze import Cell, MazeError, Puzzle, Recipe, generate
from retro_maze.maze.forms.choose import read_bytes, read_file
from retro_maze.maze.forms.decoding import MAX_FILE_BYTES
from retro_maze.maze.forms.ends import Wishes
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
    if options.wall is not None and options.wall.split() != [options.wall]:
        raise UsageError(f"--wall {options.wall!r}: give the signs that stand for wall, as in #X")
    if options.file:
        puzzle = read_maze_file(options)
        return Recipe.of_ready_maze(puzzle.with_farthest_ends() if options.farthest else puzzle)
    entrance, exit = cell_of(options.entrance), cell_of(options.exit)
    try:
        size = (usual.width, usual.height) if options.size is None else parse_size(options.size)
        number = random_number() if options.number is None else parse_number(options.number)
        return Recipe(*size, number, entrance, exit, options.farthest)
    except MazeError as error:
        raise UsageError(error) from None


def cell_of(text: str | None) -> Cell | None:
    try:
        return None if text is None else parse_cell(text)
    except MazeError as error:
        raise UsageError(error) from None


def read_maze_file(options: argparse.Namespace) -> Puzzle:
    entrance, exit = (
        text if len(text or "") == 1 else cell_of(text) for text in (options.entrance, options.exit)
    )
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


def chosen_puzzle(options: argparse.Namespace) -> Puzzle:
    recipe = chosen_maze(options, storage.Settings())
    return recipe.puzzle(recipe.maze or generate(recipe.width, recipe.height, recipe.number))
