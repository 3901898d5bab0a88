"""A set of mazes as PDF: one to a page, and then the answers, several to a page."""

from collections.abc import Sequence

from ..array import Cell, MazeError
from ..notation import FIRST_CHINESE
from ..puzzle import Puzzle
from .pdf_file import PdfFile
from .shapes import COLORS, ENTRANCE, PATH, Lettering, Point, caption_of, figure_of, one_line

# In points. The page is A4, and all stands inside what Letter, which is shorter, prints too.
LEFT, RIGHT, BOTTOM, TOP = 42, 553, 78, 764
LARGEST_CELL = 56
TITLE_SIZE, TEXT_SIZE = 22, 12
LONGEST_TITLE = 100

Area = tuple[float, float, float, float]  # left, bottom, right, top


def pdf_drawing(
    puzzles: Sequence[Puzzle],
    lettering: Lettering,
    title: str = "",
    with_solution: bool = False,
    with_answers: bool = False,
) -> bytes:
    if len(title) > LONGEST_TITLE:
        raise MazeError(f"a title may have {LONGEST_TITLE} characters, not {len(title)}")
    pdf, title = PdfFile(lettering), one_line(title)
    is_chinese = any(char >= FIRST_CHINESE for char in title)
    for puzzle in puzzles:
        page = _heading(pdf, title) + _name_line(pdf, "姓名 Name" if is_chinese else "Name")
        page += _maze(
            puzzle, puzzle.solution if with_solution else [], (LEFT, BOTTOM + 20, RIGHT, TOP - 64)
        )
        pdf.pages.append(page + _centred(pdf, (LEFT + RIGHT) / 2, BOTTOM, caption_of(puzzle)))
    if with_answers:
        heading = f"{title}  {'答案 Answers' if is_chinese else 'Answers'}".strip()
        longest_side = max(puzzles[0].maze.width, puzzles[0].maze.height)
        columns, rows = (2, 3) if longest_side <= 30 else (2, 2) if longest_side <= 80 else (1, 2)
        for first in range(0, len(puzzles), columns * rows):
            some = puzzles[first : first + columns * rows]
            pdf.pages.append(_heading(pdf, heading) + _answers(pdf, some, columns, rows))
    return pdf.to_bytes(title or caption_of(puzzles[0]))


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


def _centred(pdf: PdfFile, x: float, y: float, text: str, size: float = TEXT_SIZE) -> str:
    return pdf.text(x - pdf.text_width(text, size) / 2, y, text, size)


def _answers(pdf: PdfFile, puzzles: Sequence[Puzzle], columns: int, rows: int) -> str:
    width, height = (RIGHT - LEFT) / columns, (TOP - 32 - BOTTOM) / rows
    commands = ""
    for index, puzzle in enumerate(puzzles):
        row, column = divmod(index, columns)
        left, bottom = LEFT + column * width, TOP - 32 - (row + 1) * height
        commands += _maze(
            puzzle, puzzle.solution, (left, bottom + 16, left + width, bottom + height)
        )
        caption = f"{caption_of(puzzle)}: {puzzle.shortest} steps"
        commands += _centred(pdf, left + width / 2, bottom + 6, caption, 10)
    return commands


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
