"""What the commands port, run and build share."""

import argparse
import os
from pathlib import Path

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


def translation_of(
    project: Project, options: argparse.Namespace, home: Path | None = Path()
) -> Translation:
    """`home` is the folder that the translation will lie in, unless it is to be packed."""
    translation = translate(
        project.sources,
        Options(
            options.exact,
            options.random,
            options.encoding,
            options.speed,
            (*options.include, *project.header_folders),
            OPTIONAL if options.literal else frozenset(),
            tuple(options.define),
            options.compiler,
            _way_to(project, home) if project.is_whole else None,
        ),
    )
    for message in translation.diagnostics.messages():
        tell(message)
    if not translation.lines:
        raise CommandError("nothing was translated")
    return translation


def _way_to(project: Project, home: Path | None) -> tuple[str, str]:
    """From there to the project's folder, and on to that of its `main`."""
    folder, start = project.folder.resolve(), project.sources[0].resolve().parent
    way = Path(".") if home is None else folder
    if home is not None and folder.drive == home.resolve().drive:
        way = Path(os.path.relpath(folder, home.resolve()))
    is_below = start != folder and start.is_relative_to(folder)
    return way.as_posix(), start.relative_to(folder).as_posix() if is_below else ""
