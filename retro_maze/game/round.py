"""One attempt at one maze: the walk, the clock, and any help given."""

from dataclasses import dataclass, field
from datetime import date
from itertools import pairwise

from retro_maze.bgi import *
from retro_maze.maze import Cell, Puzzle, Walk
from retro_maze.storage import Result

TICKS_A_DAY = 0x1800B0


@dataclass
class Round:
    walk: Walk
    seconds: float = 0.0
    helped: bool = False
    guide: dict[Cell, Cell] = field(default_factory=dict)  # a hint or the solution: each next cell
    shows_solution: bool = False
    last_tick: int = 0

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
            date.today().isoformat(),
        )


def clock_text(seconds: float) -> str:
    minutes, second = divmod(int(seconds), 60)
    hours, minute = divmod(minutes, 60)
    return f"{min(hours, 99)}:{minute:02}:{second:02}" if hours else f"{minute}:{second:02}"


def exact_clock_text(seconds: float) -> str:
    return f"{clock_text(seconds)}.{int(seconds * 10) % 10}"
