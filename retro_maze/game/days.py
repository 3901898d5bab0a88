"""Today, and a player's record in the maze of the day."""

from datetime import date
from typing import NamedTuple

from retro_maze import storage
from retro_maze.bgi import *
from retro_maze.maze import Puzzle
from retro_maze.maze.daily import daily_recipe, run_of_days
from retro_maze.storage.players import heir_of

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
    """Days won before the first name was typed are that name's, so typing it breaks no run."""
    heir, name = heir_of(game.folder), game.player.name
    wins = [
        win._replace(player=heir.name) if not win.player and win.day in heir.days else win
        for win in storage.daily_wins(game.folder)
    ]
    days_won = {win.day for win in wins if win.player == name}
    todays = [win for win in wins if win.day == day]
    own = next((win for win in todays if win.player == name), None)
    return Diary(day, days_won, run_of_days(days_won, day), own, todays)
