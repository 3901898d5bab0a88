"""What stops a translation, and the limits past which it is refused."""

from typing import NamedTuple

# Each is far above what the largest real programs need.
MOST_BYTES = 2_000_000  # of one file
MOST_TOKENS = 1_000_000  # read from files or made by macros, for each source
DEEPEST_INCLUDE = 30
DEEPEST_BRACKETS = 100  # and macros within macros
DEEPEST_TREE = 1000  # a chain of `else if`, or of `<<`, is one level for each link
LARGEST_OBJECT = 1 << 24  # bytes


class Place(NamedTuple):
    file: str
    line: int

    def __str__(self) -> str:
        return f"{self.file}:{self.line}" if self.line else self.file


class SourceError(Exception):
    def __init__(self, place: Place, cause: str) -> None:
        super().__init__(f"{place}: {cause}")
        self.place = place
