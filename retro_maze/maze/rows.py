"""A maze as bare rows of digits, which is how the game stores one."""

from collections.abc import Sequence

from .array import OPEN_DOWN, OPEN_RIGHT, Cell, Maze, MazeError, check_size
from .notation import cell_text
from .puzzle import Puzzle

STATES = {"0": 0, "1": 1, "2": 2, "3": 3}
DIGITS = bytes.maketrans(bytes(range(4)), b"0123")


def array_rows(maze: Maze) -> list[str]:
    return [bytes(row).translate(DIGITS).decode() for row in maze.cells]


def array_text(puzzle: Puzzle, path: Sequence[Cell] = (), separator: str = "") -> str:
    """The rows, under comment lines for unusual ends and for the path."""
    notes = []
    if not puzzle.has_usual_ends:
        notes.append(f"# entrance {cell_text(puzzle.entrance)}")
        notes.append(f"# exit {cell_text(puzzle.exit)}")
    if path:
        notes.append("# path " + " ".join(map(cell_text, path)))
    rows = [separator.join(row) for row in array_rows(puzzle.maze)]
    return "\n".join(notes + rows) + "\n"


def maze_of_rows(rows: Sequence[Sequence[str]]) -> Maze:
    check_size(len(rows[0]) if rows else 0, len(rows))
    for number, row in enumerate(rows, 1):
        if len(row) != len(rows[0]) or not set(row) <= set(STATES):
            raise MazeError(f"row {number} is not {len(rows[0])} of the digits 0 to 3")
    maze = Maze([[STATES[cell] for cell in row] for row in rows])
    _check_outer_wall(maze)
    return maze


def _check_outer_wall(maze: Maze) -> None:
    last_x, last_y = maze.corners[1]
    edge = [(last_x, y, OPEN_RIGHT, "right") for y in range(maze.height)]
    edge += [(x, last_y, OPEN_DOWN, "down") for x in range(maze.width)]
    for x, y, opening, way in edge:
        if maze.cells[y][x] & opening:
            raise MazeError(
                f"row {y + 1}, column {x + 1}: "
                f"state {maze.cells[y][x]} opens {way} through the outer wall"
            )
