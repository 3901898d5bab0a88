"""What is on the screen besides its pixels: the places that can be clicked, its keys, its words."""

from typing import NamedTuple

from ..keys import NO_KEY, VK_POINT, VK_ROW
from ..view import Box


class Spot(NamedTuple):
    box: Box
    key: int
    hover_key: int = NO_KEY


spots: list[Spot] = []  # like the pixels, a part of what is on the screen
offered: list[tuple[int, str]] = []  # the keys that it names, and what each does
fields: list[Box] = []  # where text is typed
words: dict[str, str] = {}  # to be read, by their part of the screen; a page shows them as text
drawn: dict[str, object] = {}  # what `redraw` drew, unless something else has been drawn since


def clear_spots() -> None:
    for each in spots, offered, fields, words, drawn:
        each.clear()


def add_key(box: Box, key: int, action: str) -> None:
    add_spot(box, key)
    offered.extend([(key, action)] if key else [])


def add_spot(box: Box, key: int) -> None:
    if key:
        spots.append(Spot(box, key))


def add_row(box: Box, row: int) -> None:
    """One of several to choose from: pointing at it is a key too."""
    spots.append(Spot(box, VK_ROW + row, VK_POINT + row))


def spot_at(x: int, y: int) -> Spot | None:
    for spot in reversed(spots):
        left, top, right, bottom = spot.box
        if left <= x <= right and top <= y <= bottom:
            return spot
    return None
