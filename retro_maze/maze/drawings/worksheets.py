"""Exercises as PDF, with answers: a maze and its array, either way, and tracing a search."""

from collections import deque
from collections.abc import Mapping, Sequence
from functools import partial
from typing import NamedTuple

from ..array import Cell, Maze, MazeError
from ..puzzle import Puzzle
from ..searches import SEARCHES
from .pdf_file import PdfFile
from .shapes import Lettering, caption_of, one_line, walls
from .sheets import Area, Panel, add_answers, add_tasks, centred

LONGEST_SIDE = 20  # with more cells, there is no room to write in one
LARGEST_CELL = 40  # points
STATES = (
    "A cell's state says which of its walls are open: 0 none, 1 down, 2 right, 3 both.",
    "状态表示格子的哪面墙是通的：0 都不通，1 向下通，2 向右通，3 向下、向右都通。",
)
NUMBERING = (
    "Number the cells as they are visited, from 1 at In to Out. Try left, up, right, down.",
    "从入口的 1 到出口，按访问的先后给格子编号。方向的顺序是左、上、右、下。",
)
TASKS = {
    "draw": [("Draw the maze from its array.", "根据迷宫数组，画出迷宫。"), STATES],
    "array": [("Write the array of the maze.", "看迷宫，写出迷宫数组。"), STATES],
    "stack": [
        (
            "Search depth-first: push an untried neighbour of the top cell, or else pop.",
            "深度优先搜索：栈顶格子有没试过的邻格就入栈，没有就出栈。",
        ),
        NUMBERING,
    ],
    "queue": [
        (
            "Search breadth-first: visit the front cell, and queue its untried neighbours.",
            "广度优先搜索：取出队头的格子来访问，把它没试过的邻格排入队尾。",
        ),
        NUMBERING,
    ],
}


class Grid(NamedTuple):
    texts: Mapping[Cell, object]
    has_walls: bool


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
            Panel(
                partial(_pair, pdf, puzzle.maze, _grids(puzzle, task, is_answer, language)),
                caption_of(puzzle, language),
            )
            for puzzle in puzzles
        ]

    instruction = [words[language == "zh"] for words in TASKS[task]]
    add_tasks(pdf, title, instruction, panels(is_answer=False), per_page, language)
    add_answers(pdf, title, panels(is_answer=True), per_page, language)
    return pdf.to_bytes(title or instruction[0])


def _grids(puzzle: Puzzle, task: str, is_answer: bool, language: str) -> tuple[Grid, Grid]:
    """What is given, and what is wanted."""
    if task in SEARCHES:
        ends = puzzle.entrance, puzzle.exit
        last = deque(SEARCHES[task](puzzle.maze, *ends), maxlen=1).pop()
        order = {cell: n for n, cell in enumerate(last.visited, 1) if is_answer}
        names = ("入", "出") if language == "zh" else ("In", "Out")
        return Grid(dict(zip(ends, names, strict=True)), True), Grid(order, True)
    array = Grid({(x, y): puzzle.maze.cells[y][x] for x, y in puzzle.maze.all_cells()}, False)
    given, wanted = (array, Grid({}, True)) if task == "draw" else (Grid({}, True), array)
    return given, wanted if is_answer else Grid({}, False)


def _pair(pdf: PdfFile, maze: Maze, grids: tuple[Grid, Grid], area: Area) -> str:
    """What is given, and beside or under it the grid to fill in: whichever gives larger cells."""
    left, bottom, right, top = area
    x, y = (left + right) / 2, (bottom + top) / 2
    beside = (left, bottom, x, top), (x, bottom, right, top)
    under = (left, y, right, top), (left, bottom, right, y)
    given, wanted = max(beside, under, key=lambda halves: _cell_size(maze, halves[0]))
    return _grid(pdf, maze, given, grids[0]) + _grid(pdf, maze, wanted, grids[1])


def _cell_size(maze: Maze, area: Area) -> float:
    left, bottom, right, top = area
    return min((right - left) / (maze.width + 2), (top - bottom) / (maze.height + 1.5))


def _grid(pdf: PdfFile, maze: Maze, area: Area, grid: Grid) -> str:
    """Faint lines with numbered rows and columns, in the middle of the area."""
    width, height, cell = maze.width, maze.height, min(_cell_size(maze, area), LARGEST_CELL)
    left = (area[0] + area[2] - width * cell) / 2
    top = (area[1] + area[3] + (height - 0.5) * cell) / 2

    def write(column: float, row: float, text: object, size: float) -> str:
        x, y = left + (column + 0.5) * cell, top - (row + 0.5 + size / 3) * cell
        return centred(pdf, x, y, str(text), size * cell)

    commands = [f"q {cell:.4f} 0 0 {-cell:.4f} {left:.2f} {top:.2f} cm 0.7 G 0.02 w"]  # y down
    commands += [f"{x} 0 m {x} {height} l" for x in range(width + 1)]
    commands += [f"0 {y} m {width} {y} l" for y in range(height + 1)]
    commands.append("S 0 G 2 J 0.1 w")
    if grid.has_walls:
        commands += [*(f"{x1} {y1} m {x2} {y2} l" for x1, y1, x2, y2 in walls(maze)), "S"]
    commands.append("Q q 0.45 g")
    commands += [write(x, -0.85, x, 0.4) for x in range(width)]
    commands += [write(-0.9, y, y, 0.4) for y in range(height)]
    commands.append("Q")
    size = 0.7 if all(len(str(text)) == 1 for text in grid.texts.values()) else 0.45
    commands += [write(x, y, text, size) for (x, y), text in grid.texts.items()]
    return "\n".join([*commands, ""])
