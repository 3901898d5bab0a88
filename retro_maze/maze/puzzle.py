"""A maze with an entrance (入口) and an exit (出口): all that a friend needs to play it too."""

from dataclasses import dataclass, field

from .array import Cell, Maze, MazeError, check_cell
from .solver import solve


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


def check_ends(entrance: Cell, exit: Cell, width: int, height: int) -> None:
    check_cell("entrance", entrance, width, height)
    check_cell("exit", exit, width, height)
    if entrance == exit:
        raise MazeError(f"entrance and exit are both {exit[0]},{exit[1]}: they must differ")
