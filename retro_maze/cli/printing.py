"""The commands export and solve."""

import argparse
import os
import re
import sys
from pathlib import Path

from retro_maze import storage
from retro_maze.game.export import SUFFIXES, export, export_worksheets, letters_lacking
from retro_maze.game.language import set_language
from retro_maze.maze import MAX_NUMBER, Puzzle
from retro_maze.maze.drawings import text_drawing
from retro_maze.maze.drawings.sheets import LONGEST_TITLE
from retro_maze.maze.drawings.worksheets import check_worksheet_size
from retro_maze.maze.sets import make_set

from .choosing import chosen_maze, chosen_puzzle
from .options import FORMATS, UsageError
from .outputs import write_file
from .streams import STANDARD_STREAM, print_output, tell, write_output

MOST_MAZES, SMALLEST_CELL, LARGEST_CELL = 1000, 3, 200
WORKSHEET_SIZE = 6, 4


def run_export(options: argparse.Namespace) -> None:
    file = output_of(options)
    format = options.format or format_of(file)
    fitting = {
        "count": ["pdf"],
        "answers": ["pdf"],
        "per-page": ["pdf"],
        "worksheet": ["pdf"],
        "cell": ["png"],
        "title": FORMATS[:3],
    }
    for name, formats in fitting.items():
        if getattr(options, name.replace("-", "_")) and format not in formats:
            raise UsageError(f"--{name} goes with {' or '.join(formats)}, not {format}")
    if options.worksheet and options.solution:
        raise UsageError("--worksheet has its own answers, and does not go with --solution")
    if file is None and format in ("png", "pdf") and sys.stdout and sys.stdout.isatty():
        raise UsageError(f"a {format.upper()} needs a file name")
    if len(options.title) > LONGEST_TITLE:
        raise UsageError(f"--title may have {LONGEST_TITLE} characters, not {len(options.title)}")
    cell = whole_number("--cell", options.cell, SMALLEST_CELL, LARGEST_CELL)
    puzzles = chosen_set(options)
    set_language(options.lang or "en")  # not the locale's: a command gives the same file anywhere
    per_page = int(options.per_page or 1)
    if options.worksheet:
        data = export_worksheets(puzzles, options.worksheet, options.title, per_page)
    else:
        marks = options.solution, options.title, options.answers
        data = export(puzzles, format, *marks, cell, per_page)
    if file is None:
        write_output(data)
    else:
        write_file(file, data, options.force)
    if format != "svg" and (lacking := letters_lacking(options.title)):
        tell(f"retro-maze: the fonts lack {lacking!r}; each shows as a question mark")
    if not options.file and (options.number is None or options.steps):
        numbers = " ".join(str(puzzle.number) for puzzle in puzzles)
        tell(f"maze {puzzles[0].size} number {numbers}")


def chosen_set(options: argparse.Namespace) -> list[Puzzle]:
    if options.file:
        if options.count or options.steps:
            raise UsageError("a maze file cannot go with --count or --steps")
        return [chosen_puzzle(options)]
    count, steps = whole_number("--count", options.count, 1, MOST_MAZES) or 1, None
    if options.steps is not None:
        match = re.fullmatch(r"(\d{1,9})(?:\s*[-–~]\s*(\d{1,9}))?", options.steps.strip())
        steps = range(int(match[1]), int(match[2] or match[1]) + 1) if match else None
        if not steps:
            raise UsageError(f"--steps {options.steps!r}: write it like 90-110, the smaller first")
    usual = storage.Settings()
    if options.worksheet:
        usual.width, usual.height = WORKSHEET_SIZE
    recipe = chosen_maze(options, usual)
    if options.worksheet:  # before a whole set is built for nothing
        check_worksheet_size(recipe.width, recipe.height)
    if options.number is None and (count > 1 or steps):
        recipe.number %= MAX_NUMBER // 2  # with room to count up
    return make_set(recipe, count, steps)


def whole_number(flag: str, text: str | None, least: int, most: int) -> int | None:
    if text is not None and not (re.fullmatch(r"\d{1,9}", text) and least <= int(text) <= most):
        raise UsageError(f"{flag} {text!r}: give a whole number from {least} to {most}")
    return None if text is None else int(text)


def output_of(options: argparse.Namespace) -> Path | None:
    """None for standard output."""
    if options.output and options.named_output:
        raise UsageError(f"give one output, not both {options.output} and {options.named_output}")
    name = options.named_output or options.output or STANDARD_STREAM
    if name.endswith(("/", os.sep)) or os.path.isdir(name):
        raise UsageError(f"{name} is a folder: give a file's name, such as maze.png")
    return None if name in (STANDARD_STREAM, "/dev/stdout", "/dev/fd/1") else Path(name)


def format_of(file: Path | None) -> str:
    formats = {suffix: format for format, suffix in SUFFIXES.items()}
    if file is None or (not file.suffix and file.exists() and not file.is_file()):
        return "text"
    if file.suffix.lower() not in formats:
        raise UsageError(f"{file}: give --format, or end the name in {', '.join(formats)}")
    return formats[file.suffix.lower()]


def run_solve(options: argparse.Namespace) -> None:
    puzzle = chosen_puzzle(options)
    print_output(f"{text_drawing(puzzle, puzzle.solution)}{puzzle.size}, {puzzle.shortest} steps")
