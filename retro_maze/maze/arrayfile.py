"""A maze as its array of states, a row to a line, as typed or as a spreadsheet saves it."""

import codecs
import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from .array import MAX_SIDE, OPEN_DOWN, OPEN_RIGHT, Cell, Maze, MazeError, check_size
from .notation import cell_text
from .puzzle import Puzzle

MAX_FILE_BYTES = 8_000_000  # room for 500x500 with quotes and commas in UTF-16
STATES = {"0": 0, "1": 1, "2": 2, "3": 3}
END_OF_FILE = "\x1a"  # Ctrl-Z, which DOS editors append
SEPARATOR = "[,;\t、]"
ZERO_DECIMALS = r"\.0+\b"  # a spreadsheet may save 3 as 3.00
END_NOTE = r"(?i)#\s*(entrance|exit)\s+(\d{1,9})\s*,\s*(\d{1,9})"
DIGITS = bytes.maketrans(bytes(range(4)), b"0123")


def array_rows(maze: Maze) -> list[str]:
    return [bytes(row).translate(DIGITS).decode() for row in maze.cells]


def array_text(puzzle: Puzzle, path: Sequence[Cell] = (), separator: str = "") -> str:
    """The rows, under comment lines for unusual ends and for the path."""
    notes = []
    if not puzzle.has_usual_ends:
        notes.append(f"# entrance {cell_text(puzzle.entrance)}")
        notes.append(f"# exit {cell_text(puzzle.exit)}")
    if path:
        notes.append("# path " + " ".join(map(cell_text, path)))
    rows = [separator.join(row) for row in array_rows(puzzle.maze)]
    return "\n".join(notes + rows) + "\n"


def read_puzzle(file: Path, entrance: Cell | None = None, exit: Cell | None = None) -> Puzzle:
    """The maze in a file. The ends are those given, else the file's, else the corners."""
    try:
        with file.open("rb") as stream:
            text = decode(stream.read(MAX_FILE_BYTES + 1))
        maze = parse_maze(text)
        noted = {end.lower(): (int(x), int(y)) for end, x, y in re.findall(END_NOTE, text)}
        return Puzzle(
            maze,
            entrance or noted.get("entrance", maze.corners[0]),
            exit or noted.get("exit", maze.corners[1]),
        )
    except OSError as error:
        raise MazeError(f"{file}: cannot be read: {error.strerror}") from None
    except MazeError as error:
        raise type(error)(f"{file}: {error}") from None


def decode(data: bytes) -> str:
    """The text in a file's bytes, with full-width digits and commas made plain."""
    if len(data) > MAX_FILE_BYTES:
        raise MazeError(f"the file is past the size limit of {MAX_FILE_BYTES // 1_000_000} MB")
    if len(data) % 2:  # a DOS tool appends one byte even to UTF-16
        data = data.removesuffix(END_OF_FILE.encode())
    for encoding in _likely_encodings(data):
        try:
            text = data.decode(encoding).rstrip(END_OF_FILE + "\r\n")
        except UnicodeDecodeError:
            continue
        if not re.search("[\x00-\x08\x0e-\x1f]", text):
            return unicodedata.normalize("NFKC", re.sub("[\ufeff\u200b]", "", text))
    raise MazeError("the file is not text in UTF-8, UTF-16 or GBK")


def _likely_encodings(data: bytes) -> list[str]:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return ["utf-16"]
    if b"\0" in data:
        # UTF-16 without its mark: the line ends tell which half of a character comes first.
        for encoding, zero_half in ("utf-16-le", 1), ("utf-16-be", 0):
            pairs = zip(data[1 - zero_half :: 2], data[zero_half::2], strict=False)
            if any(pair in ((10, 0), (13, 0)) for pair in pairs):
                return [encoding]
        return []
    return ["utf-8", "gb18030", "cp1252"]


def parse_maze(text: str) -> Maze:
    """The maze in a text. Errors count rows and columns from 1, within the array."""
    lines = [
        (line_number, cells)
        for line_number, line in enumerate(text.splitlines(), 1)
        if (cells := _split_cells(line)) and not line.lstrip(' "').startswith("# ")
    ]
    if not lines:
        raise MazeError("the file is empty")
    lines = _without_title(lines)
    margin = min(_leading_blanks(cells) for _, cells in lines)
    width = _usual_length(lines) - margin
    if width > MAX_SIDE or len(lines) > MAX_SIDE:
        check_size(width, len(lines))
    rows = []
    for y, (line_number, cells) in enumerate(lines):
        place = f"row {y + 1}" + (f" (line {line_number})" if line_number != y + 1 else "")
        rows.append(_parse_row(cells[margin:], width, place))
    check_size(width, len(rows))
    maze = Maze(rows)
    _check_outer_wall(maze)
    return maze


def _split_cells(line: str) -> list[str]:
    """A line's cells without the empty ones at its end."""
    line = re.sub(ZERO_DECIMALS, "", line)
    fields = [field.strip(" \"'") for field in re.split(SEPARATOR, line)]
    while fields and not fields[-1]:
        fields.pop()
    if len(fields) != 1:
        return fields
    words = [word.strip("\"'") for word in fields[0].split()]
    return words if len(words) > 1 else list(fields[0])


def _leading_blanks(cells: list[str]) -> int:
    return next(index for index, cell in enumerate(cells) if cell)


def _usual_length(lines: list[tuple[int, list[str]]]) -> int:
    return Counter(len(cells) for _, cells in lines).most_common(1)[0][0]


def _without_title(lines: list[tuple[int, list[str]]]) -> list[tuple[int, list[str]]]:
    width = _usual_length(lines[::-1])
    for index, (_, cells) in enumerate(lines):
        filled = [cell for cell in cells if cell]
        if all(cell.isdecimal() for cell in filled):
            return lines[index:]
        # A first row with a slip in it must be reported, and not be dropped as a title.
        mostly_states = 2 * sum(cell in STATES for cell in filled) >= len(filled)
        is_size = re.fullmatch(r"\d+[xX×]\d+", "".join(cells)) and len(cells) != width
        if mostly_states and abs(len(cells) - width) <= 1 and not is_size:
            return lines[index:]
    raise MazeError("the file holds no rows of the digits 0 to 3")


def _parse_row(cells: list[str], width: int, place: str) -> list[int]:
    for column, cell in enumerate(cells, 1):
        if cell not in STATES:
            fault = f"{cell[:20]!r} is not a state" if cell else "the cell is empty"
            raise MazeError(f"{place}, column {column}: {fault}; states are the digits 0 to 3")
    if len(cells) != width:
        raise MazeError(
            f"{place}, column {min(len(cells), width) + 1}: "
            f"ragged row of {len(cells)} cells, where {width} are expected"
        )
    return [STATES[cell] for cell in cells]


def _check_outer_wall(maze: Maze) -> None:
    last_x, last_y = maze.corners[1]
    edge = [(last_x, y, OPEN_RIGHT, "right") for y in range(maze.height)]
    edge += [(x, last_y, OPEN_DOWN, "down") for x in range(maze.width)]
    for x, y, opening, way in edge:
        if maze.cells[y][x] & opening:
            raise MazeError(
                f"row {y + 1}, column {x + 1}: "
                f"state {maze.cells[y][x]} opens {way} through the outer wall"
            )
