"""The walls and the floor of each group of levels."""

from typing import NamedTuple

from retro_maze.bgi import *


class Theme(NamedTuple):
    walls: tuple[int, int, int]  # from above: the face, its edge, and its shadow
    floor: tuple[int, int]  # a colour, and its fill
    side_wall: int  # from inside
    facing_wall: int
    joint: int
    ground: tuple[int, int]
    fog: tuple[int, int] = BLACK, SOLID_FILL  # what the lantern has not shown


def _theme(walls: tuple[int, int, int], floor: tuple[int, int], side: int, facing: int) -> Theme:
    return Theme(walls, floor, side, facing, walls[0], floor)


CLASSIC_THEME = Theme(
    walls=(WHITE, LIGHTBLUE, BLUE),
    floor=(BLACK, SOLID_FILL),
    side_wall=BLUE,
    facing_wall=LIGHTBLUE,
    joint=LIGHTCYAN,
    ground=(DARKGRAY, SOLID_FILL),
    fog=(DARKGRAY, CLOSE_DOT_FILL),
)
GATE = _theme((WHITE, LIGHTGRAY, DARKGRAY), (GREEN, WIDE_DOT_FILL), DARKGRAY, LIGHTGRAY)
HALLS = _theme((WHITE, MAGENTA, MAGENTA), (DARKGRAY, LTSLASH_FILL), MAGENTA, LIGHTGRAY)
CRYPT = _theme((LIGHTCYAN, CYAN, BLUE), (BLUE, XHATCH_FILL), BLUE, CYAN)
OLD_CITY = _theme((LIGHTGRAY, BROWN, BROWN), (BROWN, CLOSE_DOT_FILL), BROWN, LIGHTGRAY)
DUNGEON = _theme((LIGHTGRAY, DARKGRAY, DARKGRAY), (BROWN, HATCH_FILL), DARKGRAY, LIGHTGRAY)
TREASURY = _theme((YELLOW, BROWN, BROWN), (RED, XHATCH_FILL), BROWN, YELLOW)
DEEPS = _theme((LIGHTBLUE, MAGENTA, MAGENTA), (BLUE, INTERLEAVE_FILL), MAGENTA, LIGHTBLUE)
LABYRINTH = _theme((WHITE, LIGHTRED, RED), (BLUE, INTERLEAVE_FILL), RED, LIGHTRED)
GROUPS = {1: GATE, 4: HALLS, 8: CRYPT, 11: OLD_CITY, 14: DUNGEON, 17: TREASURY, 18: DEEPS}


def level_theme(depth: int) -> Theme:
    return GROUPS[max(first for first in GROUPS if first <= depth)]
