"""The command port."""

import argparse
import os
from pathlib import Path

from retro_maze.port.project import fault_of_name, safe_name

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
    if output.suffix == ".py" and (fault := fault_of_name(output.stem)):
        raise UsageError(f"{output} {fault}: give -o another name")
    translation = translation_of(project, options, output.parent)
    write_file(output, translation.text.encode(), options.force)
    fault = "" if options.output else fault_of_name(project.name)
    tell(f"wrote {output}" + (fault and f", for {project.name}.py {fault}"))
    if options.run:
        run_program(translation, project.name, file=output)
