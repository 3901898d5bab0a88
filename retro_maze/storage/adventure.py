"""How far a player has come in an adventure. A level is its number and depth, so is not stored."""

from typing import NamedTuple

from retro_maze.maze.levels import LAST_DEPTH, make_level
from retro_maze.maze.quest import MOST_STARS, Quest

from .folder import Folder, Record, field, seconds_field
from .player import Player


class Progress(NamedTuple):
    stars: tuple[int, ...] = (0,) * LAST_DEPTH  # the best for each level
    quest: Quest | None = None  # the level in play
    seconds: float = 0.0


def load_progress(folder: Folder, player: Player) -> Progress | None:
    return folder.load(_name(player), lambda record: _parse(record, player.adventure))


def save_progress(folder: Folder, player: Player, progress: Progress) -> Progress:
    """Stars that another game has stored meanwhile are kept. Returns what was saved."""
    stored = folder.load(_name(player), _parse_stars) or progress.stars
    stars, quest = tuple(map(max, stored, progress.stars)), progress.quest
    record = {
        "stars": stars,
        "depth": quest.level.depth if quest else 0,
        "moves": quest.log if quest else "",
        "seconds": round(progress.seconds, 2),
    }
    folder.save(_name(player), record)
    return progress._replace(stars=stars)


def _name(player: Player) -> str:
    """In hexadecimal, any name makes a file name."""
    return f"adventures/{player.adventure}-{player.name.encode().hex()}.json"


def _parse(record: Record, number: int) -> Progress:
    depth, moves = field(record, "depth", int), field(record, "moves", str)
    quest = Quest(make_level(number, depth), moves) if depth else None
    return Progress(_parse_stars(record), quest, seconds_field(record))


def _parse_stars(record: Record) -> tuple[int, ...]:
    stars = field(record, "stars", list)
    if len(stars) != LAST_DEPTH or not all(type(n) is int and 0 <= n <= MOST_STARS for n in stars):
        raise ValueError("those are not the levels' stars")
    return tuple(stars)
