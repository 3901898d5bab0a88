"""A file as numbered lines, with a program's lists laid out a row to a line."""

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
LIST_END = re.compile(rf"{GAP}[\]}})]")
LONGEST_PREAMBLE = 20_000  # characters in which a list must start, so that junk is refused soon
TAB_STOPS = 8, 4, 2


class Line(NamedTuple):
    number: int
    text: str


class TooLargeError(MazeError):
    def __init__(self, what: str) -> None:
        super().__init__(f"{what}: each side of a maze must be from 2 to {MAX_SIDE}", "size")


def numbered_lines(text: str) -> list[Line]:
    text = text.replace("\r\n", "\n").replace("\r", "\n").replace('"""', "")
    if text.count("\n") > MOST_LINES:
        raise TooLargeError(f"the file has over {MOST_LINES} lines")
    for opening, item in (NESTED_START, INNER_LIST), (STRINGS_START, INNER_STRING):
        if start := opening.search(text, 0, LONGEST_PREAMBLE):
            rows, end = _items(text, start.end(), item)
            if len(rows) > 1 and (closing := LIST_END.match(text, end)):
                before, after = text[: start.start() + 1], text[closing.end() - 1 :]
                last = 1 + text.count("\n", 0, closing.end())
                return _split(before, 1) + rows + _split(after, last)
    return _split(text, 1)


def check_extent(lines: list[Line]) -> None:
    """Of a file that is no table, before any work is spent on its lines."""
    if len(lines) > 2 * MOST_ROWS:  # each may have an empty one after it
        raise TooLargeError(f"the file has {len(lines)} lines")
    for number, text in lines:
        if len(text.rstrip(" \t,;")) > LONGEST_LINE:
            raise TooLargeError(f"line {number} has {len(text)} characters")


def without_tabs(lines: list[Line]) -> list[Line]:
    """By the tab stops that make the lines most alike in length."""

    def raggedness(stop: int) -> int:
        return len({len(text.expandtabs(stop).rstrip()) for _, text in lines})

    stop = min(TAB_STOPS, key=raggedness)
    return [Line(number, text.expandtabs(stop)) for number, text in lines]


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
    return list(map(Line._make, enumerate(text.removesuffix("\n").split("\n"), first)))
