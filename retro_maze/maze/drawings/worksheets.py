"""Two exercises as PDF, with answers: draw the maze from its array, and write a maze's array."""

from collections.abc import Sequence
from functools import partial

from ..array import Maze, MazeError
from ..puzzle import Puzzle
from .pdf_file import PdfFile
from .shapes import Lettering, caption_of, one_line, walls
from .sheets import Area, Panel, add_answers, add_tasks, centred

LONGEST_SIDE = 20  # with more cells, there is no room to write in one
LARGEST_CELL = 40  # points
TASKS = {
    "draw": ("Draw the maze from its array.", "根据迷宫数组，画出迷宫。"),
    "array": ("Write the array of the maze.", "看迷宫，写出迷宫数组。"),
}
STATES = (
    "A cell's state says which of its walls are open: 0 none, 1 down, 2 right, 3 both.",
    "状态表示格子的哪面墙是通的：0 都不通，1 向下通，2 向右通，3 向下、向右都通。",
)


def check_worksheet_size(width: int, height: int) -> None:
    if max(width, height) > LONGEST_SIDE:
        most = f"{LONGEST_SIDE}x{LONGEST_SIDE}"
        raise MazeError(f"a worksheet's maze is at most {most}, not {width}x{height}")


def worksheet_pages(
    puzzles: Sequence[Puzzle],
    task: str,
    lettering: Lettering,
    title: str = "",
    *,
    per_page: int = 1,
    language: str = "en",
) -> bytes:
    check_worksheet_size(puzzles[0].maze.width, puzzles[0].maze.height)
    pdf, title = PdfFile(lettering), one_line(title)

    def panels(is_answer: bool) -> list[Panel]:
        return [
            Panel(partial(_pair, pdf, puzzle.maze, task, is_answer), caption_of(puzzle, language))
            for puzzle in puzzles
        ]

    instruction = [words[language == "zh"] for words in (TASKS[task], STATES)]
    add_tasks(pdf, title, instruction, panels(is_answer=False), per_page, language)
    add_answers(pdf, title, panels(is_answer=True), per_page, language)
    return pdf.to_bytes(title or instruction[0])


def _pair(pdf: PdfFile, maze: Maze, task: str, is_answer: bool, area: Area) -> str:
    """What is given, and beside or under it the grid to fill in: whichever gives larger cells."""
    left, bottom, right, top = area
    x, y = (left + right) / 2, (bottom + top) / 2
    beside = (left, bottom, x, top), (x, bottom, right, top)
    under = (left, y, right, top), (left, bottom, right, y)
    given, wanted = max(beside, under, key=lambda halves: _cell_size(maze, halves[0]))
    has_states = task == "draw"
    return _grid(pdf, maze, given, has_states, not has_states) + _grid(
        pdf, maze, wanted, is_answer and not has_states, is_answer and has_states
    )


def _cell_size(maze: Maze, area: Area) -> float:
    left, bottom, right, top = area
    return min((right - left) / (maze.width + 2), (top - bottom) / (maze.height + 1.5))


def _grid(pdf: PdfFile, maze: Maze, area: Area, has_states: bool, has_walls: bool) -> str:
    """Faint lines with numbered rows and columns, in the middle of the area."""
    width, height, cell = maze.width, maze.height, min(_cell_size(maze, area), LARGEST_CELL)
    left = (area[0] + area[2] - width * cell) / 2
    top = (area[1] + area[3] + (height - 0.5) * cell) / 2

    def write(column: float, row: float, number: int, size: float) -> str:
        x, y = left + (column + 0.5) * cell, top - (row + 0.5 + size / 3) * cell
        return centred(pdf, x, y, str(number), size * cell)

    commands = [f"q {cell:.4f} 0 0 {-cell:.4f} {left:.2f} {top:.2f} cm 0.7 G 0.02 w"]  # y down
    commands += [f"{x} 0 m {x} {height} l" for x in range(width + 1)]
    commands += [f"0 {y} m {width} {y} l" for y in range(height + 1)]
    commands.append("S 0 G 2 J 0.1 w")
    if has_walls:
        commands += [*(f"{x1} {y1} m {x2} {y2} l" for x1, y1, x2, y2 in walls(maze)), "S"]
    commands.append("Q q 0.45 g")
    commands += [write(x, -0.85, x, 0.4) for x in range(width)]
    commands += [write(-0.9, y, y, 0.4) for y in range(height)]
    commands.append("Q")
    if has_states:
        commands += [write(x, y, maze.cells[y][x], 0.7) for x, y in maze.all_cells()]
    return "\n".join([*commands, ""])
