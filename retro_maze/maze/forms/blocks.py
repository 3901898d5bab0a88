"""Grids of blocks: one symbol for wall, and others for floor."""

import re
from collections import Counter

from ..array import MazeError, check_size
from .ends import MARKS, Reading
from .grid import Row, check_rows, find_grid
from .lines import Line, filled, without_quotes
from .plan import FLOOR, WALL, Plan, is_lattice, is_walled_in, read_blocks_as_cells, read_lattice

WALLS = "█▓■⬛#XxWw@%*1"  # of those that a file has, the first is its wall
FLOORS = " .Oo0_-·░□⬜*+<>^v"  # with what people draw a path in
CJK = "\u4e00-\u9fff"


def wall_of(lines: list[Line]) -> str | None:
    """The symbol of which some lines are mostly made, with floor and marks."""
    for wall in WALLS.removesuffix("1"):
        rows = [t for _, t in lines if t.count(wall) > 1 and not _is_prose(t[:12], wall)]
        if len(rows) > 1 or (rows and len(lines) < 3):
            return wall
    return None


def read_plan(plan: Plan) -> Reading:
    return read_lattice(plan) if is_lattice(plan) else read_blocks_as_cells(plan)


def plan_of(lines: list[Line], wall: str, remarks: list[str]) -> Plan:
    if wall.isalpha():
        lines = [Line(number, text.replace(wall.swapcase(), wall)) for number, text in lines]
    floors = (FLOORS + "1" * (wall == "0")).replace(wall, "")
    symbols = wall + floors + MARKS
    parted = sum(
        bool(re.search(r"[,;\t|]", text.strip(",;\t"))) for _, text in lines if wall in text
    )
    if wall.isdigit() or 2 * parted > sum(wall in text for _, text in lines):
        rows = find_grid(lines, symbols.replace(" ", ""), remarks)
        if not wall.isdigit():  # in a spreadsheet, floor may be empty cells
            rows = _padded(
                [Row(line, [cell or FLOOR for cell in cells]) for line, cells, _ in rows]
            )
    else:
        rows = _drawn_rows(lines, wall, symbols, remarks)
    if not rows:
        raise MazeError(f"the file holds no grid of blocks with {wall!r} for wall")
    check_rows(rows, symbols, f"wall ({wall}), floor or a mark, in this grid of blocks")
    plain = str.maketrans({wall: WALL} | dict.fromkeys(floors, FLOOR))
    return _narrowed(["".join(row.cells).translate(plain) for row in rows], wall)


def _is_prose(text: str, wall: str) -> bool:
    """Whether it has a word: two letters close together that are no block's."""
    other = rf"[^\W\d_{re.escape(wall)}{MARKS}Oov]"
    return bool(
        re.search(rf"[{CJK}]|{other}[^\W\d]{{0,4}}{other}|\b[a-z]*{other}[a-z]{{2}}", text[:4000])
    )


def _drawn_rows(lines: list[Line], wall: str, symbols: str, remarks: list[str]) -> list[Row]:
    """Here a space is floor, so every column counts."""
    drawn = [Line(number, without_quotes(text)) for number, text in filled(lines)]
    sure = [text for _, text in drawn if wall in text and not _is_prose(text, wall)]
    if not sure:
        return []
    width = Counter(len(text.rstrip()) for text in sure).most_common(1)[0][0]
    rows = {}
    for number, text in drawn:
        if _is_prose(text, wall) and not text[:width].strip(symbols) and len(text) > width:
            text = text[:width]  # a note stands beside it
        if not _is_prose(text, wall) and (wall in text or not text.strip(symbols)):
            rows[number] = text
        elif text.count(wall) >= max(width // 3, 4):
            raise MazeError(f"line {number} could be a row of blocks, but has other text too")
    with_wall = [number for number, text in rows.items() if wall in text]
    first, last = with_wall[0], with_wall[-1]
    for number, text in drawn:
        if first < number < last:
            rows.setdefault(number, text)  # so that what is wrong in it is reported

    ends = [text.rstrip() for number, text in sorted(rows.items()) if first <= number <= last]
    indent = min(len(text) - len(text.lstrip()) for text in ends)
    has_sides = sum(text[indent : indent + 1] == wall == text[width - 1 :] for text in ends)
    if has_sides >= max(len(ends) - 3, 2) and rows[first].count(wall) > (width - indent) // 3:
        for number in rows.keys() - range(first, last + 1):
            remarks.append(f"line {number} is outside the wall, and is left out")
        numbers = [number for number in sorted(rows) if first <= number <= last]
        return [Row(n, list(rows[n].rstrip().ljust(width)[indent:])) for n in numbers]

    # With no outer wall, a blank line is a row of floor.
    if FLOOR in "".join(rows.values()):
        for number, text in lines:
            is_between = min(rows) < number < max(rows)
            if not text.strip() and (is_between or len(text) >= width):
                rows[number] = text
        return _padded([Row(n, list(text)) for n, text in sorted(rows.items())])
    return [Row(number, list(text)) for number, text in sorted(rows.items())]


def _padded(rows: list[Row]) -> list[Row]:
    """Editors take off the floor at a line's end."""
    width = max((len(row.cells) for row in rows), default=0)
    if max(width, len(rows)) > 1600:
        check_size(width, len(rows))
    return [Row(line, cells + [FLOOR] * (width - len(cells))) for line, cells, _ in rows]


def _narrowed(plan: Plan, wall: str) -> Plan:
    """People widen blocks to make them square: with a space after each, or by doubling them."""
    if wall.isdigit() or len(plan[0]) < 4:
        return plan
    if not any(row[1::2].strip(FLOOR) for row in plan):
        return [row[0::2] for row in plan]
    for size in 3, 2:
        if len(plan[0]) % size == 0 and all(_is_widened(row, size) for row in plan):
            narrow = [re.sub("." * size, lambda block: max(block[0]), row) for row in plan]
            if is_walled_in(narrow):
                return narrow
    return plan


def _is_widened(row: str, size: int) -> bool:
    return bool(re.fullmatch(f"(?:#{{{size}}}|[^#]{{{size}}})*+", row))
