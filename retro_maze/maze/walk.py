"""A player's way through a maze: moves, undo, the trail, and what has been seen."""

from .array import DOWN, LEFT, RIGHT, UP, Cell, Direction, MazeError
from .puzzle import Puzzle

# The log spells a walk: a capital begins a move, small letters carry on a run, "-" undoes a move.
LETTERS = {LEFT: "l", UP: "u", RIGHT: "r", DOWN: "d"}
DIRECTIONS = {letter: direction for direction, letter in LETTERS.items()}
UNDO = "-"


class Walk:
    """Everything here follows from the log, so the log is all that a saved game needs."""

    def __init__(self, puzzle: Puzzle, log: str = "") -> None:
        self.puzzle = puzzle
        self.log = ""
        self.trail = [puzzle.entrance]  # the way walked, less its dead ends and loops
        self.place_on_trail = {puzzle.entrance: 0}
        self.seen: set[Cell] = set()
        self._visited = [puzzle.entrance]
        self._move_starts: list[int] = []  # the length of _visited before each move
        self._cut_offs: list[tuple[Cell, ...]] = []  # what each step took off the trail
        self._arrive()
        for letter in log:
            self._apply(letter)
        self.log = log

    @property
    def position(self) -> Cell:
        return self._visited[-1]

    @property
    def steps(self) -> int:
        return len(self._visited) - 1

    @property
    def walked(self) -> set[Cell]:
        return set(self._visited)

    @property
    def is_won(self) -> bool:
        return self.position == self.puzzle.exit

    @property
    def goal(self) -> Cell:
        """Where a hint leads."""
        return self.puzzle.exit

    def can_enter(self, cell: Cell) -> bool:
        return True

    def can_see_past(self, cell: Cell) -> bool:
        return True

    def step(self, direction: Direction, carries_on: bool = False) -> bool:
        """Go one cell, unless something is in the way. `carries_on` joins it to the last move."""
        cell = self._ahead(direction)
        if cell is None or not self.can_enter(cell):
            return False
        self._record(LETTERS[direction] if carries_on else LETTERS[direction].upper())
        return True

    def run_on(self) -> bool:
        """Carry the last step on by one cell, round a bend too, unless there is a choice."""
        came_from, (x, y) = self._visited[-2:]
        onward = [cell for cell in self.puzzle.maze.ways_from((x, y)) if cell != came_from]
        back_at_start = self.position == self._visited[self._move_starts[-1] - 1]
        if len(onward) != 1 or self.is_won or back_at_start:
            return False
        return self.step((onward[0][0] - x, onward[0][1] - y), carries_on=True)

    def undo(self) -> bool:
        """Take back the last step, or the whole of the last run."""
        if not self._move_starts:
            return False
        self._record(UNDO)
        return True

    def _record(self, letter: str) -> None:
        self._apply(letter)
        self.log += letter

    def _apply(self, letter: str) -> None:
        if letter == UNDO and self._move_starts:
            self._take_back_move()
            self._arrive()
            return
        direction = DIRECTIONS.get(letter.lower())
        cell = self._ahead(direction) if direction else None
        if cell is None or not self.can_enter(cell):
            raise MazeError(f"the move {letter!r} cannot be made at step {self.steps}")
        if letter.isupper():
            self._move_starts.append(len(self._visited))
        self._visited.append(cell)
        self._lay_trail(cell)
        self._arrive()

    def _take_back_move(self) -> None:
        length = self._move_starts.pop()
        while len(self._visited) > length:
            self._visited.pop()
            if cut_off := self._cut_offs.pop():
                for cell in reversed(cut_off):
                    self._push_trail(cell)
            else:
                self._pop_trail()

    def _lay_trail(self, cell: Cell) -> None:
        """A step onto new ground lengthens the trail; a step onto the trail cuts it there."""
        cut_off = []
        if cell in self.place_on_trail:
            while self.trail[-1] != cell:
                cut_off.append(self._pop_trail())
        else:
            self._push_trail(cell)
        self._cut_offs.append(tuple(cut_off))

    def _push_trail(self, cell: Cell) -> None:
        self.place_on_trail[cell] = len(self.trail)
        self.trail.append(cell)

    def _pop_trail(self) -> Cell:
        del self.place_on_trail[self.trail[-1]]
        return self.trail.pop()

    def _ahead(self, direction: Direction, start: Cell | None = None) -> Cell | None:
        x, y = start = start or self.position
        cell = x + direction[0], y + direction[1]
        return cell if cell in self.puzzle.maze.ways_from(start) else None

    def _arrive(self) -> None:
        """The player sees along each passage as far as the first wall."""
        for direction in LETTERS:
            cell: Cell | None = self.position
            while cell is not None:
                self.seen.add(cell)
                cell = self._ahead(direction, cell) if self.can_see_past(cell) else None
