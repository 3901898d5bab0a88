"""DOS's names for files, and the place of each under the current folder.

The program starts in HOME, which is the current folder. Every other DOS folder lies in a folder
for its drive, so `A:\\PUPIL.DAT` is drive-A/PUPIL.DAT. No two DOS paths share a place.
"""

import errno
import os
import re
from collections.abc import Iterator
from pathlib import Path, PureWindowsPath
from typing import NamedTuple

from retro_maze.bgi import packed
from retro_maze.bgi.filenames import in_any_case, short_name
from retro_maze.bgi.machine import machine

from .strings import Text, text

NOT_A_NAME = re.compile(r'(?is).*[\x00-\x1f:*?"<>|].*|(con|prn|aux|nul|com\d|lpt\d)(\..*)?|\..*')
DRIVE_FOLDER = re.compile(r"(?i)drive-[a-z]")


class DosPath(NamedTuple):
    drive: str
    parts: tuple[str, ...]

    def __str__(self) -> str:
        return f"{self.drive}:\\" + "\\".join(self.parts)

    @property
    def parent(self) -> "DosPath":
        return DosPath(self.drive, self.parts[:-1])

    @property
    def is_at_home(self) -> bool:
        start = tuple(part.upper() for part in self.parts[: len(HOME.parts)])
        return (self.drive, start) == HOME

    @property
    def place(self) -> tuple[str, ...]:
        if self.is_at_home:
            return self.parts[len(HOME.parts) :]
        return f"drive-{self.drive}", *self.parts


HOME = DosPath("C", ("RETRO", "MAZE", "PORT"))


def parse(name: Text, current: DosPath) -> DosPath:
    given = PureWindowsPath(text(name).strip())
    drive = given.drive[0].upper() if re.fullmatch("[A-Za-z]:", given.drive) else current.drive
    parts = list(current.parts) if drive == current.drive and not given.root else []
    for part in given.parts[1 if given.anchor else 0 :]:
        if part == "..":
            del parts[-1:]
        elif NOT_A_NAME.fullmatch(part) or not part.strip(". "):
            raise OSError(errno.EINVAL, "not a file's name", text(name))
        else:
            parts.append(part.rstrip(". "))
    path = DosPath(drive, tuple(parts))
    if path.is_at_home and path.place and DRIVE_FOLDER.fullmatch(path.place[0]):
        raise OSError(errno.EACCES, "the folder of a drive", text(name))
    return path


def spelt_in(folder: Path, parts: tuple[str, ...]) -> Path:
    """A long name counts where it is already there. Otherwise it is cut to 8.3, as DOS did."""
    for part in parts:
        found = in_any_case(folder, Path(part))
        is_kept = os.path.lexists(found) or not machine.is_dos
        folder = found if is_kept else in_any_case(folder, Path(short_name(part)))
    return folder


class Project(NamedTuple):
    folder: Path
    start: tuple[str, ...]  # the folder within it that the program takes for its current one

    def places_of(self, parts: tuple[str, ...]) -> Iterator[tuple[str, ...]]:
        """Where a file may lie within the project. `..` leads up, but never out of it."""
        ups = 0
        if parts and DRIVE_FOLDER.fullmatch(parts[0]):
            home = [f"DRIVE-{HOME.drive}", *HOME.parts]
            shared = len(os.path.commonprefix([home, [part.upper() for part in parts]]))
            ups, parts = len(home) - shared, parts[shared:]
        if ups <= len(self.start):
            yield (*self.start[: len(self.start) - ups], *parts)
        if not ups:
            yield parts


projects: list[Project] = []  # at most one


def use_project(translation: str, folder: str, start: str = "") -> None:
    """What the current folder lacks is looked for in the project's, named from the translation."""
    projects[:] = [Project((Path(translation).parent / folder).resolve(), Path(start).parts)]


def in_projects(parts: tuple[str, ...]) -> list[Path]:
    return [
        path
        for project in projects
        for place in project.places_of(parts)
        if _lies_in(path := spelt_in(project.folder, place), project.folder)
    ]


def packed_places(parts: tuple[str, ...]) -> list[Path]:
    places = [parts, *(place for project in projects for place in project.places_of(parts))]
    return [spelt_in(folder, place) for folder in packed.folders for place in places]


def under_current_folder(parts: tuple[str, ...]) -> Path:
    """Or in the project, if only that has the file, or only that has the file's folder."""
    own = spelt_in(Path.cwd(), parts)
    if not _lies_in(own, Path.cwd().resolve()):
        raise OSError(errno.EACCES, "not under the current folder", str(own))
    paths = [own, *in_projects(parts)]
    found = [path for path in paths if path.exists()] or [p for p in paths if p.parent.is_dir()]
    return found[0] if found else own


def _lies_in(path: Path, folder: Path) -> bool:
    return Path(os.path.realpath(path)).is_relative_to(folder)
