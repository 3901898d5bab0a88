"""One attempt at one maze: the walk, the clock, and any help given."""

import time
from itertools import pairwise

from retro_maze.bgi import *
from retro_maze.maze import Cell, Puzzle, Walk
from retro_maze.storage import Result

TICKS_A_DAY = 0x1800B0


class Round:
    def __init__(self, walk: Walk, seconds: float = 0.0, helped: bool = False) -> None:
        self.walk, self.seconds, self.helped = walk, seconds, helped
        self.guide: dict[Cell, Cell] = {}  # a hint or the solution: each cell's next cell
        self.shows_solution = False
        self.last_tick = 0

    @property
    def puzzle(self) -> Puzzle:
        return self.walk.puzzle

    @property
    def is_begun(self) -> bool:
        return bool(self.walk.log)

    def start_clock(self) -> None:
        """The time since the clock was last read does not count."""
        self.last_tick = biostime(0, 0)

    def read_clock(self) -> None:
        tick = biostime(0, 0)
        self.seconds += (tick - self.last_tick) % TICKS_A_DAY / CLK_TCK
        self.last_tick = tick

    def show_guide(self, path: list[Cell]) -> None:
        self.guide = dict(pairwise(path))
        self.helped = True

    def result(self) -> Result | None:
        """None for a round that does not rank."""
        puzzle = self.puzzle
        if self.helped or puzzle.number is None or not puzzle.has_usual_ends:
            return None
        return Result(
            puzzle.maze.width,
            puzzle.maze.height,
            puzzle.number,
            round(self.seconds, 2),
            self.walk.steps,
            puzzle.shortest,
            time.strftime("%Y-%m-%d"),
        )


def clock_text(seconds: float) -> str:
    minutes, second = divmod(int(seconds), 60)
    hours, minute = divmod(minutes, 60)
    return f"{min(hours, 99)}:{minute:02}:{second:02}" if hours else f"{minute}:{second:02}"


def exact_clock_text(seconds: float) -> str:
    return f"{clock_text(seconds)}.{int(seconds * 10) % 10}"
