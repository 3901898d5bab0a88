"""Sources as they were saved: in any encoding, with any line ends, and with Ctrl+Z."""

import re
from pathlib import Path, PureWindowsPath

from retro_maze.bgi.filenames import in_any_case, names_in, short_name
from retro_maze.decoding import Decoded, decode

from .diagnostics import MOST_BYTES, Diagnostics, FatalError, Place

NUMBERED = re.compile(r"\s*(\d+)[.:)|\s]")
FEWEST_NUMBERED = 3


def read_source(path: Path, encoding: str | None, diagnostics: Diagnostics) -> Decoded:
    place = Place(str(path))
    try:
        with path.open("rb") as file:
            data = file.read(MOST_BYTES + 1)
        if len(data) > MOST_BYTES:
            raise FatalError(place, f"the file is larger than the limit of {MOST_BYTES:,} bytes")
        decoded = decode(data, encoding)
    except OSError as error:
        raise FatalError(place, f"the file cannot be read: {error.strerror}") from None
    except UnicodeError as error:
        raise FatalError(place, str(error)) from None
    if decoded.remark and not encoding:
        diagnostics.warn(place, decoded.remark)
    # Ctrl+Z ended a DOS file. Inside a string it is the arrow of code page 437.
    text = re.split(r"(?m)(?:^|(?<=[;}/]))[ \t]*\x1a", decoded.text)[0].rstrip("\0\x1a")
    if "\0" in text[:4]:
        raise FatalError(place, "the file is not text; if it is, --encoding names its kind")
    text = re.sub(r"\r+\n|\r", "\n", text)
    diagnostics.lines[place.file] = lines = text.split("\n")
    _refuse_line_numbers(lines, place)
    return decoded._replace(text=text)


def _refuse_line_numbers(lines: list[str], place: Place) -> None:
    first = [
        (n, NUMBERED.match(line + " ")) for n, line in enumerate(lines[:20], 1) if line.strip()
    ]
    numbers = [int(found[1][:9]) for _, found in first[:FEWEST_NUMBERED] if found]
    if len(numbers) == FEWEST_NUMBERED and numbers == sorted(set(numbers)):
        cause = "the lines are numbered, as in a listing or on a web page: take the numbers off"
        raise FatalError(place._replace(line=first[0][0], column=1), cause)


def find_file(name: str, folders: list[Path]) -> Path | None:
    """In any letter case, or by its 8.3 name. If its DOS folders are not here, without them."""
    dos_path = PureWindowsPath(name)
    parts = dos_path.parts[1 if dos_path.anchor else 0 :]
    for start in range(len(parts)):
        for folder in folders:
            path = in_any_case(folder, Path(*parts[start:]))
            short = short_name(path.name).lower()
            alike = [
                path.parent / n for n in names_in(path.parent) if short_name(n).lower() == short
            ]
            if found := [file for file in alike if file.is_file()]:
                return path if path in found else found[0]
    return None
