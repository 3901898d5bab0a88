"""What earlier releases stored in other ways. The rest of the package knows one form of each."""

import os
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime

from .folder import Folder, Record
from .player import load_player

OWNERLESS_ROUND = "game.json"
DAY = 86400


def place_of_round(
    folder: Folder, player: str, own_file: str, parse: Callable[[Record], object]
) -> str:
    """A round that names no owner is that of the player in use, and moves to their file.

    In a folder that cannot be written it stays where it is.
    """
    record = folder.load(OWNERLESS_ROUND, dict)
    if record is None or "player" in record or player != load_player(folder).name:
        return own_file
    if player and os.path.exists(folder.path / own_file):
        return own_file
    if not folder.load(OWNERLESS_ROUND, parse):
        return own_file
    if not folder.save(own_file, record | {"player": player}):
        return OWNERLESS_ROUND
    if own_file != OWNERLESS_ROUND:
        folder.remove(OWNERLESS_ROUND)
    return own_file


def is_shown_to_everybody(folder: Folder, maze_name: str) -> bool:
    """The note of a hint did not always name its player."""
    return os.path.exists(folder.path / f"shown/{maze_name}.json")


def time_of_win(folder: Folder, file: str, date: str) -> float:
    """A result had only its date. The file's own time says when in that day it was."""
    with suppress(OSError, ValueError, OverflowError):
        day = datetime.fromisoformat(date).timestamp()
        written = (folder.path / file).stat().st_mtime
        return written if 0 <= written - day < DAY else day
    return 0.0
