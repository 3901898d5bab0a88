"""A walk with the Minotaur behind. His steps follow from the log too, so undoing is free."""

from functools import cached_property

from .array import Cell
from .chases import Chase
from .minotaur import Position, minotaur_step, moves_to_win
from .puzzle import Puzzle
from .walk import Walk

WAIT = "W"


class Hunt(Walk):
    def __init__(self, chase: Chase, log: str = "") -> None:
        self.chase = chase
        self._turns = [[chase.minotaur]]  # for each move, his cell before it and after each step
        super().__init__(Puzzle(chase.maze, chase.entrance, chase.exit), log)

    @property
    def last_turn(self) -> list[Cell]:
        return self._turns[-1]

    @property
    def minotaur(self) -> Cell:
        return self.last_turn[-1]

    @property
    def is_caught(self) -> bool:
        return self.position == self.minotaur and not self.is_won

    def wait(self) -> None:
        self._record(WAIT)

    def can_enter(self, cell: Cell) -> bool:
        return not (self.is_caught or self.is_won)

    def best_move(self) -> Cell | None:
        """The cell to step to, or the player's own to wait. None if the position is lost."""
        maze, moves = self.chase.maze, self._moves_to_win
        if (self.position, self.minotaur) not in moves:
            return None
        if self.chase.exit in maze.ways_from(self.position):
            return self.chase.exit
        return next(
            cell
            for cell in [*maze.ways_from(self.position), self.position]
            if moves.get((cell, self._turn_toward(cell)[-1]))
            == moves[self.position, self.minotaur] - 1
        )

    def moves_since_lost(self) -> int:
        """How many must be undone before the puzzle can be won again."""
        past = zip(self._visited, self._turns, strict=True)
        return sum((player, turn[-1]) not in self._moves_to_win for player, turn in past)

    @cached_property
    def _moves_to_win(self) -> dict[Position, int]:
        return moves_to_win(self.chase.maze, self.chase.exit)

    def _turn_toward(self, player: Cell) -> list[Cell]:
        first = minotaur_step(self.chase.maze, self.minotaur, player)
        return [self.minotaur, first, minotaur_step(self.chase.maze, first, player)]

    def _apply(self, letter: str) -> None:
        if letter == WAIT and self.can_enter(self.position):
            self._move_starts.append(len(self._visited))
            self._visited.append(self.position)
            self._arrive()
        else:
            super()._apply(letter)

    def _lay_trail(self, cell: Cell) -> None:
        """There is no trail: the way crosses itself too often for one to help."""

    def _take_back_move(self) -> None:
        del self._visited[self._move_starts.pop() :]
        del self._turns[len(self._visited) :]

    def _arrive(self) -> None:
        if len(self._turns) < len(self._visited):
            self._turns.append([self.minotaur] if self.is_won else self._turn_toward(self.position))
