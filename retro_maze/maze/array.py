"""The maze array (迷宫数组).

A cell owns its right and lower walls, and its state says which of the two are open:
0 neither, 1 down, 2 right, 3 both. Its left and upper walls belong to its neighbours.
"""

from typing import Literal

Cell = tuple[int, int]  # x, y, counted from 0 at the top left
Direction = tuple[int, int]  # what one step adds to x and y

LEFT: Direction = (-1, 0)
UP: Direction = (0, -1)
RIGHT: Direction = (1, 0)
DOWN: Direction = (0, 1)

OPEN_DOWN = 1
OPEN_RIGHT = 2

MIN_SIDE = 2
MAX_SIDE = 500  # Much larger, and a 15-bit rand() could not reach every extendable cell.
MAX_NUMBER = 65535

Cause = Literal[
    "unreadable", "picture", "no maze", "other form", "size", "doubt", "no path", "fault"
]


class MazeError(ValueError):
    """A size, number, cell or file that gives no maze. The message is fit to show to a user.

    The hints are for the command line alone. The game words a refusal by its cause and its line.
    """

    def __init__(self, message: str, cause: Cause = "fault", *hints: str, line: int = 0) -> None:
        super().__init__(message)
        self.cause, self.hints, self.line = cause, list(hints), line


class Maze:
    """cells[y][x] is the state of the cell (x, y)."""

    def __init__(self, cells: list[list[int]]) -> None:
        self.cells = cells

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Maze) and self.cells == other.cells

    def __repr__(self) -> str:
        return f"Maze({self.cells})"

    @property
    def width(self) -> int:
        return len(self.cells[0])

    @property
    def height(self) -> int:
        return len(self.cells)

    @property
    def corners(self) -> tuple[Cell, Cell]:
        """Top left and bottom right: the usual entrance and exit."""
        return (0, 0), (self.width - 1, self.height - 1)

    def all_cells(self) -> list[Cell]:
        return [(x, y) for y in range(self.height) for x in range(self.width)]

    def ways_from(self, cell: Cell) -> list[Cell]:
        """The neighbours with no wall between: left, up, right, down."""
        x, y = cell
        cells = self.cells
        ways = []
        if x > 0 and cells[y][x - 1] & OPEN_RIGHT:
            ways.append((x - 1, y))
        if y > 0 and cells[y - 1][x] & OPEN_DOWN:
            ways.append((x, y - 1))
        if cells[y][x] & OPEN_RIGHT:
            ways.append((x + 1, y))
        if cells[y][x] & OPEN_DOWN:
            ways.append((x, y + 1))
        return ways


def check_size(width: int, height: int) -> None:
    if not (MIN_SIDE <= width <= MAX_SIDE and MIN_SIDE <= height <= MAX_SIDE):
        raise MazeError(
            f"size {width}x{height}: each side must be from {MIN_SIDE} to {MAX_SIDE}", "size"
        )


def check_number(number: int) -> None:
    if not 0 <= number <= MAX_NUMBER:
        raise MazeError(f"number {number}: a maze number must be from 0 to {MAX_NUMBER}")


def check_cell(role: str, cell: Cell, width: int, height: int) -> None:
    x, y = cell
    if not (0 <= x < width and 0 <= y < height):
        raise MazeError(
            f"{role} {x},{y} is outside the maze: "
            f"X must be from 0 to {width - 1} and Y from 0 to {height - 1}"
        )
