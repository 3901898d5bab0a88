"""Finding a grid of single symbols among titles, headers, notes and footers."""

import re
from collections import Counter
from typing import NamedTuple

from ..array import MAX_SIDE, MazeError
from .lines import LONGEST_LINE, Line, TooLargeError, filled

WIDEST = 2 * MAX_SIDE + 100
SEPARATOR = re.compile("[,;\t、|]")
# What a spreadsheet or numpy adds to a whole number, as in 3.00, 3. and 3.0e+00.
ZERO_DECIMALS = re.compile(r"(?<=\d)(?:(?:\.0*)?[eE][-+]0+|\.0*)(?![\w.])")
COMMENT_LINE = re.compile(r"[ \"]*(# |//|/\*)")
RULE = re.compile(r"[-=+|:_ ]*[-=]{2}[-=+|:_ ]*$|\s*(```|~~~)")
WORD = re.compile(r"[^\W\d]{2}|[\u4e00-\u9fff]")
# A note starts with a comment's sign, or with a word that no further cell follows.
COMMENT = r"#(?=[ \w])(?!N|DIV|VALUE|REF)|//|/\*|<-|←"
NOTE = re.compile(
    rf"(?<=[\s,;|])(?:(?P<sign>{COMMENT})|\"?(?:{WORD.pattern})(?![^,;\t|]*+[,;\t|] *\w\b))"
)
OPENING = re.compile(r"^ *\|?(?:(?:\w+ *= *)?(?:(?:np\.)?array)?[\[{(][\[{( ]*)?")
DATE = re.compile(r"\d{1,4}(?:[/:]\d{1,4}){1,2}")
SHORT = 4  # A row of no more cells than this could also be a number in a title.


class Row(NamedTuple):
    line: int
    cells: list[str]
    note: str = ""


def find_grid(lines: list[Line], symbols: str, remarks: list[str]) -> list[Row]:
    """The rows, which may still hold faults. `symbols` are what a cell may be."""
    lines = [line for line in filled(lines) if not RULE.match(line.text)]
    comments = {line for line in lines if "#" not in symbols and COMMENT_LINE.match(line.text)}
    rows = [_row_of(line, symbols) for line in lines if line not in comments]
    rows = [row for row in rows if any(row.cells)]
    if not rows:
        raise MazeError("the file holds only comments" if comments else "the file is empty")
    # Of several widths equally common, the last: a first line is the likelier to be a title.
    widths = [len(row.cells) for row in reversed(rows) if _share(row, symbols) > 0.5]
    width = Counter(widths or [0]).most_common(1)[0][0]
    inside = [index for index, row in enumerate(rows) if _is_row(row, symbols, width)]
    if not inside:
        return []
    above, grid = rows[: inside[0]], rows[inside[0] : inside[-1] + 1]

    left_out = {row.line for row in above + rows[inside[-1] + 1 :]}
    for line in lines:
        if (line.number in left_out or line in comments) and _holds_row(line, symbols, width):
            if width > SHORT and line not in comments:
                raise MazeError(
                    f"line {line.number} could be a row, but has other text too; "
                    "a # and a space before it make it a comment"
                )
            remarks.append(f"line {line.number} could be a row, and is left out as a note")
    for row in rows:
        if (
            row.line in left_out
            and row.note
            and _share(row, symbols) >= 0.5
            and row.cells[0].isdigit()
        ):
            remarks.append(f"line {row.line} could be a row, and is left out as a note")
    texts = dict(lines)
    if width <= SHORT and re.match(r"\d+ +[^\W\d]", texts[grid[0].line]):
        remarks.append(f"line {grid[0].line} could be a title, and is read as a row with a note")
    return _without_headers(grid, above[-1] if above else None, symbols, remarks)


def _row_of(line: Line, symbols: str) -> Row:
    """Its cells, without the empty ones at its end."""
    text, note = OPENING.sub("", line.text[: 4 * LONGEST_LINE].strip(" ")), ""
    for match in NOTE.finditer(text):
        if match[0] != "#" or "#" not in symbols or WORD.match(text[match.end() :].lstrip()):
            text, note = text[: match.start()], text[match.start() :]
            break
    text = ZERO_DECIMALS.sub("", text).rstrip(" \t,;|]})")
    cells = [field.strip(" \"'") for field in SEPARATOR.split(text, WIDEST)]
    while cells and not cells[-1]:
        cells.pop()
    if sum(map(bool, cells)) == 1:  # parted by spaces, or not at all
        cells = [word.strip("\"'") for word in cells[-1].split(None, WIDEST)]
        is_title = WORD.match(cells[0]) or (note[:1].isalpha() and cells[0].strip(symbols))
        if len(cells) == 1 and not is_title:
            cells = list(cells[0])
    if len(cells) > WIDEST:
        raise TooLargeError(f"line {line.number} has over {WIDEST} cells")
    return Row(line.number, cells, note)


def _share(row: Row, symbols: str) -> float:
    """How much of the row is symbols."""
    counts = Counter(filter(None, row.cells))
    return sum(counts[symbol] for symbol in set(symbols)) / counts.total()


def _is_row(row: Row, symbols: str, width: int) -> bool:
    """One with a slip in it is a row too, so that the slip is reported."""
    text, count, share = "".join(row.cells), len(row.cells), _share(row, symbols)
    if re.fullmatch(r"\d+[xX×]\d+", text) and count != width:
        return False
    if WORD.match(text) and len(row.cells[0]) > 1:  # a title, unless a label or a slip begins it
        return count == width and share > 0.5
    if abs(count - width) <= 1 and count > 1:
        return share >= 0.5 or text.isdecimal()
    is_long = 2 * count > width + 1
    return (share == 1 or text.isdecimal()) and not row.note or (share > 0.7 and is_long)


def _holds_row(line: Line, symbols: str, width: int) -> bool:
    if line.text.startswith("# path"):
        return False
    cell = rf"[{re.escape(symbols)}](?:[ ,;\t|\"']{{1,4}}|(?=\d)|$|(?=\W))"
    runs = re.findall(rf"(?<![\w-])(?:{cell})++(?!(?<=\w)[\w-])", DATE.sub("", line.text))
    return any(sum(map(run.count, set(symbols))) >= max(width - (width > SHORT), 2) for run in runs)


def _without_headers(
    rows: list[Row], title: Row | None, symbols: str, remarks: list[str]
) -> list[Row]:
    """Less the size, the columns' numbers, the rows' labels and any empty margin."""
    if len(rows) > 2 and _is_size(rows[0], rows[1:], symbols):
        rows = rows[1:]
    margin = min(next(n for n, cell in enumerate(row.cells) if cell) for row in rows)
    rows = [row._replace(cells=row.cells[margin:]) for row in rows]
    has_corner = bool(title and len(title.cells) == margin + len(rows[0].cells))
    has_corner = bool(has_corner and title and not title.cells[margin])

    first = rows[0].cells
    if len(rows) > 2 and _is_numbering(first[1:]) and not first[0].isdecimal():
        has_corner, rows = True, rows[1:]
    elif len(rows) > 2 and _is_numbering(first) and len(first) == len(rows[1].cells) - 1:
        if _is_numbering([row.cells[0] for row in rows[1:]]):
            has_corner, rows = True, rows[1:]
    elif len(rows) > 2 and len(first) > 2 and _is_numbering(first):  # as a row, it breaks the wall
        if not "".join(first).strip(symbols):
            remarks.append(f"line {rows[0].line} is left out as the columns' numbers")
        rows = rows[1:]

    labels = [row.cells[0] for row in rows]
    is_symbol = [len(label) == 1 and label in symbols for label in labels]
    is_numbered = _is_numbering(labels) and (has_corner or not all(is_symbol))
    is_named = len(set(labels)) == len(labels) and not any(is_symbol)
    is_named = is_named and all(label[:1].isalpha() for label in labels)
    if is_numbered or (is_named and min(len(row.cells) for row in rows) > 1):
        rows = [row._replace(cells=row.cells[1:]) for row in rows]
    return [row._replace(cells=list(row.cells[0])) if len(row.cells) == 1 else row for row in rows]


def _is_size(row: Row, rest: list[Row], symbols: str) -> bool:
    size = sorted((str(len(rest)), str(len(rest[0].cells))))
    could_be_row = len(rest[0].cells) == 2 and not "".join(row.cells).strip(symbols)
    return sorted(row.cells) == size and not could_be_row


def _is_numbering(cells: list[str]) -> bool:
    counts = ([str(n) for n in range(first, first + len(cells))] for first in (0, 1))
    return len(cells) > 1 and cells in counts


def check_rows(rows: list[Row], symbols: str, complaint: str) -> None:
    """Rows and columns count from 1, within the grid. `complaint` is for a cell that is wrong."""
    width = Counter(len(row.cells) for row in rows).most_common(1)[0][0]
    for y, (line, cells, _) in enumerate(rows, 1):
        for column, cell in enumerate(cells, 1):
            if len(cell) != 1 or cell not in symbols:
                fault = f"{cell[:20]!r} is not {complaint}" if cell else "the cell is empty"
                raise MazeError(f"{place(y, line, column)}: {fault}")
        if len(cells) != width:
            raise MazeError(
                f"{place(y, line, min(len(cells), width) + 1)}: "
                f"ragged row of {len(cells)} cells, where {width} are expected"
            )


def place(row: int, line: int, column: int) -> str:
    return f"row {row}{f' (line {line})' if line != row else ''}, column {column}"
