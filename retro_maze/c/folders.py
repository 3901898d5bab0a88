"""dir.h, and the other calls that take a file's name. Each gives 0, or -1 and sets errno."""

import errno
import re
from collections.abc import Callable
from datetime import datetime
from fnmatch import fnmatchcase
from typing import Any

from retro_maze.bgi.filenames import short_name

from .disk import disk
from .errors import ENOENT, fail
from .paths import DosPath, under_current_folder
from .strings import Text, strcpy, text
from .structs import assign

FA_DIREC, FA_ARCH = 0x10, 0x20
S_IFDIR, S_IFREG, S_IREAD, S_IWRITE = 0x4000, 0x8000, 0x100, 0x80
WILDCARDS, EXTENSION, FILENAME, DIRECTORY, DRIVE = (1 << bit for bit in range(5))
PARTS = re.compile(r"(?s)(.:)?(.*[\\/]|\.\.?$)?([^.]*)(.*)")
_searches: dict[int, list[DosPath]] = {}  # what findnext has yet to give, by the ffblk's identity


def _attempt(action: Callable[..., object], *names: Text) -> int:
    try:
        action(*map(disk.path, names))
    except OSError as error:
        return fail(error)
    return 0


def _must_exist(path: DosPath) -> None:
    if not (disk.is_folder(path) or disk.find(path)):
        raise OSError(errno.ENOENT, "no such file")


def remove(name: Text) -> int:
    return _attempt(disk.remove, name)


def rename(old: Text, new: Text) -> int:
    return _attempt(disk.rename, old, new)


def access(name: Text, mode: int = 0) -> int:
    return _attempt(_must_exist, name)


def mkdir(name: Text) -> int:
    return _attempt(disk.make_folder, name)


def rmdir(name: Text) -> int:
    def remove_folder(path: DosPath) -> None:
        if path == disk.current or not path.place:
            raise OSError(errno.EACCES, "the folder is in use")
        under_current_folder(path.place).rmdir()

    return _attempt(remove_folder, name)


def chdir(name: Text) -> int:
    """Only DOS's current folder changes, and not Python's."""

    def enter(path: DosPath) -> None:
        if path.is_at_home and not disk.is_folder(path):
            raise OSError(errno.ENOENT, "no such folder")
        disk.current = path

    return _attempt(enter, name)


def getcwd(buffer: Any, size: int = 0) -> Any:
    return (
        str(disk.current).upper() if buffer is None else strcpy(buffer, str(disk.current).upper())
    )


def getcurdir(drive: int, buffer: Any) -> int:
    strcpy(buffer, str(disk.current).upper()[3:])
    return 0


def getdisk() -> int:
    return ord(disk.current.drive) - ord("A")


def searchpath(name: Text) -> str | None:
    """The PATH of this PC holds no files, so only the name as it stands can be found."""
    return None if access(name) else str(disk.path(name)).upper()


def matching(pattern: Text) -> list[DosPath]:
    """The files and folders that a name with `*` and `?` stands for."""
    drive, folder, stem, ending = _split(text(pattern))
    try:
        place = disk.path(drive + folder)
        if not set(stem + ending) & set("*?"):
            _must_exist(path := disk.path(pattern))
            return [path]
        names = disk.names(place)
    except OSError:
        return []

    def fits(part: str, wanted: str, width: int) -> bool:
        before, star, _ = wanted.upper()[:width].replace("[", "[[]").partition("*")
        return fnmatchcase(part.ljust(width), before + star if star else before.ljust(width))

    parts = ((name, *name.partition(".")) for name in names)
    found = (n for n, own, _, rest in parts if fits(own, stem, 8) and fits(rest, ending[1:], 3))
    return [DosPath(place.drive, (*place.parts, name)) for name in found]


def findfirst(pattern: Text, found: Any, attributes: int) -> int:
    paths = matching(pattern)
    _searches[id(found)] = [p for p in paths if attributes & FA_DIREC or not disk.is_folder(p)]
    return findnext(found)


def findnext(found: Any) -> int:
    if not _searches.get(id(found)):
        return fail(ENOENT)
    path = _searches[id(found)].pop(0)
    file = disk.find(path)
    when = datetime.fromtimestamp(file.stat().st_mtime) if file else datetime.now()
    attributes, size = (FA_ARCH, disk.size_of(file)) if file else (FA_DIREC, 0)
    time = when.hour << 11 | when.minute << 5 | when.second // 2
    date = when.year - 1980 << 9 | when.month << 5 | when.day
    # An ffblk and a find_t have the same members, under other names.
    assign(found, ((), attributes, time, date, size, short_name(path.parts[-1]).upper()))
    return 0


def stat(name: Text, status: Any) -> int:
    def fill(path: DosPath) -> None:
        _must_exist(path)
        file = disk.find(path)
        status.st_mode = S_IREAD | S_IWRITE | (S_IFREG if file else S_IFDIR)
        status.st_size, status.st_nlink = disk.size_of(file) if file else 0, 1
        status.st_atime = status.st_mtime = status.st_ctime = file.stat().st_mtime if file else 0

    return _attempt(fill, name)


def _split(name: str) -> list[str]:
    return [part or "" for part in next(PARTS.finditer(name)).groups()]


def fnsplit(name: Text, *buffers: Any) -> int:
    """Into the drive, the folder, the name and the ending. The result says which there were."""
    drive, folder, stem, ending = _split(text(name))
    parts = drive, folder, stem[:8], ending[:4]
    for buffer, part in zip(buffers, parts, strict=True):
        if buffer is not None:
            strcpy(buffer, part)
    flags = zip((DRIVE, DIRECTORY, FILENAME, EXTENSION), parts, strict=True)
    return sum(flag for flag, part in flags if part) | bool(set(stem + ending) & set("*?"))


def fnmerge(buffer: Any, *given: Text) -> None:
    drive, folder, stem, ending = (text(part or "") for part in given)
    folder += "\\" if folder and folder[-1] not in "\\/" else ""
    dot = "." if ending[:1] not in ("", ".") else ""
    strcpy(buffer, (drive and drive[0] + ":") + folder + stem + dot + ending)
