"""The command port."""

import argparse
import os
import runpy
import sys
from pathlib import Path
from types import TracebackType

from retro_maze.bgi import srand

from .options import UsageError
from .outputs import CommandError, require, write_file
from .streams import tell


def translation_of(sources: list[Path], options: argparse.Namespace) -> str:
    """Tells what could not be translated, and goes on."""
    require("port", "tree_sitter", "tree_sitter_cpp")
    from retro_maze.port.errors import SourceError
    from retro_maze.port.translate import Options, translate

    try:
        text, notes = translate(sources, Options(options.exact, options.random, options.encoding))
    except SourceError as error:
        raise CommandError(error) from None
    for note in notes:
        tell(note)
    return text


def run_port(options: argparse.Namespace) -> None:
    sources = list(map(Path, options.sources))
    output = Path(options.output or sources[0].stem.lower() + ".py")
    if os.path.realpath(output) in map(os.path.realpath, sources):
        raise UsageError(f"{output} is a source: give -o another name")
    write_file(output, translation_of(sources, options).encode(), options.force)
    tell(f"wrote {output}")
    if options.run:
        run_program(output)


def run_program(file: Path) -> None:
    srand(1)  # as a PC started it
    arguments, sys.argv = sys.argv, [str(file)]
    try:
        runpy.run_path(str(file), run_name="__main__")
    except Exception as error:
        line = _last_line_in(file, error.__traceback__)
        raise CommandError(f"{file}:{line}: {type(error).__name__}: {error}") from None
    finally:
        sys.argv = arguments


def _last_line_in(file: Path, trace: TracebackType | None) -> int:
    line = 0
    while trace:
        line = trace.tb_lineno if trace.tb_frame.f_code.co_filename == str(file) else line
        trace = trace.tb_next
    return line
