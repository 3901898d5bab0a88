"""A maze in characters."""

from collections.abc import Sequence

from ..array import OPEN_DOWN, OPEN_RIGHT, Cell
from ..puzzle import Puzzle


def text_drawing(puzzle: Puzzle, path: Sequence[Cell] = ()) -> str:
    """S is the entrance, E the exit, and stars are the path."""
    marks = dict.fromkeys(path, "*") | {puzzle.entrance: "S", puzzle.exit: "E"}
    lines = ["+" + "---+" * puzzle.maze.width]
    for y, row in enumerate(puzzle.maze.cells):
        cells = (
            f" {marks.get((x, y), ' ')} " + (" " if state & OPEN_RIGHT else "|")
            for x, state in enumerate(row)
        )
        lines.append("|" + "".join(cells))
        lines.append("+" + "".join("   +" if state & OPEN_DOWN else "---+" for state in row))
    return "\n".join(lines) + "\n"
