"""std::string. It is a `str`, so a change gives a new one."""

import re

from retro_maze.bgi import sprintf

from ..addresses import pointer
from ..arithmetic import char
from ..encoding import decode, encode
from ..kinds import KINDS, Scalar

NO_PLACE = 0xFFFFFFFF  # npos
REAL = re.compile(r"\s*[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?")


class StringKind(Scalar):
    """In memory it is a pointer to its letters, as it was in C++."""

    size = 24

    def blank(self) -> str:
        return ""

    def convert(self, value: str) -> str:
        return value

    def pack(self, value: str) -> bytes:
        return pointer.pack(value or None).ljust(self.size, b"\0")

    def unpack(self, data: bytes) -> str:
        found = pointer.by_number.get(int.from_bytes(data[: pointer.size], "little"))
        return found if isinstance(found, str) else ""


KINDS[str] = KINDS["str"] = StringKind()


def codes(text: str) -> list[int]:
    return [char(code) for code in encode(text)]


def letter_at(text: str, index: int) -> int:
    """Just past the end lies a 0."""
    _check(text, index)
    return char(encode(text[index])[0]) if index < len(text) else 0


def character(code: int) -> str:
    return decode(bytes([code & 0xFF]))


def last_letter(text: str) -> int:
    return letter_at(text, len(text) - 1)


def without_last(text: str) -> str:
    return spliced(text, len(text) - 1, 1)


def replaced(text: str, index: int, code: int) -> str:
    return text if index == len(text) else spliced(text, index, 1, character(code))


def spliced(text: str, start: int, count: int, new: str = "") -> str:
    _check(text, start)
    return text[:start] + new + text[start + count :]


def substr(text: str, start: int = 0, count: int = NO_PLACE) -> str:
    _check(text, start)
    return text[start : start + count]


def resized(text: str, size: int, filler: str = "\0") -> str:
    return text[:size].ljust(size, filler)


def found_in(index: int) -> int:
    return NO_PLACE if index < 0 else index


def to_string(number: float) -> str:
    return str(int(number)) if isinstance(number, int) else sprintf("%f", number)


def stoi(text: str) -> int:
    return int(_start(re.match(r"\s*[-+]?\d+", text), text))


def stod(text: str) -> float:
    return float(_start(REAL.match(text), text))


def _start(found: re.Match[str] | None, text: str) -> str:
    if not found:
        raise ValueError(f"{text!r} does not start with a number")
    return found[0]


def _check(text: str, index: int) -> None:
    if not 0 <= index <= len(text):
        raise IndexError(f"the index {index} is outside a string of {len(text)} letters")
