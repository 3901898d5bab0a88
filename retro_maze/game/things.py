"""The things that stand in a maze. A new kind needs a row in the table, and a line in things_on."""

from collections.abc import Callable
from typing import NamedTuple

from retro_maze.bgi import *
from retro_maze.maze import Cell

from . import tunes
from .draw import sprites
from .state import Board, Mode
from .view import Box


class Kind(NamedTuple):
    draw: Callable[[Box, str], None]  # inside a box, in a key's colour
    tune: tunes.Tune  # when the player comes to it
    is_on_maps: bool = True
    is_upright: bool = (
        True  # else it is part of a wall or the floor, and the corridor leaves it out
    )


GEM = Kind(sprites.draw_gem_in, tunes.GEM)
KEY = Kind(sprites.draw_key_in, tunes.KEY)
DOOR = Kind(sprites.draw_door, tunes.DOOR, is_upright=False)
OPEN_DOOR = Kind(sprites.draw_open_door, tunes.SILENCE, is_on_maps=False, is_upright=False)
MINOTAUR = Kind(sprites.draw_minotaur, tunes.CAUGHT)


class Thing(NamedTuple):
    kind: Kind
    color: str = ""

    @property
    def ink(self) -> int:
        return sprites.INKS.get(self.color, LIGHTCYAN)


def things_on(board: Board) -> dict[Cell, Thing]:
    things: dict[Cell, Thing] = {}
    if board.mode == Mode.LEVEL:
        level, is_taken = board.quest.level, board.quest.has_reached
        things |= {cell: Thing(GEM) for cell in level.treasures if not is_taken(cell)}
        things |= {cell: Thing(KEY, c) for c, cell in level.keys.items() if not is_taken(cell)}
        for color, cell in level.doors.items():
            things[cell] = Thing(OPEN_DOOR if is_taken(cell) else DOOR, color)
    elif board.mode == Mode.CHASE:
        things[board.hunt.minotaur] = Thing(MINOTAUR)
    return things
