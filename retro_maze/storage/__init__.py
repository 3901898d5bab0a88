"""Settings, results and saved games on disk. docs/stored-data.md gives the formats.

The files are promised to keep opening. These names are the game's own, and may change.
"""

from .daily import DailyWin, add_daily_win, daily_wins
from .folder import Folder, Problem, default_home
from .player import Player, load_player, save_player
from .results import Result, Win, add_win, ranking, stored_wins
from .saved_game import SavedRound, forget_round, load_round, save_round
from .settings import Settings, load_settings, save_settings
from .shown import mark_shown, was_shown

# fmt: off
__all__ = [
    "DailyWin", "Folder", "Player", "Problem", "Result", "SavedRound", "Settings", "Win",
    "add_daily_win", "add_win", "daily_wins", "default_home", "forget_round", "load_player",
    "load_round", "load_settings", "mark_shown", "ranking", "save_player", "save_round",
    "save_settings", "stored_wins", "was_shown",
]
# fmt: on
