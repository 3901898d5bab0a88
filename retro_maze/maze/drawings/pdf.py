"""A set of mazes as PDF: one or several to a page, and then the answers."""

from collections.abc import Sequence
from typing import NamedTuple

from ..array import Cell, MazeError
from ..notation import FIRST_CHINESE
from ..puzzle import Puzzle
from .pdf_file import PdfFile
from .shapes import COLORS, ENTRANCE, PATH, Lettering, Point, caption_of, figure_of, one_line

# In points. The page is A4, and all stands inside what Letter, which is shorter, prints too.
LEFT, RIGHT, BOTTOM, TOP = 42, 553, 78, 764
LARGEST_CELL = 56
TITLE_SIZE, TEXT_SIZE, SMALL_TEXT_SIZE = 22, 12, 10
LONGEST_TITLE = 100
LAYOUTS = {1: (1, 1), 2: (1, 2), 4: (2, 2), 6: (2, 3)}  # mazes to a page: columns and rows

Area = tuple[float, float, float, float]  # left, bottom, right, top


class Panel(NamedTuple):
    puzzle: Puzzle
    path: Sequence[Cell]
    caption: str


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
    if len(title) > LONGEST_TITLE:
        raise MazeError(f"a title may have {LONGEST_TITLE} characters, not {len(title)}")
    if per_page not in LAYOUTS:
        raise MazeError(f"a page holds 1, 2, 4 or 6 mazes, not {per_page}")
    pdf, title = PdfFile(lettering), one_line(title)
    name, answers, steps = "Name", "Answers", "steps"
    if language == "zh":
        name, answers, steps = "姓名", "答案", "步"
    elif any(char >= FIRST_CHINESE for char in title):
        name, answers = "姓名 Name", "答案 Answers"

    tasks = [
        Panel(puzzle, puzzle.solution if with_solution else [], caption_of(puzzle, language))
        for puzzle in puzzles
    ]
    _add_pages(pdf, _heading(pdf, title) + _name_line(pdf, name), tasks, per_page, TOP - 64)
    if with_answers:
        solved = [
            Panel(puzzle, puzzle.solution, f"{caption}: {puzzle.shortest} {steps}")
            for puzzle, _, caption in tasks
        ]
        side = max(puzzles[0].maze.width, puzzles[0].maze.height)
        to_a_page = max(6 if side <= 30 else 4 if side <= 80 else 2, per_page)
        _add_pages(pdf, _heading(pdf, f"{title}  {answers}".strip()), solved, to_a_page, TOP - 32)
    return pdf.to_bytes(title or tasks[0].caption)


def _add_pages(pdf: PdfFile, head: str, panels: list[Panel], per_page: int, top: float) -> None:
    columns, rows = LAYOUTS[per_page]
    width, height = (RIGHT - LEFT) / columns, (top - BOTTOM) / rows
    size = TEXT_SIZE if per_page == 1 else SMALL_TEXT_SIZE
    for first in range(0, len(panels), per_page):
        page = head
        for index, (puzzle, path, caption) in enumerate(panels[first : first + per_page]):
            row, column = divmod(index, columns)
            left, bottom = LEFT + column * width, top - (row + 1) * height
            page += _maze(puzzle, path, (left, bottom + 20, left + width, bottom + height))
            page += _centred(pdf, left + width / 2, bottom + 6, caption, size)
        pdf.pages.append(page)


def _heading(pdf: PdfFile, title: str) -> str:
    if not title:
        return ""
    size = min(TITLE_SIZE, (RIGHT - LEFT) / pdf.text_width(title, 1))
    return _centred(pdf, (LEFT + RIGHT) / 2, TOP - TITLE_SIZE, title, size)


def _name_line(pdf: PdfFile, label: str) -> str:
    y, start = TOP - 56, LEFT + pdf.text_width(label, TEXT_SIZE) + 8
    return (
        pdf.text(LEFT, y, label, TEXT_SIZE) + f"0.6 w {start} {y - 2} m {start + 200} {y - 2} l S\n"
    )


def _centred(pdf: PdfFile, x: float, y: float, text: str, size: float) -> str:
    return pdf.text(x - pdf.text_width(text, size) / 2, y, text, size)


def _maze(puzzle: Puzzle, path: Sequence[Cell], area: Area) -> str:
    """As large as fits the area, and in its middle."""
    figure, maze, (left, bottom, right, top) = figure_of(puzzle, path), puzzle.maze, area
    across, down = maze.width + 2 * figure.margin, maze.height + 2 * figure.margin
    cell = min((right - left) / across, (top - bottom) / down, LARGEST_CELL)
    x, y = (left + right - maze.width * cell) / 2, (bottom + top + maze.height * cell) / 2
    commands = [f"q {cell:.4f} 0 0 {-cell:.4f} {x:.2f} {y:.2f} cm 2 J 0.1 w"]  # cells, and y down
    commands += [f"{x1} {y1} m {x2} {y2} l" for x1, y1, x2, y2 in figure.walls]
    commands.append("S 1 J 1 j")
    if path:
        commands.append(f"{_ink(PATH)} RG 0.3 w {_through(figure.path)} S")
    for color, corners in figure.arrows.items():
        commands.append(f"{_ink(color)} rg {_through(corners)} f")
    for color, (x, y) in figure.dots.items():
        dot, square = f"RG 0.6 w {x}.5 {y}.5 m {x}.5 {y}.5 l S", f"rg {x}.2 {y}.2 0.6 0.6 re f"
        commands.append(f"{_ink(color)} {dot if color == ENTRANCE else square}")
    return "\n".join([*commands, "Q\n"])


def _ink(color: int) -> str:
    return " ".join(f"{level / 255:.2f}" for level in COLORS[color])


def _through(points: list[Point]) -> str:
    return " ".join(f"{x:.2f} {y:.2f} {'l' if n else 'm'}" for n, (x, y) in enumerate(points))
