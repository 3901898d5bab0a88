"""The commands port and run."""

import argparse
import os
from pathlib import Path

from retro_maze.bgi import srand
from retro_maze.c.faults import Origin, run_translation
from retro_maze.port.project import Project, ProjectError, open_project, safe_name
from retro_maze.port.translate import Options, Translation, translate

from .options import UsageError
from .outputs import CommandError, write_file
from .streams import tell


def project_of(paths: list[Path]) -> Project:
    try:
        return open_project(paths)
    except ProjectError as error:
        raise CommandError(error) from None


def translation_of(project: Project, options: argparse.Namespace) -> Translation:
    folders = (*options.include, *project.header_folders)
    translation = translate(
        project.sources, Options(options.exact, options.random, options.encoding, folders)
    )
    for message in translation.diagnostics.messages():
        tell(message)
    if not translation.lines:
        raise CommandError("nothing was translated")
    return translation


def origins_of(translation: Translation) -> dict[int, Origin]:
    """For each line of the Python that has one."""
    line_at = translation.diagnostics.line_at
    places = (
        (number, line.place, line.function) for number, line in enumerate(translation.lines, 1)
    )
    return {
        n: (place.file, place.line, function, line_at(place).strip())
        for n, place, function in places
        if place
    }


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
        play(translation, project.name)


def play(translation: Translation, name: str) -> None:
    srand(1)  # as a PC started it
    if fault := run_translation(translation.text, origins_of(translation), name):
        tell(fault)
        raise CommandError("the program stopped")
