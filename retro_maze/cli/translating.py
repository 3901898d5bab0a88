"""What the commands port, run and build share."""

import argparse
from pathlib import Path

from retro_maze.c.faults import Origin
from retro_maze.port.passes import OPTIONAL
from retro_maze.port.project import Project, ProjectError, open_project
from retro_maze.port.translate import Options, Translation, translate

from .outputs import CommandError
from .streams import tell


def project_of(paths: list[Path]) -> Project:
    try:
        return open_project(paths)
    except ProjectError as error:
        raise CommandError(error) from None


def translation_of(project: Project, options: argparse.Namespace) -> Translation:
    folders = (*options.include, *project.header_folders)
    without = OPTIONAL if options.literal else frozenset()
    translation = translate(
        project.sources,
        Options(options.exact, options.random, options.encoding, options.speed, folders, without),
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
