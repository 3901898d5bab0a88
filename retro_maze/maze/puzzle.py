"""A maze with an entrance (入口) and an exit (出口): all that a friend needs to play it too."""

from .array import Cell, Maze, MazeError, check_cell
from .solver import farthest_cells, solve


class Puzzle:
    """Making one checks that it can be solved."""

    def __init__(self, maze: Maze, entrance: Cell, exit: Cell, number: int | None = None) -> None:
        check_ends(entrance, exit, maze.width, maze.height)
        self.maze, self.entrance, self.exit = maze, entrance, exit
        self.number = number  # None for a maze from a file
        self.solution = solve(maze, entrance, exit)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Puzzle) and vars(self) == vars(other)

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


class Recipe:
    """Which maze: a size and number to generate, or a `maze` that is ready, as from a file.

    Ends left out are the corners; `farthest` chooses both instead.
    """

    def __init__(
        self,
        width: int,
        height: int,
        number: int,
        entrance: Cell | None = None,
        exit: Cell | None = None,
        farthest: bool = False,
        maze: Maze | None = None,
    ) -> None:
        self.width, self.height, self.number, self.farthest = width, height, number, farthest
        self.entrance, self.exit = entrance or (0, 0), exit or (width - 1, height - 1)
        self.maze = maze
        check_ends(self.entrance, self.exit, width, height)

    @classmethod
    def of_ready_maze(cls, puzzle: Puzzle) -> "Recipe":
        maze = puzzle.maze
        return cls(maze.width, maze.height, 0, puzzle.entrance, puzzle.exit, maze=maze)

    def puzzle(self, maze: Maze) -> Puzzle:
        """`maze` is the one built from this size and number."""
        puzzle = Puzzle(maze, self.entrance, self.exit, None if self.maze else self.number)
        return puzzle.with_farthest_ends() if self.farthest else puzzle
