"""The things that stand in a maze. A mode says where they are."""

from collections.abc import Callable
from typing import NamedTuple

from retro_maze.bgi import *

from . import tunes
from .draw import sprites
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
