"""A maze with an entrance (入口) and an exit (出口): all that a friend needs to play it too."""

from dataclasses import dataclass, field

from .array import Cell, Maze, MazeError, check_cell
from .solver import farthest_cells, solve


@dataclass
class Puzzle:
    """Making one checks that it can be solved."""

    maze: Maze
    entrance: Cell
    exit: Cell
    number: int | None = None  # None for a maze from a file
    solution: list[Cell] = field(init=False, repr=False, compare=False)

    def __post_init__(self) -> None:
        check_ends(self.entrance, self.exit, self.maze.width, self.maze.height)
        self.solution = solve(self.maze, self.entrance, self.exit)

    @property
    def size(self) -> str:
        return f"{self.maze.width}x{self.maze.height}"

    @property
    def shortest(self) -> int:
        """The steps on the shortest path."""
        return len(self.solution) - 1

    @property
    def has_usual_ends(self) -> bool:
        return (self.entrance, self.exit) == self.maze.corners

    def with_farthest_ends(self) -> "Puzzle":
        return Puzzle(self.maze, *farthest_cells(self.maze, self.entrance), self.number)


def check_ends(entrance: Cell, exit: Cell, width: int, height: int) -> None:
    check_cell("entrance", entrance, width, height)
    check_cell("exit", exit, width, height)
    if entrance == exit:
        raise MazeError(f"entrance and exit are both {exit[0]},{exit[1]}: they must differ")


@dataclass
class Recipe:
    """What to generate. Ends left out are the corners; `farthest` chooses both instead."""

    width: int
    height: int
    number: int
    entrance: Cell | None = None
    exit: Cell | None = None
    farthest: bool = False

    def __post_init__(self) -> None:
        check_ends(*self._ends(), self.width, self.height)

    def puzzle(self, maze: Maze) -> Puzzle:
        """`maze` is the one built from this size and number."""
        puzzle = Puzzle(maze, *self._ends(), self.number)
        return puzzle.with_farthest_ends() if self.farthest else puzzle

    def _ends(self) -> tuple[Cell, Cell]:
        return self.entrance or (0, 0), self.exit or (self.width - 1, self.height - 1)
