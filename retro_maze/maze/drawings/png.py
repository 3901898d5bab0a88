"""A maze as the pixels of a PNG."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from ..array import Cell, MazeError
from ..puzzle import Puzzle
from .shapes import LETTER_HEIGHT, PATH, WALL, Lettering, Point, caption_of, figure_of, one_line

MOST_PIXELS = 50_000_000
PIXELS_TO_A_SCALE = 500  # of the picture's width, for each time that the letters are magnified


class Picture(NamedTuple):
    width: int
    pixels: bytes  # row by row, one index into COLORS a byte


def pixel_drawing(
    puzzle: Puzzle,
    path: Sequence[Cell] = (),
    cell: int | None = None,
    lettering: Lettering | None = None,
    title: str = "",
    *,
    language: str = "en",
) -> Picture:
    """Cells are 16 pixels unless given, or 8 in a large maze. Only with lettering is there text."""
    maze, figure = puzzle.maze, figure_of(puzzle, path)
    size = cell or (16 if max(maze.width, maze.height) <= 200 else 8)
    width, height = ((side + 2 * figure.margin) * size for side in (maze.width, maze.height))
    if width * height > MOST_PIXELS:
        raise MazeError(f"cells of {size} pixels make a picture of {width}x{height}: too large")
    pixels = bytearray(width * height)

    def spot(point: Point) -> Cell:
        return round((point[0] + figure.margin) * size), round((point[1] + figure.margin) * size)

    def stroke(one: Point, other: Point, thickness: int, color: int) -> None:
        (left, top), (right, bottom) = sorted((spot(one), spot(other)))
        thickness = max(thickness, 1)
        first, across = (top - thickness // 2) * width + left - thickness // 2, right - left
        for start in range(first, first + (bottom - top + thickness) * width, width):
            pixels[start : start + across + thickness] = bytes([color]) * (across + thickness)

    for x1, y1, x2, y2 in figure.walls:
        stroke((x1, y1), (x2, y2), size // 8, WALL)
    for one, other in pairwise(figure.path):
        stroke(one, other, size // 4, PATH)
    for color, (x, y) in figure.dots.items():
        stroke((x + 0.5, y + 0.5), (x + 0.5, y + 0.5), size * 5 // 8, color)
    for color, (tip, *base) in figure.arrows.items():
        count = size * figure.margin  # an arrow is strokes across, ever longer from its tip
        for n in range(count + 1):
            one, other = (_between(tip, corner, n / count) for corner in base)
            stroke(one, other, 1, color)

    parts = [Picture(width, bytes(pixels))]
    if lettering:
        scale = width // PIXELS_TO_A_SCALE + 1
        parts.append(_text(caption_of(puzzle, language), lettering, scale))
        if title:
            parts.insert(0, _text(one_line(title), lettering, scale + 1))
    return _stacked(parts)


def _between(one: Point, other: Point, share: float) -> Point:
    return one[0] + share * (other[0] - one[0]), one[1] + share * (other[1] - one[1])


def _text(text: str, lettering: Lettering, scale: int) -> Picture:
    letters, rows = list(map(lettering, f" {text} ")), []
    for y in range(LETTER_HEIGHT):
        row = b"".join(pixels[y * width : (y + 1) * width] for width, pixels in letters)
        rows += [bytes(WALL * bit for bit in row for _ in range(scale))] * scale
    space = [bytes(len(rows[0]))] * 4 * scale
    return Picture(len(rows[0]), b"".join(space + rows + space))


def _stacked(parts: list[Picture]) -> Picture:
    widest = max(part.width for part in parts)
    rows = (
        pixels[start : start + width].center(widest, b"\0")
        for width, pixels in parts
        for start in range(0, len(pixels), width)
    )
    return Picture(widest, b"".join(rows))
