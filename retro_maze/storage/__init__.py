"""Settings, results and the saved game on disk. docs/stored-data.md gives the formats."""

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
    "Folder",
    "Player",
    "Problem",
    "Result",
    "SavedGame",
    "SavedRound",
    "Settings",
    "Win",
    "add_result",
    "add_win",
    "default_home",
    "forget_game",
    "load_game",
    "load_player",
    "load_round",
    "load_settings",
    "mark_shown",
    "ranked_results",
    "ranking",
    "save_game",
    "save_player",
    "save_round",
    "save_settings",
    "stored_wins",
    "was_shown",
]
