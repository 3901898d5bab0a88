"""From the flags to the maze that they name."""

import argparse

from retro_maze import storage
from retro_maze.game.rounds import random_number
from retro_maze.maze import Cell, MazeError, Puzzle, Recipe, generate
from retro_maze.maze.notation import parse_cell, parse_number, parse_size

from .options import UsageError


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
        from .reading import read_maze_file  # only now: a web page compiles what it loads

        puzzle = read_maze_file(options, *map(end_of, (options.entrance, options.exit)))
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


def end_of(text: str | None) -> Cell | str | None:
    """In a file, one character is the sign that marks the end."""
    return text if len(text or "") == 1 else cell_of(text)


def chosen_puzzle(options: argparse.Namespace) -> Puzzle:
    recipe = chosen_maze(options, storage.Settings())
    return recipe.puzzle(recipe.maze or generate(recipe.width, recipe.height, recipe.number))
