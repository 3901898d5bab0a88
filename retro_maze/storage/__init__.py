"""Settings, results and the saved game on disk. docs/stored-data.md gives the formats."""

from .folder import Folder, Problem, default_home
from .results import Result, add_result, ranked_results
from .saved_game import SavedGame, forget_game, load_game, save_game
from .settings import Settings, load_settings, save_settings

__all__ = [
    "Folder",
    "Problem",
    "Result",
    "SavedGame",
    "Settings",
    "add_result",
    "default_home",
    "forget_game",
    "load_game",
    "load_settings",
    "ranked_results",
    "save_game",
    "save_settings",
]
