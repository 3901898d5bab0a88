"""A file as numbered lines, with the wrappings of programs and spreadsheets taken off."""

import re
from typing import NamedTuple

from ..array import MAX_SIDE, MazeError

MOST_LINES = 600_000  # a table of 500x500 cells, with empty lines between
MOST_NOTES = 500  # lines around a grid
MOST_ROWS = 2 * MAX_SIDE + 1 + MOST_NOTES  # a drawing has lines for its walls too
LONGEST_LINE = 30 * MAX_SIDE  # numpy writes 25 characters for a number
COMMENT = r"/\*[^*]{0,500}\*/|(?<![\"'])(?://|#(?= ))[^\n]{0,500}"
GAP = rf"(?:\s|{COMMENT})*+"
NESTED_START = re.compile(rf"[\[{{(]{GAP}(?=[\[{{(](?!{GAP}[\[{{(]))")
INNER_LIST = re.compile(rf"{GAP}[\[{{(]([^\[\]{{}}()]*+)[\]}})]{GAP},?")
STRINGS_START = re.compile(rf"[\[{{]{GAP}(?=[\"'][^\"'\n]{{2,}}+[\"']\s*,)")
INNER_STRING = re.compile(rf"{GAP}[\"']([^\"'\n]*+)[\"']{GAP},?")
LONGEST_PREAMBLE = 20_000


class Line(NamedTuple):
    number: int
    text: str


class TooLargeError(MazeError):
    def __init__(self, what: str) -> None:
        super().__init__(f"{what}: each side of a maze must be from 2 to {MAX_SIDE}")


def numbered_lines(text: str) -> list[Line]:
    """A list of lists, or of strings, gives a line for each, however it was laid out."""
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    if text.count("\n") > MOST_LINES:
        raise TooLargeError(f"the file has over {MOST_LINES} lines")
    for opening, item in (NESTED_START, INNER_LIST), (STRINGS_START, INNER_STRING):
        if start := opening.search(text, 0, LONGEST_PREAMBLE):
            rows, end = _items(text, start.end(), item)
            if len(rows) > 1:
                return _split(text[: start.start()], 1) + rows + _split(text[end:], _at(text, end))
    return _split(text, 1)


def filled(lines: list[Line]) -> list[Line]:
    """Those that are not blank, if they are few and short enough for a grid."""
    lines = [line for line in lines if line.text.strip(" \t,;\"'")]
    if len(lines) > MOST_ROWS:
        raise TooLargeError(f"the file has {len(lines)} rows")
    for number, text in lines:
        if len(text.rstrip(" \t,;")) > LONGEST_LINE and not text.startswith("# path"):
            raise TooLargeError(f"line {number} has {len(text)} characters")
    return lines


def without_quotes(text: str) -> str:
    """A line of a drawing, as it was before a spreadsheet kept it in one cell."""
    text = text.rstrip(",;\t")
    quoted = re.fullmatch(r""" *(["'])(.+)\1""", text)
    return quoted[2] if quoted else text


def _items(text: str, at: int, item: re.Pattern[str]) -> tuple[list[Line], int]:
    rows: list[Line] = []
    number, counted_to = 1, 0
    while match := item.match(text, at):
        number, counted_to = number + text.count("\n", counted_to, match.start(1)), match.start(1)
        if len(rows) > MOST_ROWS or len(match[1]) > 2 * LONGEST_LINE:
            raise TooLargeError("the list is too long")
        inside = match[1]
        if item is INNER_LIST:
            inside = " ".join(re.sub(COMMENT, "", inside).split())
        rows.append(Line(number, inside))
        at = match.end()
    return rows, at


def _split(text: str, first: int) -> list[Line]:
    return list(map(Line._make, enumerate(text.split("\n"), first)))


def _at(text: str, place: int) -> int:
    return 1 + text.count("\n", 0, place)
