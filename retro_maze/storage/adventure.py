"""How far a player has come in an adventure."""

from typing import NamedTuple

from retro_maze.maze.levels import LAST_DEPTH, make_level
from retro_maze.maze.quest import Quest

from .courses import Course, Standing, load_standing, save_standing
from .folder import Folder
from .player import Player


class Progress(NamedTuple):
    stars: tuple[int, ...] = (0,) * LAST_DEPTH  # the best for each level
    quest: Quest | None = None  # the level in play
    seconds: float = 0.0


def load_progress(folder: Folder, player: Player) -> Progress | None:
    standing = load_standing(folder, Course("adventures", player.adventure, player.name))
    if standing is None:
        return None
    stars, depth, moves, seconds, _ = standing
    quest = Quest(make_level(player.adventure, depth), moves) if depth else None
    return Progress(stars, quest, seconds)


def save_progress(folder: Folder, player: Player, progress: Progress) -> Progress:
    """Stars that another game has stored meanwhile are kept. Returns what was saved."""
    quest = progress.quest
    depth, moves = (quest.level.depth, quest.log) if quest else (0, "")
    standing = Standing(progress.stars, depth, moves, progress.seconds)
    saved = save_standing(folder, Course("adventures", player.adventure, player.name), standing)
    return progress._replace(stars=saved.stars)
