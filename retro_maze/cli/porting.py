"""The command port."""

import argparse
import os
from pathlib import Path

from retro_maze.port.project import safe_name

from .options import UsageError
from .outputs import write_file
from .running import run_program
from .streams import tell
from .translating import project_of, translation_of


def run_port(options: argparse.Namespace) -> None:
    project = project_of(options.sources)
    output = Path(options.output or safe_name(project.name) + ".py")
    if os.path.realpath(output) in map(os.path.realpath, [*project.sources, *options.sources]):
        raise UsageError(f"{output} is a source: give -o another name")
    if output.suffix == ".py" and safe_name(output.stem) != output.stem:
        raise UsageError(
            f"{output} would hide Python's own module {output.stem}: give -o another name"
        )
    translation = translation_of(project, options)
    write_file(output, translation.text.encode(), options.force)
    is_renamed = not options.output and output.stem != project.name
    tell(f"wrote {output}" + f", for {project.name}.py would hide Python's own module" * is_renamed)
    if options.run:
        run_program(translation, project.name)
