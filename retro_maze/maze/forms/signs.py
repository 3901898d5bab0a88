"""What a row of signs looks like, whether they are digits or blocks."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from string import ascii_uppercase
from sys import intern

from ..array import MAX_SIDE
from .labels import MOST, SHORT, Row
from .lines import Line, TooLargeError
from .plan import MARKS

DIGITS = "0123"
FLOORS = ".Oo0_-·░□⬜*+<>^v"  # with what people draw a path in
WIDEST = 2 * MAX_SIDE + 100  # cells: a lattice, with room for labels and a margin
WIDEST_DRAWN = 3 * WIDEST  # where each block may be drawn three wide
OPEN_SIDES = 2  # rows of a framed grid that have a gap at one end
SEPARATOR = re.compile("[,;\t、|]")
# What a spreadsheet or numpy adds to a whole number, as in 3.00, 3. and 3.0e+00.
ZERO_DECIMALS = re.compile(r"(?<=\d)(?:(?:\.0*)?[eE][-+]0+|\.0*)(?![\w.])")
TRUTH = re.compile(r"(?i)\b(?:(true)|false)\b")
RULE = re.compile(r"\s*(?:```|~~~|[-=+|: ]*(?:==|[+|]:?--)[-=+|: ]*$)")
NAME = r" *(?:[\w.]++(?:\[\w*\])* *[=(] *)?"  # as in g[0] = or rows.append(
LISTED = re.compile(rf"{NAME}(?:[\[{{(] *+)++([^\[\]{{}}()]{{3,}}+)[\]}})]++[,; ]*+(?![\[{{(])")
QUOTED = re.compile(rf"""{NAME}(["'])((?:(?!\1).){{2,}}+)\1\)?[,;\t +]*+(?!["'\d])""")
LABEL = re.compile(r"\s*[^\s,;|]*+(?: \d+[:=])?[,;|\t]?")  # as "start" or "Row 1:"
DATE_OR_SIZE = re.compile(r"\d{1,4}(?:[-/:]\d{1,4}){1,2}|\d ?[xX×] ?\d+$")
EDGE = r"[^\s,;|\"'\[\]{}()]"  # what cannot stand next to a word or a cell


def unwrapped(text: str) -> tuple[str, str]:
    """Out of a program's brackets or quotes, or a spreadsheet's one column; and what follows."""
    if listed := LISTED.match(text):
        return listed[1], text[listed.end() :]
    if quoted := QUOTED.match(text):
        return quoted[2], text[quoted.end() :]
    return text, ""


def word_pattern(signs: str) -> str:
    """Two letters unlike each other, one of them no sign; or three marks; or a Chinese one."""
    blocks = re.escape("".join(set(signs) - set(MARKS)))
    letter, unknown, near = rf"[^\W\d_{blocks}]", rf"[^\W\d_{re.escape(signs)}]", r"[^\W\d_]{0,6}?"
    two = rf"(?={near}{unknown}){near}(?P<a>{letter}){near}(?!(?P=a)){letter}"
    return rf"(?<!{EDGE})(?:{two}|(?={letter}{{3}})[A-Z]?[a-z]{{3}}|(?={unknown})[\u4e00-\u9fff])"


def is_counting(cells: Sequence[str]) -> bool:
    """As the headers of rows or columns do: from 0, from 1 or from A."""
    counts = ([str(first + n) for n in range(len(cells))] for first in (0, 1))
    letters = list(ascii_uppercase[: len(cells)])
    return len(cells) > 1 and (list(cells) in counts or [c.upper() for c in cells] == letters)


def commonest(values: Iterable[int]) -> int:
    """Of several, the last: a first line is the likelier to be a title."""
    return Counter(reversed([0, *values])).most_common(1)[0][0]


class SignLook:
    """`keys` are the signs of which a sure row has one. In a drawing, each column is a cell."""

    def __init__(self, keys: str, signs: str, is_drawn: bool) -> None:
        self.keys, self.signs, self.is_drawn = set(keys), set(signs), is_drawn
        self.is_digits = "0" in self.keys
        self.word = re.compile(word_pattern(signs))
        self.comment = re.compile(rf'"?# (?={self.word.pattern})' if "#" in signs else '[ "]*# ')
        hash = "#" if "#" not in signs else "(?!)" if is_drawn else r"(?<=[^\s,;]) +#"
        self.arrow = re.compile(rf'(?:{hash}|<-+|←|\()?\s*"?$')
        cell = f"[{re.escape(signs)}]++"
        self.run = re.compile(rf"(?<!{EDGE}){cell}(?:[ ,;\t|\"']{{1,4}}{cell})*+(?!{EDGE})")
        self.width, self.used, self.is_framed = 0, set[str](), False

    def cut(self, line: Line) -> Row | None:
        is_comment = line.text.lstrip()[:2] in ("//", "/*") or self.comment.match(line.text)
        if is_comment or RULE.match(line.text):
            return None
        text, beside = unwrapped(TRUTH.sub(lambda truth: "1" if truth[1] else "0", line.text))
        text, *comment = re.split(r"\s(?://|/\*)", text, maxsplit=1)
        word = self.word.search(text)
        if label := word and not text[: word.start()].strip(' "') and LABEL.match(text):
            beside, text = label[0] + beside, " " * label.end() + text[label.end() :]
            word = self.word.search(text)
        if word:
            arrow = self.arrow.search(text, max(word.start() - 9, 0), word.start())
            at = (arrow or word).start()
            text, beside = text[:at].rstrip(), f"{beside} {text[word.start() :]}"
        cells = text.strip(",;") if self.is_drawn else self._fields(text)
        if beside and not any(map(str.strip, cells)):
            return Row(line.number, line.text, line.text, is_wordy=True)  # words alone
        return Row(line.number, cells, " ".join([beside, *comment]).strip(), bool(label))

    def _fields(self, text: str) -> list[str]:
        text = ZERO_DECIMALS.sub("", text).strip(" ").removeprefix("|").removesuffix("|")
        cells = [intern(field.strip(" \"'")) for field in SEPARATOR.split(text, WIDEST)]
        filled = list(filter(None, cells))
        if len(filled) == 1 and len(filled[0]) > 1:  # parted by spaces, or not at all
            cells = [intern(word.strip("\"'")) for word in filled[0].split(None, WIDEST)]
            cells = list(cells[0][: WIDEST + 1]) if len(cells) == 1 else cells
        if len(cells) > WIDEST and cells[-1].strip(" ,;\t"):
            raise TooLargeError(f"a line has over {WIDEST} cells")
        return cells[:WIDEST]

    def sure_rows(self, rows: list[Row]) -> list[Row]:
        rows = [
            row for row in rows if self.keys.intersection(row.cells) and self._share(row) > MOST
        ]
        rows = [row for row in rows if not row.beside or self._is_clean(row)]
        rows = [row for row in rows if not row.is_only_words]
        rows = [row for row in rows if not row.beside or _extent(row) > SHORT] or rows
        self.width = commonest(map(_extent, rows))
        if self.width > WIDEST_DRAWN:
            raise TooLargeError(f"the rows have {self.width} blocks")
        self.used = set().union(*(row.cells for row in rows))
        if self.is_digits:
            return [row for row in rows if _extent(row) == self.width]
        # Enough rows that start with a wall and are of one width are the sides of an outer wall.
        full = [row.cells for row in rows if _extent(row) == self.width]
        sides = [cells for cells in full if {cells[0], cells[-1]} <= self.keys]
        self.is_framed = len(sides) > max(SHORT, len(rows) - OPEN_SIDES - 1)
        return [row for row in rows if not row.beside or _extent(row) >= self.width]

    def joins(self, row: Row) -> bool:
        """A row with a slip in it joins too, so that the slip is reported."""
        cells, extent = [cell for cell in row.cells if cell.strip()], _extent(row)
        if not cells or (is_counting(cells) and extent >= self.width - 1 and not row.is_wordy):
            return True
        is_alike = extent == self.width and sum(c in self.used for c in cells) >= MOST * len(cells)
        if row.beside:
            is_title = row.is_wordy and (
                self.keys.isdisjoint(cells) or any(map(str.isdigit, cells))
            )
            is_clear = self._is_clean(row) and extent == self.width and not is_title
            is_short_by_one = self._is_clean(row) and extent == self.width - 1
            return is_clear or (extent > SHORT and (is_alike or is_short_by_one))
        if self.is_digits:
            is_near = extent == self.width or extent > MOST * max(self.width + 1, SHORT)
            is_numbers = all(map(str.isdecimal, cells))
            return is_near and (self._share(row) > MOST or (is_numbers and extent >= self.width))
        floors = self.used - self.keys - set(MARKS) or self.signs
        marks = {mark for mark in MARKS if mark.isalpha() or "0" in floors & self.used}
        has_floor = set(cells) <= self.signs and bool(self.used.intersection(cells, FLOORS))
        if has_floor or set(cells) <= floors | marks | self.keys | {"."}:
            return not self.is_framed or bool(self.keys.intersection(cells))
        return is_alike

    def holds_cells(self, text: str, is_beside: bool) -> bool:
        text = "" if RULE.match(text) else DATE_OR_SIZE.sub("", text)
        runs = self.run.findall(text)
        if is_beside:
            return any(self.keys.intersection(run) for run in runs)
        least = max(self.width - 1, 2)
        if any(sum(map(run.count, self.signs)) >= least for run in runs):
            return True
        return bool(re.search(r"\w", text)) and not self.word.search(text)

    def _is_clean(self, row: Row) -> bool:
        """A first cell that is no sign may be the row's number."""
        return set(row.cells[1:]) <= self.signs | {" ", ""}

    def _share(self, row: Row) -> float:
        """How much of the row is signs."""
        counts = Counter(filter(str.strip, row.cells))
        return sum(counts[sign] for sign in self.signs) / counts.total()


def _extent(row: Row) -> int:
    """From the first cell that is not blank to the last."""
    return len(row.cells.strip() if isinstance(row.cells, str) else trimmed(row.cells))


def trimmed(cells: Sequence[str]) -> Sequence[str]:
    is_filled = bytes(map(bool, cells))
    return cells[max(is_filled.find(1), 0) : is_filled.rfind(1) + 1]
