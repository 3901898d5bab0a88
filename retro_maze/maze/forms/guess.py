"""What a file is made of: lines, digits or blocks, and which sign is its wall."""

import re
from collections import Counter

from ..array import MazeError
from .drawn_lines import style_of
from .ends import Wishes
from .lines import Line
from .plan import MARKS
from .signs import DATE_OR_SIZE, DIGITS, EDGE, FLOORS, ZERO_DECIMALS, SignLook, commonest

WALLS = "█▓■⬛#XxWw@%*"  # of those that a file has in plenty, the first is its wall
SAMPLE = 60  # lines from the middle of a file, which are enough to tell
BLOCK = re.compile(f"[{WALLS}.·░□⬜Oo_-]")
NO_CELLS = re.compile(rf"{ZERO_DECIMALS.pattern}|{DATE_OR_SIZE.pattern}|^# (?=\d)")
BANNER = re.compile(r"\W? ?(.)\1{3,}+ ?\W?")
PARTED = re.compile(r"[,;|].*[,;|]|^ *[^,;]{0,3}[,;].{0,4}$|^\S?(?:\t\S?)++$")
BOXED_DIGITS = re.compile(r" *\|(?: *+\d *+\|)++ *")
NUMBERS = re.compile(r"(?i)(?:[\da-f]|0x|[ ,;\t{}\[\]])++")


def is_drawing(lines: list[Line]) -> bool:
    """A table with a digit in every box is none."""
    return bool(style_of(lines)) and sum(bool(BOXED_DIGITS.fullmatch(t)) for _, t in lines) < 2


def look_of(lines: list[Line], wishes: Wishes) -> tuple[str, SignLook]:
    """With the signs of the wall, or none for digits that may be meant in several ways."""
    lines = [line for line in lines if line.text.strip(" \t,;")]
    lines = lines[max(len(lines) - SAMPLE, 0) // 2 :][:SAMPLE]
    anything = SignLook("", WALLS.replace("w", "") + FLOORS + MARKS, is_drawn=True)
    if not (wishes.form or wishes.wall):
        _refuse_wall_bits(lines)
    texts, votes = [], Counter[bool]()  # for blocks, and against; a title's count less
    for row in filter(None, map(anything.cut, lines)):
        text = NO_CELLS.sub("", str(row.cells)).strip()
        text = text.removesuffix(" #") if row.beside else text
        if not row.is_only_words:
            texts.append(text)
            if (BLOCK.search(text) and not BANNER.fullmatch(text)) or re.search("[0-3]", text):
                votes[bool(BLOCK.search(text))] += len(text) * (
                    1 if row.is_wordy and "," not in text else 4
                )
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
    parted = sum(bool(PARTED.search(text)) for _, text in lines if set(keys) & set(text))
    is_drawn = 2 * parted <= sum(bool(set(keys) & set(text)) for _, text in lines)
    return walls, SignLook(keys, walls + FLOORS + MARKS + wishes.signs + own, is_drawn)


def _own_signs(lines: list[Line]) -> str:
    """A grid fills a rectangle with a few kinds of sign, as words never do."""
    width = commonest(len(text) for _, text in lines)
    kinds = Counter("".join(text for _, text in lines if len(text) == width))
    own = "".join(sign for sign, count in kinds.items() if count > 1 and re.match(EDGE, sign))
    return own if 2 * len(kinds) <= kinds.total() else ""


def _refuse_wall_bits(lines: list[Line]) -> None:
    """Past any headers, three quarters of such cells are over 3. A quarter is too many slips."""
    texts = [text.strip(" ,;{}[]") for _, text in lines if NUMBERS.fullmatch(text)]
    rows = [re.split(r"[ ,;\t]+", text) if re.search(r"[ ,;\t]", text) else text for text in texts]
    cells = [cell for row in rows[1:] for cell in row[1:]]
    large = [cell for cell in cells if cell not in DIGITS]
    if 2 * len(texts) > len(lines) and len(set(large)) > 2 and 4 * len(large) > len(cells):
        raise MazeError("the cells seem to be numbers whose bits are walls: that form is not read")
