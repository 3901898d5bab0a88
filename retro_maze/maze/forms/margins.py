"""The blanks in and round a drawn grid, which editors add and take away."""

import re

from .plan import WALL, Plan, is_walled_in


def without_spacing(texts: list[str]) -> list[str]:
    """An empty line after every row is no floor."""
    inside = [y for y, text in enumerate(texts) if text.strip()]
    is_spaced = not any(texts[inside[0] + 1 : inside[-1] : 2]) and len(inside) > 2
    return [texts[y] for y in inside] if is_spaced else texts


def padded(texts: list[str]) -> list[str]:
    """Editors take the floor off a line's end. At the top and bottom, only a full line is a row."""
    lengths = {len(text) for text in texts if text.strip()}
    width = max(len(text.rstrip()) for text in texts) if len(lengths) > 1 else lengths.pop()
    rows = [y for y, text in enumerate(texts) if text.strip() or len(text) >= width]
    return [text.ljust(width)[:width] for text in texts[rows[0] : rows[-1] + 1]]


def cropped(plan: Plan) -> Plan:
    ys = [y for y, row in enumerate(plan) if row.strip()]
    left = min(len(plan[y]) - len(plan[y].lstrip()) for y in ys)
    right = max(len(plan[y].rstrip()) for y in ys)
    return [row[left:right] for row in plan[ys[0] : ys[-1] + 1]]


def narrowed(plan: Plan) -> Plan:
    """People widen the blocks of a walled maze to make them square: by spaces, or by doubling."""
    narrow = [row[0::2] for row in plan]
    if not any(row[1::2].strip() for row in plan) and is_walled_in(narrow):
        return narrow
    for size in (3, 2) if any(len(set(row)) > 1 for row in plan) else ():  # plain rows say nothing
        widened = f"(?:{WALL}{{{size}}}|[^{WALL}]{{{size}}})*+"
        if all(re.fullmatch(widened, row) for row in plan):
            narrow = [re.sub("." * size, lambda block: max(block[0]), row) for row in plan]
            if is_walled_in(narrow):
                return narrow
    return plan
