"""A maze as a picture: in characters, as SVG and as pixels. A path is drawn if one is given."""

from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from typing import NamedTuple

from .array import OPEN_DOWN, OPEN_RIGHT, Cell, Maze
from .puzzle import Puzzle

PAPER, WALL, PATH, ENTRANCE, EXIT = range(5)
COLORS = ((255, 255, 255), (0, 0, 0), (85, 85, 255), (0, 170, 0), (220, 0, 0))


class Picture(NamedTuple):
    width: int
    pixels: bytes  # row by row, one index into COLORS a byte


def walls(maze: Maze) -> Iterator[tuple[int, int, int, int]]:
    """Each straight stretch of wall, as x1, y1, x2, y2 on the grid of cell corners."""
    yield 0, 0, maze.width, 0
    yield 0, 0, 0, maze.height
    for y, row in enumerate(maze.cells, 1):
        for start, end in _closed_stretches(row, OPEN_DOWN):
            yield start, y, end, y
    for x, column in enumerate(zip(*maze.cells, strict=True), 1):
        for start, end in _closed_stretches(column, OPEN_RIGHT):
            yield x, start, x, end


def _closed_stretches(states: Sequence[int], opening: int) -> Iterator[tuple[int, int]]:
    end = 0
    for is_open, stretch in groupby(state & opening for state in states):
        start, end = end, end + len(list(stretch))
        if not is_open:
            yield start, end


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


def svg_drawing(puzzle: Puzzle, path: Sequence[Cell] = ()) -> str:
    """Sized to fit both A4 and Letter. The ends differ in shape, for printers without colour."""
    width, height = puzzle.maze.width + 1, puzzle.maze.height + 1
    cell_mm = min(190 / width, 255 / height, 12)
    wall, trail, entrance, exit = ("#" + bytes(color).hex() for color in COLORS[WALL:])
    title = f"Maze {puzzle.size}" + ("" if puzzle.number is None else f" number {puzzle.number}")
    strokes = "".join(f"M{x1} {y1}L{x2} {y2}" for x1, y1, x2, y2 in walls(puzzle.maze))
    lines = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="-0.5 -0.5 {width} {height}" '
        f'width="{width * cell_mm:.1f}mm" height="{height * cell_mm:.1f}mm">',
        f"<title>{title}</title>",
        f'<rect x="-0.5" y="-0.5" width="{width}" height="{height}" fill="#ffffff"/>',
        f'<path d="{strokes}" fill="none" stroke="{wall}" stroke-width="0.12" '
        'stroke-linecap="square"/>',
    ]
    if path:
        points = " ".join(f"{x}.5,{y}.5" for x, y in path)
        lines.append(
            f'<polyline points="{points}" fill="none" stroke="{trail}" stroke-width="0.25" '
            'stroke-linejoin="round"/>'
        )
    x, y = puzzle.entrance
    lines.append(f'<circle cx="{x}.5" cy="{y}.5" r="0.3" fill="{entrance}"/>')
    x, y = puzzle.exit
    lines.append(f'<rect x="{x}.2" y="{y}.2" width="0.6" height="0.6" fill="{exit}"/>')
    return "\n".join([*lines, "</svg>\n"])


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
