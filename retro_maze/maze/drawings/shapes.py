"""What every picture of a maze is made of."""

from collections.abc import Callable, Iterator, Sequence
from itertools import groupby
from math import ceil, floor
from typing import NamedTuple
from unicodedata import category

from ..array import DOWN, LEFT, OPEN_DOWN, OPEN_RIGHT, RIGHT, UP, Cell, Direction, Maze
from ..puzzle import Puzzle

PAPER, WALL, PATH, ENTRANCE, EXIT = range(5)
COLORS = ((255, 255, 255), (0, 0, 0), (85, 85, 255), (0, 170, 0), (220, 0, 0))
LETTER_HEIGHT = 16
CELLS_TO_A_MARGIN = 48  # a larger maze gets a margin, and arrows, of more than one cell

Point = tuple[float, float]
Stretch = tuple[int, int, int, int]


def walls(maze: Maze) -> Iterator[Stretch]:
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


class Letter(NamedTuple):
    """A glyph LETTER_HEIGHT pixels high, with a byte of 0 or 1 for each pixel, row by row."""

    width: int
    pixels: bytes


Lettering = Callable[[str], Letter]


class Label(NamedTuple):
    """Words for an end. They stand outside the margin, against a point on its edge."""

    text: str
    at: Point
    side: Direction


class Figure(NamedTuple):
    """A maze ready to print, in units of one cell from its top left corner."""

    margin: int  # all round, with room for the arrows
    walls: list[Stretch]
    path: list[Point]
    arrows: dict[int, list[Point]]  # for an end on the edge: its colour, and a triangle
    dots: dict[int, Cell]  # for an end inside
    labels: dict[int, Label]

    @property
    def has_side_label(self) -> bool:
        return any(label.side in (LEFT, RIGHT) for label in self.labels.values())


def figure_of(puzzle: Puzzle, path: Sequence[Cell], language: str) -> Figure:
    maze = puzzle.maze
    margin = max(maze.width, maze.height) // CELLS_TO_A_MARGIN + 1
    figure = Figure(margin, list(walls(maze)), [(x + 0.5, y + 0.5) for x, y in path], {}, {}, {})
    ends = (
        (ENTRANCE, puzzle.entrance, (UP, LEFT, DOWN, RIGHT), ("In", "入口"), "•"),
        (EXIT, puzzle.exit, (DOWN, RIGHT, UP, LEFT), ("Out", "出口"), "■"),
    )
    for color, (x, y), sides, names, dot in ends:
        name = names[language == "zh"]
        outward = [
            (a, b) for a, b in sides if not (0 <= x + a < maze.width and 0 <= y + b < maze.height)
        ]
        if not outward:
            figure.dots[color] = x, y
            edge = -margin if sides[0] == UP else maze.height + margin  # over or under its column
            figure.labels[color] = Label(f"{name} {dot}", (x + 0.5, edge), sides[0])
            continue
        dx, dy = outward[0]
        gap_x, gap_y = x + 0.5 + dx / 2, y + 0.5 + dy / 2
        _cut_gap(figure.walls, gap_x, gap_y)
        figure.labels[color] = Label(name, (gap_x + dx * margin, gap_y + dy * margin), (dx, dy))
        near, far, half = 0.15 * margin, 0.85 * margin, 0.32 * margin
        tip, base = (near, far) if color == ENTRANCE else (far, near)
        base_x, base_y = gap_x + dx * base, gap_y + dy * base
        figure.arrows[color] = [
            (gap_x + dx * tip, gap_y + dy * tip),
            (base_x + dy * half, base_y + dx * half),
            (base_x - dy * half, base_y - dx * half),
        ]
        if path:
            figure.path.insert(0 if color == ENTRANCE else len(figure.path), (gap_x, gap_y))
    return figure


def _cut_gap(stretches: list[Stretch], x: float, y: float) -> None:
    """Take one cell's length out of the wall that passes through this point."""
    x1, y1, x2, y2 = wall = next(w for w in stretches if w[0] <= x <= w[2] and w[1] <= y <= w[3])
    stretches.remove(wall)
    pieces = (x1, y1, floor(x), floor(y)), (ceil(x), ceil(y), x2, y2)
    stretches += [piece for piece in pieces if piece[:2] != piece[2:]]


def instruction_in(language: str) -> str:
    return "找出从入口到出口的路。" if language == "zh" else "Find the way from In to Out."


def caption_of(puzzle: Puzzle, language: str) -> str:
    maze, number = ("迷宫", "编号") if language == "zh" else ("Maze", "number")
    return f"{maze} {puzzle.size}" + ("" if puzzle.number is None else f" {number} {puzzle.number}")


def one_line(title: str) -> str:
    """With a space for each character that no file of text may hold."""
    return "".join(" " if category(c) in ("Cc", "Cs") or c in "\ufffe\uffff" else c for c in title)
