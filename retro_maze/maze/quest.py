"""A walk through a level: things picked up, doors opened, and stars earned."""

from .array import Cell
from .levels import Level, fewest_steps
from .puzzle import Puzzle
from .walk import Walk

MOST_STARS = 3


class Quest(Walk):
    """What has been picked up follows from the log too, so undoing a step puts it back."""

    def __init__(self, level: Level, log: str = "") -> None:
        self.level = level
        self.par = fewest_steps(level) * 5 // 4  # the most steps that earn the third star
        self._things = {*level.treasures, *level.keys.values(), *level.doors.values()}
        self._key_to = {cell: level.keys[color] for color, cell in level.doors.items()}
        self._reached: dict[Cell, int] = {}  # each thing taken or opened, and at which step
        super().__init__(Puzzle(level.maze, level.entrance, level.exit), log)

    def has_reached(self, cell: Cell) -> bool:
        return cell in self._reached

    def door_at(self, cell: Cell) -> str:
        return next(color for color, door in self.level.doors.items() if door == cell)

    @property
    def treasure_count(self) -> int:
        return sum(map(self.has_reached, self.level.treasures))

    @property
    def goal(self) -> Cell:
        """The next thing needed: the key to the first door that is still locked, or the exit."""
        missing = (cell for cell in self.level.keys.values() if not self.has_reached(cell))
        return next(missing, self.level.exit)

    @property
    def stars(self) -> int:
        """One for finishing, two with all the treasure, and three within par as well."""
        if not self.is_won:
            return 0
        if self.treasure_count < len(self.level.treasures):
            return 1
        return MOST_STARS if self.steps <= self.par else 2

    def can_enter(self, cell: Cell) -> bool:
        return cell not in self._key_to or self.has_reached(self._key_to[cell])

    def can_see_past(self, cell: Cell) -> bool:
        return cell not in self._key_to or self.has_reached(cell)

    def _arrive(self) -> None:
        self._reached = {cell: step for cell, step in self._reached.items() if step <= self.steps}
        if self.position in self._things:
            self._reached.setdefault(self.position, self.steps)
        super()._arrive()
