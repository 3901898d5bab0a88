"""A maze as SVG."""

from collections.abc import Sequence

from ..array import Cell
from ..puzzle import Puzzle
from .shapes import COLORS, WALL, walls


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
