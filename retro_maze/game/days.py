"""Today, and a player's record in the maze of the day."""

from datetime import date
from typing import NamedTuple

from retro_maze import storage
from retro_maze.bgi import *
from retro_maze.maze import Puzzle
from retro_maze.maze.daily import daily_recipe, run_of_days

from .state import Game


class Diary(NamedTuple):
    day: date
    days_won: set[date]
    run: int
    win: storage.DailyWin | None  # the player's own, that day
    todays_wins: list[storage.DailyWin]


def today() -> date:
    now = getdate()
    return date(now.da_year, now.da_mon, now.da_day)


def is_todays(puzzle: Puzzle) -> bool:
    recipe, maze = daily_recipe(today()), puzzle.maze
    return (maze.width, maze.height, puzzle.number) == (recipe.width, recipe.height, recipe.number)


def read_diary(game: Game, day: date) -> Diary:
    """Days won under no name count for anyone, so that typing a name breaks no run."""
    wins, name = storage.daily_wins(game.folder), game.player.name
    days_won = {win.day for win in wins if win.player in (name, "")}
    todays = [win for win in wins if win.day == day]
    own = next((win for win in todays if win.player == name), None)
    return Diary(day, days_won, run_of_days(days_won, day), own, todays)
