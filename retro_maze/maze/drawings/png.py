"""A maze as the pixels of a PNG."""

from collections.abc import Sequence
from itertools import pairwise
from math import sqrt
from typing import NamedTuple

from ..array import Cell, MazeError
from ..puzzle import Puzzle
from .shapes import (
    ENTRANCE,
    LETTER_HEIGHT,
    PATH,
    WALL,
    Figure,
    Lettering,
    Point,
    caption_of,
    figure_of,
    instruction_in,
    one_line,
)

MOST_PIXELS = 50_000_000
PIXELS_TO_A_SCALE = 500  # of the picture's width, for each time that the letters are magnified


class Picture(NamedTuple):
    width: int
    pixels: bytes  # row by row, one index into COLORS a byte

    @property
    def height(self) -> int:
        return len(self.pixels) // self.width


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
    maze, figure = puzzle.maze, figure_of(puzzle, path, language)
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
        for n in range(-size, size + 1):  # a disc or a square, row by row
            half = 0.3 * sqrt(1 - (n / size) ** 2) if color == ENTRANCE else 0.3
            row = y + 0.5 + 0.3 * n / size
            stroke((x + 0.5 - half, row), (x + 0.5 + half, row), 1, color)
    for color, (tip, *base) in figure.arrows.items():
        count = size * figure.margin  # an arrow is strokes across, ever longer from its tip
        for n in range(count + 1):
            one, other = (_between(tip, corner, n / count) for corner in base)
            stroke(one, other, 1, color)

    picture = Picture(width, bytes(pixels))
    if not lettering:
        return picture
    scale = width // PIXELS_TO_A_SCALE + 1
    heading = [_text(f" {one_line(title)} ", lettering, scale + 1)] if title else []
    lines = instruction_in(language), caption_of(puzzle, language)
    below = [_text(f" {line} ", lettering, scale) for line in lines]
    return _stacked([*heading, _labelled(picture, figure, size, lettering, scale), *below])


def _labelled(
    maze: Picture, figure: Figure, size: int, lettering: Lettering, scale: int
) -> Picture:
    """With a border, in which the ends' labels stand."""
    texts = {ink: _text(label.text, lettering, scale, ink) for ink, label in figure.labels.items()}
    side = max(text.width for text in texts.values()) // (1 if figure.has_side_label else 2)
    above = max(text.height for text in texts.values())
    width = maze.width + 2 * side
    pixels = bytearray(width * (maze.height + 2 * above))

    def paste(part: Picture, left: float, top: float) -> None:
        for y in range(part.height):
            start = (above + round(top) + y) * width + side + round(left)
            pixels[start : start + part.width] = part.pixels[y * part.width : (y + 1) * part.width]

    paste(maze, 0, 0)
    for ink, (_, at, (dx, dy)) in figure.labels.items():
        x, y = ((place + figure.margin) * size for place in at)
        paste(texts[ink], x + (dx - 1) * texts[ink].width / 2, y + (dy - 1) * above / 2)
    return Picture(width, bytes(pixels))


def _between(one: Point, other: Point, share: float) -> Point:
    return one[0] + share * (other[0] - one[0]), one[1] + share * (other[1] - one[1])


def _text(text: str, lettering: Lettering, scale: int, color: int = WALL) -> Picture:
    letters, rows = list(map(lettering, text)), []
    for y in range(LETTER_HEIGHT):
        row = b"".join(pixels[y * width : (y + 1) * width] for width, pixels in letters)
        rows += [bytes(color * bit for bit in row for _ in range(scale))] * scale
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
