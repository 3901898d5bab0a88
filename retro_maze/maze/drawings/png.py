"""A maze as the pixels of a PNG."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from ..array import Cell
from ..puzzle import Puzzle
from .shapes import ENTRANCE, EXIT, PATH, WALL, walls


class Picture(NamedTuple):
    width: int
    pixels: bytes  # row by row, one index into COLORS a byte


def pixel_drawing(puzzle: Puzzle, path: Sequence[Cell] = ()) -> Picture:
    """Cells of 16 pixels, or of 8 in a large maze, with a margin of one cell."""
    maze = puzzle.maze
    size = 16 if max(maze.width, maze.height) <= 200 else 8
    width, height = (maze.width + 2) * size, (maze.height + 2) * size
    pixels = bytearray(width * height)

    def stroke(one: Cell, other: Cell, offset: int, thickness: int, color: int) -> None:
        left, top = (value * size + offset - thickness // 2 for value in min(one, other))
        across = abs(one[0] - other[0]) * size + thickness
        down = abs(one[1] - other[1]) * size + thickness
        for start in range(top * width + left, (top + down) * width, width):
            pixels[start : start + across] = bytes([color]) * across

    centre = size + size // 2
    for x1, y1, x2, y2 in walls(maze):
        stroke((x1, y1), (x2, y2), size, size // 8, WALL)
    for one, other in pairwise(path):
        stroke(one, other, centre, size // 4, PATH)
    stroke(puzzle.entrance, puzzle.entrance, centre, size * 5 // 8, ENTRANCE)
    stroke(puzzle.exit, puzzle.exit, centre, size * 5 // 8, EXIT)
    return Picture(width, bytes(pixels))
