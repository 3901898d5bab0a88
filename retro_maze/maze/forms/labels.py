"""Labelling every line of a file: a row, an end, a note, or doubtful.

Whatever is left out here, but could have been a row, an end, or some of a row's cells, gets a
remark. The parsers get all the rest, and refuse what they do not understand. Two of them leave
out more: grid.py takes off headers and says so, and compass.py passes over lines of words.
"""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple, Protocol

from ..array import Cell, MazeError
from .lines import Line

ROLES = dict.fromkeys(("entrance", "入口", "start", "起点"), "entrance")
ROLES |= dict.fromkeys(("exit", "出口", "goal", "end", "finish", "终点"), "exit")
OWN_WORDS = "entrance", "exit", "入口", "出口"  # after which a pair is surely X,Y
END_WORD = re.compile(rf"(?i)(?<![a-z])({'|'.join(ROLES)})(?![a-z])")
ANY_ROLE = re.compile("|".join(ROLES))  # a quick test, for a table has 250,000 lines
SIGNS = r"[^\w\n-]{0,9}"
END = re.compile(
    rf"{END_WORD.pattern}{SIGNS}(?:(?:at|is|在){SIGNS})?(?:x{SIGNS})?(-?\d{{1,9}})"
    rf"[^\w\n.:/-]{{1,9}}(?:y{SIGNS})?(-?\d{{1,9}})(?![\d.:]\d|\d)"
)
NOT_A_PAIR = re.compile(r"\W{0,9}\d+[.:/-]\d")  # a time or a date
MOST_ENDS = 100  # lines that speak of one
NOTE_WITHIN = 300  # characters from either end of a line
MOST = 0.5  # the share past which a line, or a file, is mostly something
SHORT = 4  # A row of no more cells than this could also be a number in a title.


class Row(NamedTuple):
    line: int
    cells: Sequence[str]
    beside: str = ""  # the words before and after the cells
    is_wordy: bool = False  # it starts with a word

    @property
    def is_only_words(self) -> bool:
        """Such a line keeps its text as cells, so that among the rows it is refused."""
        return self.cells == self.beside


class End(NamedTuple):
    role: str
    cell: Cell
    is_surely_x_y: bool


class Look(Protocol):
    """What the rows of one form look like."""

    def cut(self, line: Line) -> Row | None:
        """None for a comment or a rule, which may stand anywhere."""

    def sure_rows(self, rows: list[Row]) -> list[Row]: ...

    def joins(self, row: Row) -> bool:
        """Whether a line next to the sure rows is a row too."""

    def holds_cells(self, text: str, is_beside: bool) -> bool:
        """Whether what is left out could be a row, or beside a row, more cells."""


def take_ends(lines: list[Line], remarks: list[str]) -> tuple[list[Line], list[End]]:
    """The lines less those that only name an end or give our own path, and the ends."""
    kept, ends, count = [], [], 0
    for line in lines:
        text = line.text[:NOTE_WITHIN] + line.text[NOTE_WITHIN:][-NOTE_WITHIN:]
        if not (word := ANY_ROLE.search(text.lower()) and END_WORD.search(text)):
            if not text.lstrip('"').startswith("# path "):
                kept.append(line)
            continue
        if (count := count + 1) > MOST_ENDS:
            raise MazeError(f"over {MOST_ENDS} lines speak of an entrance or an exit")
        found = [(name.lower(), (int(x), int(y))) for name, x, y in END.findall(text)]
        ends += [End(ROLES[name], cell, name in OWN_WORDS) for name, cell in found]
        leads = re.fullmatch(r"[\s\"']*(#|//|/\*|[-*])?[\s\"']*", text[: word.start()])
        rest = text[word.end() :]
        if not found and leads and word[1].lower() in OWN_WORDS and re.search(r"\w\w", rest):
            doubt = f"line {line.number} speaks of the {ROLES[word[1].lower()]}, but names no cell"
            if re.search(r"[^\W\d]{2}.*\d", rest):
                raise MazeError(f"{doubt}; write it like # {word[1]} 2,0")
            remarks.append(doubt)
        elif not found and re.match(r"\W{0,9}\d", rest) and not NOT_A_PAIR.match(rest):
            remarks.append(f"line {line.number} could name an end, but not as X,Y")
        if not (leads and found):
            kept.append(line)
    return kept, ends


def take_rows(lines: list[Line], look: Look, remarks: list[str]) -> list[Row]:
    """All from the first sure row to the last, and outward from there while lines join them."""
    cuts = [look.cut(line) for line in lines]
    cut = [row for row in cuts if row]
    sure = look.sure_rows(cut)
    if not sure:
        return []
    first, last = (next(at for at, row in enumerate(cut) if row is sure[end]) for end in (0, -1))
    while first > 0 and look.joins(cut[first - 1]):
        first -= 1
    while last + 1 < len(cut) and look.joins(cut[last + 1]):
        last += 1
    rows = cut[first : last + 1]

    taken = set(map(id, rows))  # not by their numbers, as one line may hold many rows
    for (number, text), row in zip(lines, cuts, strict=True):
        if row is None or id(row) not in taken:
            if look.holds_cells(text, is_beside=False):
                remarks.append(f"line {number} could be a row or name an end, and is left out")
        elif row.beside and look.holds_cells(row.beside, is_beside=True):
            remarks.append(f"line {number} could have more cells, which are left out as a note")
        elif row.beside and len(row.cells) <= SHORT and row in (rows[0], rows[-1]):
            remarks.append(f"line {number} could be a title, and is read as a row with a note")
    inside = [at for at, row in enumerate(cuts) if id(row) in taken and lines[at].text]
    gaps = [lines[at - 1] for before, at in pairwise(inside) if at > before + 1]
    if len(gaps) < len(inside) - 1:  # else the empty lines are only spacing
        empty = [number for number, text in gaps if not text]
        remarks += [f"line {n} is empty, and what is on both sides is one maze" for n in empty[:1]]
    return rows
