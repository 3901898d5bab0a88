"""The mazes whose answer or hint has been shown. Each is a file, so none need be read at start.

The name alone says so, whatever has become of the contents.
"""

import os

from retro_maze.maze import Puzzle

from .folder import Folder
from .old_files import is_shown_to_everybody
from .player import file_name_of


def mark_shown(folder: Folder, puzzle: Puzzle, player: str) -> None:
    if puzzle.number is not None and not was_shown(folder, puzzle, player):
        folder.save(_name(puzzle, player), {})


def was_shown(folder: Folder, puzzle: Puzzle, player: str) -> bool:
    is_own = os.path.exists(folder.path / _name(puzzle, player))
    return is_own or is_shown_to_everybody(folder, f"{puzzle.size}-{puzzle.number}")


def hand_over_shown(folder: Folder, heir: str) -> None:
    """What was shown under no name has been shown to the heir."""
    for name in folder.names_in("shown"):
        if name.endswith("-.json"):
            folder.save(name.replace("-.json", f"-{file_name_of(heir)}.json"), {})


def _name(puzzle: Puzzle, player: str) -> str:
    return f"shown/{puzzle.size}-{puzzle.number}-{file_name_of(player)}.json"
