"""What a file is made of: lines, digits or blocks, and which sign is its wall."""

import re
from collections import Counter
from itertools import pairwise

from ..array import MazeError
from .drawn_lines import style_of
from .ends import Wishes
from .json_file import GRAPH
from .labels import MOST, NOTE_WITHIN
from .lines import Line
from .plan import MARKS
from .signs import DATE_OR_SIZE, DIGITS, EDGE, FLOORS, ZERO_DECIMALS, SignLook, commonest

WALLS = "█▓■⬛#XxWw@%*"  # of those that a file has in plenty, the first is its wall
SAMPLE = 60  # lines from the middle of a file, which are enough to tell
ROW_WEIGHT, TITLE_WEIGHT = 4, 1  # of each character, in the vote between blocks and digits
USES_OF_A_SIGN = 2  # on average, at the least
KINDS_OF_SLIP, SHARE_OF_SLIPS = 2, 0.25  # more digits over 3 than that are meant
NO_MAZE = "the file is not a maze: it has no rows of digits or blocks, and no drawing"
WORD = re.compile(
    r"(?![XxOo]+\b)\b(?=[A-Za-z]*[aeiouy]|[AEIOU][a-z])[A-Za-z]{2,}|[\u4e00-\u9fff]{2,}"
)
EDGE_LINE = re.compile(r"\W?(\w+|\(\d+, ?\d+\))(?: ?[-=]+>? ?|[, \t]+)(\w+|\(\d+, ?\d+\))\W{0,2}")
BLOCK = re.compile(f"[{WALLS}.·░□⬜Oo_-]")
NO_CELLS = re.compile(rf"{ZERO_DECIMALS.pattern}|{DATE_OR_SIZE.pattern}|^# (?=\d)")
BANNER = re.compile(r"\W? ?(.)\1{3,}+ ?\W?")
PARTED = re.compile(r"[,;|].*[,;|]|^ *[^,;]{0,3}[,;].{0,4}$|^\S?(?:\t\S?)++$")
BOXED_DIGITS = re.compile(r" *\|(?: *+\d *+\|)++ *")
NUMBERS = re.compile(r"(?i)(?:[\da-f]|0x|[ ,;\t{}\[\]])++")


def is_drawing(lines: list[Line]) -> bool:
    """A table with a digit in every box is none."""
    return bool(style_of(lines)) and sum(bool(BOXED_DIGITS.fullmatch(t)) for _, t in lines) < 2


def refuse_other_files(lines: list[Line], wishes: Wishes, is_failure: bool = True) -> None:
    """Prose and graphs, for which no flag would help."""
    texts = [text.strip()[:NOTE_WITHIN] for _, text in _sample(lines)]
    if wishes.form or wishes.wall or is_drawing(_sample(lines)) or not texts:
        return
    edges = [found.groups() for found in map(EDGE_LINE.fullmatch, texts) if found]
    nodes = {node for edge in edges for node in edge}
    is_graph = not nodes <= set(DIGITS) or re.search(r"(?i)\bedges\b", " ".join(texts))
    if is_failure and len(edges) > max(len(texts) * MOST, 1) and len(nodes) > 2 and is_graph:
        raise MazeError(GRAPH, "other form")
    bare = [re.sub(r"\s(#|//|<-) \w\w.*", "", text) for text in texts]
    is_prose = [len("".join(WORD.findall(t))) > MOST * len("".join(t.split())) for t in bare]
    if (False, False) not in pairwise(is_prose) and any(is_prose):
        raise MazeError(NO_MAZE, "no maze")


def _sample(lines: list[Line]) -> list[Line]:
    lines = [line for line in lines if line.text.strip(" \t,;")]
    return lines[max(len(lines) - SAMPLE, 0) // 2 :][:SAMPLE]


def look_of(lines: list[Line], wishes: Wishes) -> tuple[str, SignLook]:
    """With the signs of the wall, or none for digits that may be meant in several ways."""
    lines = _sample(lines)
    drawn = "\n".join(text.strip() for _, text in lines if not WORD.search(text))
    if (wall := re.match(r"(\d)\1\1", drawn)) and set(drawn) - set("\nSsEe") == {wall[1], " "}:
        return wall[1], SignLook(wall[1], wall[1] + MARKS, is_drawn=True)  # a digit, and blanks
    anything = SignLook("", WALLS.replace("w", "") + FLOORS + MARKS, is_drawn=True)
    if not (wishes.form or wishes.wall):
        _refuse_wall_bits(lines)
    texts, votes = [], Counter[bool]()  # for blocks, and against
    for row in filter(None, map(anything.cut, lines)):
        text = NO_CELLS.sub("", str(row.cells)).strip()
        text = text.removesuffix(" #") if row.beside else text
        if not row.is_only_words:
            texts.append(text)
            if (BLOCK.search(text) and not BANNER.fullmatch(text)) or re.search("[0-3]", text):
                weight = TITLE_WEIGHT if row.is_wordy and "," not in text else ROW_WEIGHT
                votes[bool(BLOCK.search(text))] += len(text) * weight
    has_digits = votes[False] > votes[True] and not wishes.wall
    if wishes.form == "array" or has_digits or (wishes.wall or "").isdecimal():
        signs = DIGITS + (wishes.wall or "")
        return wishes.wall or "", SignLook(signs, signs + MARKS + wishes.signs, is_drawn=False)

    counts = Counter(sign for sign in "".join(texts) if sign in WALLS and sign not in wishes.signs)
    plenty = [wall for wall in WALLS if counts[wall] and sum(t.count(wall) > 1 for t in texts) > 1]
    walls = wishes.wall or [*plenty, *filter(counts.get, WALLS), "#"][0]
    walls = "".join(dict.fromkeys(walls + "".join(filter(str.isascii, walls.swapcase()))))
    own = "".join(c for c in _own_signs(lines) if wishes.wall or not counts or not c.isalnum())
    keys = walls if counts or wishes.wall else own.replace("0", "") + "SsEe."
    keyed = [text for _, text in lines if set(keys) & set(text)]
    is_drawn = sum(bool(PARTED.search(text)) for text in keyed) <= MOST * len(keyed)
    return walls, SignLook(keys, walls + FLOORS + MARKS + wishes.signs + own, is_drawn)


def _own_signs(lines: list[Line]) -> str:
    """A grid fills a rectangle with a few kinds of sign, as words never do."""
    width = commonest(len(text) for _, text in lines)
    kinds = Counter("".join(text for _, text in lines if len(text) == width))
    own = "".join(sign for sign, count in kinds.items() if count > 1 and re.match(EDGE, sign))
    return own if USES_OF_A_SIGN * len(kinds) <= kinds.total() else ""


def _refuse_wall_bits(lines: list[Line]) -> None:
    texts = [text.strip(" ,;{}[]") for _, text in lines if NUMBERS.fullmatch(text)]
    rows = [re.split(r"[ ,;\t]+", text) if re.search(r"[ ,;\t]", text) else text for text in texts]
    cells = [cell for row in rows[1:] for cell in row[1:]]
    large = [cell for cell in cells if cell not in DIGITS]
    is_no_slip = len(set(large)) > KINDS_OF_SLIP and len(large) > SHARE_OF_SLIPS * len(cells)
    if len(texts) > MOST * len(lines) and is_no_slip:
        raise MazeError("the cells seem to be numbers whose bits are walls", "other form")
