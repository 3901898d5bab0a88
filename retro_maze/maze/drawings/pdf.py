"""A set of mazes as PDF: one or several to a page, and then the answers."""

from collections.abc import Sequence
from functools import partial

from ..array import Cell
from ..puzzle import Puzzle
from .pdf_file import PdfFile
from .shapes import (
    COLORS,
    ENTRANCE,
    PATH,
    Lettering,
    Point,
    caption_of,
    figure_of,
    instruction_in,
    one_line,
)
from .sheets import Area, Panel, add_answers, add_tasks, centred

LARGEST_CELL, LABEL_SIZE = 56, 12  # points
SIDE_LABEL_ROOM = 26


def pdf_drawing(
    puzzles: Sequence[Puzzle],
    lettering: Lettering,
    title: str = "",
    with_solution: bool = False,
    with_answers: bool = False,
    *,
    per_page: int = 1,
    language: str = "en",
) -> bytes:
    pdf, title = PdfFile(lettering), one_line(title)

    def panel(puzzle: Puzzle, is_solved: bool, remark: str = "") -> Panel:
        draw = partial(_maze, pdf, puzzle, puzzle.solution if is_solved else [], language)
        return Panel(draw, caption_of(puzzle, language) + remark)

    tasks = [panel(puzzle, with_solution) for puzzle in puzzles]
    add_tasks(pdf, title, [instruction_in(language)], tasks, per_page, language)
    if with_answers:
        steps = "步" if language == "zh" else "steps"
        solved = [panel(puzzle, True, f": {puzzle.shortest} {steps}") for puzzle in puzzles]
        side = max(puzzles[0].maze.width, puzzles[0].maze.height)
        to_a_page = max(6 if side <= 30 else 4 if side <= 80 else 2, per_page)
        add_answers(pdf, title, solved, to_a_page, language)
    return pdf.to_bytes(title or tasks[0].caption)


def _maze(pdf: PdfFile, puzzle: Puzzle, path: Sequence[Cell], language: str, area: Area) -> str:
    """As large as fits the area with its labels, and in its middle."""
    figure, maze, (left, bottom, right, top) = figure_of(puzzle, path, language), puzzle.maze, area
    across, down = maze.width + 2 * figure.margin, maze.height + 2 * figure.margin
    width = right - left - 2 * SIDE_LABEL_ROOM * figure.has_side_label
    cell = min(width / across, (top - bottom - 2 * LABEL_SIZE) / down, LARGEST_CELL)
    left, top = (left + right - maze.width * cell) / 2, (bottom + top + maze.height * cell) / 2
    commands = [f"q {cell:.4f} 0 0 {-cell:.4f} {left:.2f} {top:.2f} cm 2 J 0.1 w"]  # y down
    commands += [f"{x1} {y1} m {x2} {y2} l" for x1, y1, x2, y2 in figure.walls]
    commands.append("S 1 J 1 j")
    if path:
        commands.append(f"{_ink(PATH)} RG 0.3 w {_through(figure.path)} S")
    for color, corners in figure.arrows.items():
        commands.append(f"{_ink(color)} rg {_through(corners)} f")
    for color, (x, y) in figure.dots.items():
        dot, square = f"RG 0.6 w {x}.5 {y}.5 m {x}.5 {y}.5 l S", f"rg {x}.2 {y}.2 0.6 0.6 re f"
        commands.append(f"{_ink(color)} {dot if color == ENTRANCE else square}")
    commands.append("Q q")
    for color, (text, at, (dx, dy)) in figure.labels.items():
        middle = left + at[0] * cell + dx * pdf.text_width(text, LABEL_SIZE) / 2
        baseline = top - at[1] * cell - (dy / 2 + 1 / 3) * LABEL_SIZE
        commands.append(f"{_ink(color)} rg {centred(pdf, middle, baseline, text, LABEL_SIZE)}")
    return "\n".join([*commands, "Q\n"])


def _ink(color: int) -> str:
    return " ".join(f"{level / 255:.2f}" for level in COLORS[color])


def _through(points: list[Point]) -> str:
    return " ".join(f"{x:.2f} {y:.2f} {'l' if n else 'm'}" for n, (x, y) in enumerate(points))
