"""Today, and a player's record of the days: each has a maze and a puzzle."""

from datetime import date
from typing import NamedTuple

from retro_maze import storage
from retro_maze.bgi import *
from retro_maze.maze import Puzzle
from retro_maze.maze.daily import daily_recipe, day_of_number, run_of_days
from retro_maze.storage.courses import Course, Standing, daily_puzzles_begun, daily_puzzles_won
from retro_maze.storage.players import heir_of

from .language import exact_clock_text, tr
from .state import Game


class Day(NamedTuple):
    """A player's first wins of one day."""

    day: date
    maze: storage.DailyWin | None
    puzzle: Standing | None
    is_begun_on_time: bool  # its maze or its puzzle is under way

    @property
    def is_won(self) -> bool:
        return bool(self.maze or self.puzzle)

    @property
    def is_on_time(self) -> bool:
        return any(win and not win.late for win in (self.maze, self.puzzle))


class Diary(NamedTuple):
    today: date
    mazes: dict[date, storage.DailyWin]
    puzzles: dict[date, Standing]
    all_players_wins: list[storage.DailyWin]
    begun_on_time: set[date]

    def day_of(self, day: date) -> Day:
        return Day(day, self.mazes.get(day), self.puzzles.get(day), day in self.begun_on_time)

    @property
    def run(self) -> int:
        """Either win keeps it going, unless it came late."""
        on_time = {day for day in [*self.mazes, *self.puzzles] if self.day_of(day).is_on_time}
        return run_of_days(on_time, self.today)


def today() -> date:
    now = getdate()
    return date(now.da_year, now.da_mon, now.da_day)


def is_todays(puzzle: Puzzle) -> bool:
    recipe, maze = daily_recipe(today()), puzzle.maze
    return (maze.width, maze.height, puzzle.number) == (recipe.width, recipe.height, recipe.number)


def daily_course(game: Game, day: date) -> Course:
    return Course("daily-puzzles", daily_recipe(day).number, game.player.name)


def read_diary(game: Game) -> Diary:
    """Days won before the first name was typed are that name's, so typing it breaks no run."""
    heir, name, now = heir_of(game.folder), game.player.name, today()
    wins = [
        win._replace(player=heir.name) if not win.player and win.day in heir.days else win
        for win in storage.daily_wins(game.folder)
    ]
    mazes = {win.day: win for win in reversed(wins) if win.player == name}
    puzzles = {
        day_of_number(n, now): won for n, won in daily_puzzles_won(game.folder, name).items()
    }
    begun = {day for day, is_late in puzzles_under_way(game).items() if not is_late}
    if game.unfinished and game.unfinished.day and not game.unfinished.is_late:
        begun.add(game.unfinished.day)
    return Diary(now, mazes, puzzles, wins, begun)


def puzzles_under_way(game: Game) -> dict[date, bool]:
    """The days, and whether each one's puzzle was begun late."""
    begun = daily_puzzles_begun(game.folder, game.player.name)
    return {day_of_number(number, today()): is_late for number, is_late in begun.items()}


def result_line(day: Day) -> str:
    """To pass on. It gives away nothing of either way."""
    parts = []
    if maze := day.maze:
        time = tr("maze ", "迷宫 ") + exact_clock_text(maze.seconds)
        parts.append(time + _remarks(maze.helped, maze.late))
    if puzzle := day.puzzle:
        moves = tr(f"Minotaur {puzzle.won_in} moves", f"牛头怪 {puzzle.won_in} 步")
        moves = moves if puzzle.won_in else tr("Minotaur beaten", "牛头怪已过关")
        parts.append(moves + _remarks(puzzle.won_helped, puzzle.late))
    return tr(f"Maze Adventure {day.day}: ", f"迷宫探险 {day.day}：") + tr(", ", "，").join(parts)


def _remarks(helped: bool, late: bool) -> str:
    words = [tr("hint", "提示")] * helped + [tr("late", "补玩")] * late
    return tr(f" ({', '.join(words)})", f"（{'、'.join(words)}）") if words else ""
