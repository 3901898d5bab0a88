"""Drawings with lines for walls: +--+, o---o, box characters, and underscores."""

import re
from functools import lru_cache
from itertools import pairwise
from math import gcd

from ..array import MAX_SIDE, MazeError, check_size
from .labels import MOST, Row
from .lines import Line, TooLargeError
from .plan import FLOOR, MARKS, WALL, Plan
from .signs import unwrapped

ACROSS = "-=─━═"
UPRIGHT = "|│┃║"
GOES_DOWN = UPRIGHT + "┌┐├┤┬┼╷╭╮┏┓┣┫┳╋╻╔╗╠╣╦╬"
POSTS = "+o┌┐└┘├┤┬┴┼╴╵╶╷╭╮╰╯┏┓┗┛┣┫┻┳╋╸╹╺╻╔╗╚╝╠╣╦╩╬"
GOES_RIGHT = ACROSS + "┌└├┬┴┼╶╭╰┏┗┣┳┻╋╺╔╚╠╦╩╬"
WALL_LINE = re.compile(f"[{POSTS}][{ACROSS}]++[{POSTS}]|[┌┏╔╭][┬┳╦]")
UNDERSCORE_LINE = re.compile(r"\|_|_\||_[ .]_")
ANY_PART = re.compile(f"[{ACROSS}{UPRIGHT}{POSTS.replace('o', '')}_]|(?<!\\w)o(?!\\w)")
WIDEST, LONGEST_NOTE = 8 * MAX_SIDE + 100, 200
NEITHER = "is neither a wall nor an opening"
LABEL = re.compile(r" *(?:[^\W\d_]{2,}|[\u4e00-\u9fff])(?:[ :]*-+>|:)?(?= .*[|+│])")
# Words, or the sign of a comment, with no wall after them.
NOTE = re.compile(rf"[\s,;]*+(?:[^\W\d_]{{3}}|[\u4e00-\u9fff]|<-|//|#)[^{UPRIGHT}+]*$")


def style_of(lines: list[Line]) -> str | None:
    for style, pattern in ("posts", WALL_LINE), ("underscores", UNDERSCORE_LINE):
        if any(pattern.search(text[:WIDEST]) for _, text in lines):
            return style if any(re.search(f"[{UPRIGHT}├┤]", text) for _, text in lines) else None
    return None


class DrawingLook:
    def cut(self, line: Line) -> Row:
        text, beside = unwrapped(line.text.strip(",;"))
        if label := LABEL.match(text):
            text = " " * label.end() + text[label.end() :]
        if note := NOTE.search(text, max(len(text) - LONGEST_NOTE, 0)):
            text, beside = text[: note.start()], note[0] + beside
        return Row(line.number, text.rstrip(), beside)

    def sure_rows(self, rows: list[Row]) -> list[Row]:
        return [row for row in rows if self._has_walls(str(row.cells))]

    def joins(self, row: Row) -> bool:
        return False

    def holds_cells(self, text: str, is_beside: bool) -> bool:
        return bool(WALL_LINE.search(text) or (not is_beside and text.strip() in list(MARKS)))

    def _has_walls(self, text: str) -> bool:
        is_mostly_walls = len(ANY_PART.findall(text)) > MOST * len(text.replace(" ", "")) > MOST
        return bool((is_mostly_walls and text.strip(" -=")) or re.match(f" *[{UPRIGHT}]", text))


def plan_of(rows: list[Row]) -> Plan:
    drawing = [Line(row.line, str(row.cells)) for row in rows if row.cells]
    if max((len(text) for _, text in drawing), default=0) > WIDEST:
        raise TooLargeError(f"the line drawing is over {WIDEST} characters wide")
    longest, second = sorted([*drawing, Line(0, ""), Line(0, "")], key=lambda r: -len(r.text))[:2]
    if len(drawing) > 3 and re.search(f"[{UPRIGHT}+_]", longest.text[len(second.text) :]):
        raise _fault(longest, len(second.text), "the line is longer than all the others")
    if len(drawing) < 3:
        raise MazeError("the line drawing has too few lines for a maze of two rows")
    return (_plan_of_posts if style_of(drawing) == "posts" else _plan_of_underscores)(drawing)


def _columns(text: str, chars: str) -> list[int]:
    return [match.start() for match in re.finditer(f"[{chars}]", text)]


def _fault(line: Line, column: int, fault: str) -> MazeError:
    place = f"line {line.number}, column {column + 1} of the line drawing"
    return MazeError(f"{place}: {fault}", line=line.number)


@lru_cache
def _mark_in(text: str) -> str:
    """A path is drawn in many signs, and only a lone other one can be a mark."""
    mark = text.strip(" *.<>^v↑↓←→_" + ACROSS + POSTS + UPRIGHT)
    return mark if len(mark) == 1 else ""


def _plan_of_posts(drawing: list[Line]) -> Plan:
    posts = POSTS if re.search("o[-=]", drawing[0].text) else POSTS.replace("o", "")
    rows = [y for y, (_, text) in enumerate(drawing) if _columns(text, ACROSS + posts)]
    if not rows or rows[0] != 0 or rows[-1] != len(drawing) - 1:
        raise _fault(drawing[-1 if rows and not rows[0] else 0], 0, "the outer wall is missing")
    edges = [_columns(drawing[y].text, ACROSS + posts + UPRIGHT) for y in (0, -1)]
    left, right = min(edge[0] for edge in edges), max(edge[-1] for edge in edges)
    # Where every post is drawn, the first line has them all, and a stray one elsewhere is a fault.
    is_plain = drawing[0].text[:right].isascii() and len(_columns(drawing[0].text, posts)) > 2
    is_plain = is_plain and all(len(_columns(drawing[y].text, posts)) > 2 for y in rows[1:])
    top_posts = _columns(drawing[0].text, posts)
    is_plain = is_plain and len({b - a for a, b in pairwise(top_posts)}) == 1
    is_plain = is_plain and top_posts == _columns(drawing[-1].text, posts)
    uprights = (x for _, text in drawing for x in _columns(text, posts + UPRIGHT))
    across = gcd(right - left, *{x - left for x in (top_posts if is_plain else uprights)})
    down = gcd(*rows)
    if down == 1 and drawing[0].text.isascii():
        odd = next(y for y in rows if y % 2)
        raise _fault(drawing[odd], 0, "a line is missing or doubled: walls and cells take turns")
    check_size((right - left) // max(across, 1), (len(drawing) - 1) // down)

    plan = []
    for y in range(0, len(drawing), down):
        line = drawing[y]
        _check_reach(line, left, right, across, posts + UPRIGHT)
        if len(line.text) <= right and line.text.isascii():
            raise _fault(line, len(line.text), "the line ends too soon")
        slots = (_wall_across(line, x, across) for x in range(left, right, across))
        plan.append(WALL + WALL.join(slots) + WALL)
        if y + 1 < len(drawing):
            between = drawing[y + 1 : y + down] or [line]
            for line in between:
                _check_reach(line, left, right, across, posts + UPRIGHT)
            plan.append(_cells_between(between, left, right, across))
    return plan


def _check_reach(line: Line, left: int, right: int, step: int, chars: str) -> None:
    for x in _columns(line.text, chars.replace("o", "")):
        if (x - left) % step or not left <= x <= right:
            raise _fault(line, x, f"{line.text[x]!r} is not in line with the other walls")


def _wall_across(line: Line, x: int, step: int) -> str:
    text = line.text.ljust(x + step)
    if step == 1:
        return WALL if text[x] in GOES_RIGHT else FLOOR
    slot = text[x + 1 : x + step]
    if (mark := _mark_in(slot)) and not set(slot) & set(ACROSS) or mark in list(MARKS):
        return mark
    if not slot.strip(ACROSS):
        return WALL
    if slot.strip(" *.<>^v↑↓"):
        raise _fault(line, x + 1, f"{slot!r} {NEITHER}")
    return FLOOR


def _cells_between(lines: list[Line], left: int, right: int, step: int) -> str:
    texts = [line.text.ljust(right + 1) for line in lines]
    row = ""
    for x in range(left, right + 1, step):
        side = "".join(text[x] for text in texts)
        if side.strip(" *.<>^v←→" + MARKS + POSTS + ACROSS + GOES_DOWN):
            raise _fault(lines[0], x, f"{side[0]!r} {NEITHER}")
        row += WALL if side[0] in GOES_DOWN else _mark_in(side) or FLOOR
        row += _mark_in("".join(text[x + 1 : x + step] for text in texts)) or FLOOR
    return row[:-1]


def _plan_of_underscores(drawing: list[Line]) -> Plan:
    """Each line is a row of cells, with an underscore for a cell's floor."""
    top, *rows = drawing
    if "|" in top.text:
        raise _fault(top, top.text.index("|"), "the top wall is missing")
    bars = sorted({x for _, text in rows for x in _columns(text, "|")})
    left, right = bars[0], bars[-1]
    is_wide = re.search("[ .]__[ .]", f" {top.text} ") or gcd(*(x - left for x in bars)) % 2
    step = 3 if is_wide else 2
    check_size((right - left) // step, len(rows))

    def floors(line: Line) -> str:
        text = line.text.ljust(right)
        slots = (WALL if "_" in text[x + 1 : x + step] else FLOOR for x in range(left, right, step))
        return WALL + WALL.join(slots) + WALL

    plan = [floors(top)]
    for line in rows:
        _check_reach(line, left, right, step, "|")
        if stray := re.search(f"[^ _|.*{MARKS}]", line.text[left : right + 1]):
            raise _fault(line, left + stray.start(), f"{stray[0]!r} {NEITHER}")
        cells = line._replace(text=line.text.replace("_", " "))
        plan += _cells_between([cells], left, right, step), floors(line)
    return plan
