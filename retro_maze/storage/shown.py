"""The mazes whose answer or hint has been shown. Each is a file, so none need be read at start."""

import os

from retro_maze.maze import Puzzle

from .folder import Folder


def mark_shown(folder: Folder, puzzle: Puzzle) -> None:
    if puzzle.number is not None and not was_shown(folder, puzzle):
        folder.save(_name(puzzle), {})


def was_shown(folder: Folder, puzzle: Puzzle) -> bool:
    """The name alone says so, whatever has become of the contents."""
    return os.path.exists(folder.path / _name(puzzle))


def _name(puzzle: Puzzle) -> str:
    return f"shown/{puzzle.size}-{puzzle.number}.json"
