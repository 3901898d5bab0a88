"""Settings, results and the saved game on disk. docs/stored-data.md gives the formats."""

from .adventure import Progress, load_progress, save_progress
from .daily import DailyWin, add_daily_win, daily_wins
from .folder import Folder, Problem, default_home
from .player import Player, load_player, save_player
from .results import Result, Win, add_result, add_win, ranked_results, ranking, stored_wins
from .saved_game import (
    SavedGame,
    SavedRound,
    forget_game,
    load_game,
    load_round,
    save_game,
    save_round,
)
from .settings import Settings, load_settings, save_settings
from .shown import mark_shown, was_shown

__all__ = [
    "DailyWin",
    "Folder",
    "Player",
    "Problem",
    "Progress",
    "Result",
    "SavedGame",
    "SavedRound",
    "Settings",
    "Win",
    "add_daily_win",
    "add_result",
    "add_win",
    "daily_wins",
    "default_home",
    "forget_game",
    "load_game",
    "load_player",
    "load_progress",
    "load_round",
    "load_settings",
    "mark_shown",
    "ranked_results",
    "ranking",
    "save_game",
    "save_player",
    "save_progress",
    "save_round",
    "save_settings",
    "stored_wins",
    "was_shown",
]
