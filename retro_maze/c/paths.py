"""DOS's file names. Every one lands under the current folder, in whatever letter case is there."""

import errno
import os
import re
from pathlib import Path, PureWindowsPath

from retro_maze.bgi.fonts import FOLDER as FONTS
from retro_maze.bgi.packed import in_any_case, packed_file

from .strings import Text, text

OUR_FONTS = {"hzk16": "chinese-16.bin", "asc16": "bios-16.bin"}
NOT_A_NAME = re.compile(r'(?i).*[\x00-\x1f:*?"<>|].*|(con|prn|aux|nul|com\d|lpt\d)(\..*)?')


def locate(name: Text) -> Path:
    """`C:\\TC\\SCORE.DAT` is TC/SCORE.DAT, or SCORE.DAT if only that exists."""
    dos_path = PureWindowsPath(text(name))
    parts: list[str] = []
    for part in dos_path.parts[1 if dos_path.anchor else 0 :]:
        if part == "..":
            parts = parts[:-1]
        elif NOT_A_NAME.fullmatch(part) or not part.strip(". "):
            raise OSError(errno.EINVAL, "not a file's name", text(name))
        else:
            parts.append(part)
    path = _in_any_case(parts)
    is_from_elsewhere = dos_path.anchor or ".." in dos_path.parts
    if is_from_elsewhere and not exists(path) and exists(_in_any_case(parts[-1:])):
        path = _in_any_case(parts[-1:])
    if not parts or not Path(os.path.realpath(path)).is_relative_to(Path.cwd().resolve()):
        raise OSError(errno.EACCES, "not under the current folder", text(name))
    return path


def _in_any_case(parts: list[str]) -> Path:
    return in_any_case(Path(), Path(*parts))


def exists(path: Path) -> bool:
    return path.exists() or packed_file(path) is not None


def our_font(path: Path) -> Path | None:
    name = OUR_FONTS.get(path.name.lower())
    return FONTS / name if name else None


def remove(name: Text) -> int:
    try:
        locate(name).unlink()
    except OSError:
        return -1
    return 0


def rename(old: Text, new: Text) -> int:
    """As on DOS, it fails if the new name is taken."""
    try:
        if locate(new).exists():
            return -1
        locate(old).rename(locate(new))
    except OSError:
        return -1
    return 0


def access(name: Text, mode: int = 0) -> int:
    try:
        return 0 if exists(locate(name)) else -1
    except OSError:
        return -1
