"""Sources as they were saved: any line ends, Ctrl-Z, and code page 437, GBK or UTF-8."""

import re
from pathlib import Path, PureWindowsPath

from retro_maze.bgi.filenames import in_any_case
from retro_maze.decoding import decode

from .errors import MOST_BYTES, Place, SourceError


def read_source(path: Path, encoding: str | None) -> tuple[str, str]:
    """The text, and the encoding that it was read in."""
    place = Place(str(path), 0)
    try:
        with path.open("rb") as file:
            data = file.read(MOST_BYTES + 1)
    except OSError as error:
        raise SourceError(place, f"cannot be read: {error.strerror}") from None
    if len(data) > MOST_BYTES:
        raise SourceError(place, f"is larger than the limit of {MOST_BYTES:,} bytes")
    try:
        text, encoding = decode(data, encoding)
    except UnicodeError as error:
        raise SourceError(place, str(error)) from None
    # Ctrl-Z ended a DOS file. Inside a string it is the arrow of code page 437.
    text = re.split(r"(?m)(?:^|(?<=[;}/]))[ \t]*\x1a", text)[0].rstrip("\0\x1a")
    return re.sub(r"\r+\n|\r", "\n", text), encoding.replace("gb18030", "gbk").replace(
        "utf_8", "utf-8"
    )


def find_header(name: str, folders: list[Path]) -> Path | None:
    """In any letter case. If its DOS folders are not here, by its own name alone."""
    dos_path = PureWindowsPath(name)
    parts = dos_path.parts[1 if dos_path.anchor else 0 :]
    for folder in folders:
        for start in range(len(parts)):
            if (path := in_any_case(folder, Path(*parts[start:]))).is_file():
                return path
    return None
