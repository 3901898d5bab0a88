"""A maze as SVG."""

from collections.abc import Sequence
from html import escape

from ..array import Cell
from ..puzzle import Puzzle
from .shapes import (
    COLORS,
    ENTRANCE,
    PATH,
    WALL,
    Point,
    caption_of,
    figure_of,
    instruction_in,
    one_line,
)

PAGE_WIDTH, PAGE_HEIGHT, LARGEST_CELL = 190, 220, 12  # mm: what fits both A4 and Letter
TITLE_SIZE, CAPTION_SIZE = 7, 4
NARROW = "abcdefghijklnopqrstuvxyz0123456789 .,:;!?'()-"


def svg_drawing(
    puzzle: Puzzle, path: Sequence[Cell] = (), title: str = "", *, language: str = "en"
) -> str:
    """The ends differ in shape, for printers without colour."""
    figure, title = figure_of(puzzle, path, language), one_line(title)
    captions = instruction_in(language), caption_of(puzzle, language)
    across, down = (side + 2 * figure.margin for side in (puzzle.maze.width, puzzle.maze.height))
    beside = CAPTION_SIZE * (6 if figure.has_side_label else 3)  # for the labels, on both sides
    cell = min((PAGE_WIDTH - beside) / across, PAGE_HEIGHT / down, LARGEST_CELL)  # in mm
    title_ems = _most_ems(title)
    title_size = min(TITLE_SIZE, PAGE_WIDTH / max(title_ems, 1))
    caption_width = CAPTION_SIZE * max(map(_most_ems, captions))
    widest = max(across * cell + beside, title_ems * title_size, caption_width)
    above, below = (1.5 * TITLE_SIZE if title else 0) + 1.2 * CAPTION_SIZE, 4.4 * CAPTION_SIZE

    width, height = widest / cell, down + (above + below) / cell
    left, top = (puzzle.maze.width - width) / 2, -figure.margin - above / cell
    box = f'x="{left:.3f}" y="{top:.3f}" width="{width:.3f}" height="{height:.3f}"'
    strokes = "".join(f"M{x1} {y1}L{x2} {y2}" for x1, y1, x2, y2 in figure.walls)
    lines = [
        f'<svg xmlns="http://www.w3.org/2000/svg" '
        f'viewBox="{left:.3f} {top:.3f} {width:.3f} {height:.3f}" '
        f'width="{widest:.1f}mm" height="{height * cell:.1f}mm">',
        f"<title>{escape(title or captions[1])}</title>",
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
    middle, em = puzzle.maze.width / 2, CAPTION_SIZE / cell
    if title:
        lines.append(_text(title, middle, top + TITLE_SIZE / cell, title_size / cell, WALL))
    for color, (text, at, (dx, dy)) in figure.labels.items():
        spot = at[0] + dx * em * _most_ems(text) / 2, at[1] + (dy / 2 + 1 / 3) * em
        lines.append(_text(text, *spot, em, color))
    for text, rise in zip(captions, (1.9, 0.6), strict=True):
        lines.append(_text(text, middle, top + height - rise * em, em, WALL))
    return "\n".join([*lines, "</svg>\n"])


def _text(text: str, middle: float, baseline: float, size: float, color: int) -> str:
    """Set large and scaled down, as some viewers space tiny letters badly."""
    return (
        f'<text transform="translate({middle:.3f} {baseline:.3f}) scale({size / 100:.6f})" '
        f'font-size="100" font-family="sans-serif" text-anchor="middle" fill="{_ink(color)}">'
        f"{escape(text)}</text>"
    )


def _most_ems(text: str) -> float:
    """The viewer chooses the font, so each character gets the most that a common one gives it."""
    return sum(0.65 if char in NARROW else 1.02 if char.isascii() else 1.3 for char in text)


def _ink(color: int) -> str:
    return "#" + bytes(COLORS[color]).hex()


def _points(points: list[Point]) -> str:
    return " ".join(f"{x:g},{y:g}" for x, y in points)
