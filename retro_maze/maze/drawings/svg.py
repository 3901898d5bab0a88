"""A maze as SVG."""

from collections.abc import Sequence
from html import escape

from ..array import Cell
from ..puzzle import Puzzle
from .shapes import COLORS, ENTRANCE, PATH, WALL, Point, caption_of, figure_of, one_line

PAGE_WIDTH, PAGE_HEIGHT, LARGEST_CELL = 190, 235, 12  # mm: what fits both A4 and Letter
TITLE_SIZE, CAPTION_SIZE = 7, 4
NARROW = "abcdefghijklnopqrstuvxyz0123456789 .,:;!?'()-"


def svg_drawing(
    puzzle: Puzzle, path: Sequence[Cell] = (), title: str = "", *, language: str = "en"
) -> str:
    """The ends differ in shape, for printers without colour."""
    figure, title, caption = figure_of(puzzle, path), one_line(title), caption_of(puzzle, language)
    across, down = (side + 2 * figure.margin for side in (puzzle.maze.width, puzzle.maze.height))
    cell = min(PAGE_WIDTH / across, PAGE_HEIGHT / down, LARGEST_CELL)  # in mm
    title_ems = _most_ems(title)
    title_size = min(TITLE_SIZE, PAGE_WIDTH / max(title_ems, 1))
    widest = max(across * cell, title_ems * title_size, CAPTION_SIZE * _most_ems(caption))
    above, below = 1.5 * TITLE_SIZE if title else 0, 1.8 * CAPTION_SIZE

    width, height = widest / cell, down + (above + below) / cell
    left, top = (puzzle.maze.width - width) / 2, -figure.margin - above / cell
    box = f'x="{left:.3f}" y="{top:.3f}" width="{width:.3f}" height="{height:.3f}"'
    strokes = "".join(f"M{x1} {y1}L{x2} {y2}" for x1, y1, x2, y2 in figure.walls)
    lines = [
        f'<svg xmlns="http://www.w3.org/2000/svg" '
        f'viewBox="{left:.3f} {top:.3f} {width:.3f} {height:.3f}" '
        f'width="{widest:.1f}mm" height="{height * cell:.1f}mm">',
        f"<title>{escape(title or caption)}</title>",
        f'<rect {box} fill="#ffffff"/>',
        f'<path d="{strokes}" fill="none" stroke="{_ink(WALL)}" stroke-width="0.12" '
        'stroke-linecap="square"/>',
    ]
    if path:
        lines.append(
            f'<polyline points="{_points(figure.path)}" fill="none" stroke="{_ink(PATH)}" '
            'stroke-width="0.25" stroke-linejoin="round"/>'
        )
    for color, corners in figure.arrows.items():
        lines.append(f'<polygon points="{_points(corners)}" fill="{_ink(color)}"/>')
    for color, (x, y) in figure.dots.items():
        circle, square = f'circle cx="{x}.5" cy="{y}.5" r="0.3"', f'rect x="{x}.2" y="{y}.2"'
        shape = circle if color == ENTRANCE else f'{square} width="0.6" height="0.6"'
        lines.append(f'<{shape} fill="{_ink(color)}"/>')
    texts = [(title, top + TITLE_SIZE / cell, title_size)] if title else []
    for text, baseline, size in [
        *texts,
        (caption, top + height - 0.6 * CAPTION_SIZE / cell, CAPTION_SIZE),
    ]:
        # Set large and scaled down, as some viewers space tiny letters badly.
        lines.append(
            f'<text transform="translate({puzzle.maze.width / 2} {baseline:.3f}) '
            f'scale({size / cell / 100:.6f})" font-size="100" font-family="sans-serif" '
            f'text-anchor="middle">{escape(text)}</text>'
        )
    return "\n".join([*lines, "</svg>\n"])


def _most_ems(text: str) -> float:
    """The viewer chooses the font, so each character gets the most that a common one gives it."""
    return sum(0.65 if char in NARROW else 1.02 if char.isascii() else 1.3 for char in text)


def _ink(color: int) -> str:
    return "#" + bytes(COLORS[color]).hex()


def _points(points: list[Point]) -> str:
    return " ".join(f"{x:g},{y:g}" for x, y in points)
