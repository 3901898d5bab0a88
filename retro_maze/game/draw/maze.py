"""Walls, paths and the ends of any maze."""

from collections.abc import Container, Iterable

from retro_maze.bgi import *
from retro_maze.maze import OPEN_DOWN, OPEN_RIGHT, Cell, Maze

from ..themes import CLASSIC_THEME
from ..view import View
from .widgets import paint

TRAIL_COLOR, GUIDE_COLOR = GREEN, LIGHTMAGENTA


def draw_walls(
    maze: Maze,
    view: View,
    cells: Iterable[Cell],
    seen: Container[Cell] | None = None,
    colors: tuple[int, int, int] = CLASSIC_THEME.walls,
) -> None:
    """With `seen`, only the walls beside those cells."""
    size, width, walls = view.size, view.wall_width, []
    for x, y in cells:  # each cell's own two walls, and the outer wall
        left, top = view.corner((x, y))
        state = maze.cells[y][x]
        is_lit = seen is None or (x, y) in seen
        if not state & OPEN_DOWN and (is_lit or seen and (x, y + 1) in seen):
            walls.append((left, top + size, left + size, top + size))
        if not state & OPEN_RIGHT and (is_lit or seen and (x + 1, y) in seen):
            walls.append((left + size, top, left + size, top + size))
        if y == 0 and is_lit:
            walls.append((left, top, left + size, top))
        if x == 0 and is_lit:
            walls.append((left, top, left, top + size))

    face = max(width - 2, 1)  # pixels; the edge and the shadow have one each, if there is room
    for shift in reversed(range(width - face + 1)):
        setcolor(colors[shift])
        setfillstyle(SOLID_FILL, colors[shift])
        for x1, y1, x2, y2 in walls:
            if face == 1:
                line(x1 + shift, y1 + shift, x2 + shift, y2 + shift)
            else:
                bar(x1 + shift, y1 + shift, x2 + shift + face - 1, y2 + shift + face - 1)


def draw_links(view: View, links: Iterable[tuple[Cell, Cell]], color: int, margin: int) -> None:
    """A band through each pair of neighbouring cells, `margin` pixels clear of the walls."""
    setfillstyle(SOLID_FILL, color)
    for one, other in links:
        bar(*view.floor(min(one, other), margin)[:2], *view.floor(max(one, other), margin)[2:])


def draw_player(view: View, cell: Cell) -> None:
    paint(*view.floor(cell, view.size // 6), YELLOW)


def draw_entrance(view: View, cell: Cell) -> None:
    paint(*view.floor(cell), LIGHTGREEN)
    paint(*view.floor(cell, view.size // 6), GREEN)


def draw_exit(view: View, cell: Cell) -> None:
    """A chequered flag on red."""
    paint(*view.floor(cell), LIGHTRED)
    left, top, right, bottom = view.floor(cell, view.size // 8)
    paint(left, top, right, bottom, RED)
    xs = [left + (right + 1 - left) * n // 3 for n in range(4)]
    ys = [top + (bottom + 1 - top) * n // 3 for n in range(4)]
    for column, row in (0, 0), (2, 0), (1, 1), (0, 2), (2, 2):
        paint(xs[column], ys[row], xs[column + 1] - 1, ys[row + 1] - 1, WHITE)
