"""Sources as they were saved: any line ends, Ctrl-Z, and code page 437, GBK or UTF-8."""

import re
from pathlib import Path, PureWindowsPath

from .errors import MOST_BYTES, Place, SourceError

ENCODINGS = "utf-8", "gbk", "cp437"
HIGH_RUN = re.compile(rb"(?:[\x81-\xfe][\x80-\xfe]|[\x80-\xff])+")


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
    if data.startswith((b"\xff\xfe", b"\xfe\xff")):
        data, encoding = data.decode("utf-16", "replace").encode(), "utf-8"
    # Ctrl-Z ended a DOS file. Inside a string it is the arrow of code page 437.
    data = re.split(rb"(?m)(?:^|(?<=[;}/]))[ \t]*\x1a", data)[0].rstrip(b"\0\x1a")
    encoding = encoding or guess_encoding(data)
    text = data.decode(encoding, "replace").removeprefix("\ufeff")
    return re.sub(r"\r+\n|\r", "\n", text), encoding


def guess_encoding(data: bytes) -> str:
    try:
        data.decode("utf-8")
    except UnicodeDecodeError:
        return "gbk" if _looks_chinese(data) else "cp437"
    return "utf-8"


def _looks_chinese(data: bytes) -> bool:
    """Hanzi come in pairs of bytes. Box drawing has odd runs too, and repeats its bytes."""
    runs = HIGH_RUN.findall(data)
    pairs = [run[at : at + 2] for run in runs for at in range(0, len(run), 2)]
    hanzi = [pair for pair in pairs if pair.decode("gb2312", "ignore")]
    repeats = [pair for pair in hanzi if pair[0] == pair[1] and pair[0] >= 0xB0]
    return len(hanzi) - len(repeats) > 0.8 * len(pairs)


def find_header(name: str, folders: list[Path]) -> Path | None:
    """In any letter case. If its DOS folders are not here, by its own name alone."""
    dos_path = PureWindowsPath(name)
    parts = dos_path.parts[1 if dos_path.anchor else 0 :]
    for folder in folders:
        for start in range(len(parts)):
            path = _in_any_case(folder, parts[start:])
            if path:
                return path
    return None


def _in_any_case(path: Path, parts: tuple[str, ...]) -> Path | None:
    try:
        for part in parts:
            alike = [entry for entry in path.iterdir() if entry.name.lower() == part.lower()]
            path = min(alike, key=lambda entry: entry.name != part, default=path / part)
        return path if path.is_file() else None
    except (OSError, ValueError):
        return None
