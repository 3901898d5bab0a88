"""Where a maze stands on the screen, and the drawing of its walls and paths."""

from collections.abc import Container, Iterable

from retro_maze.bgi import *
from retro_maze.maze import OPEN_DOWN, OPEN_RIGHT, Cell, Maze

from .ui import paint

AREA_LEFT, AREA_TOP, AREA_WIDTH, AREA_HEIGHT = 8, 31, 480, 416
SMALLEST_CELL, SCROLLING_CELL, LARGEST_CELL = 8, 16, 48
SCROLL_MARGIN = 7  # cells kept in sight ahead of the player

Box = tuple[int, int, int, int]


class View:
    """Shows `columns` by `rows` cells of `size` pixels, with the cell (x, y) at (left, top)."""

    def __init__(
        self, left: int, top: int, size: int, columns: int, rows: int, x: int = 0, y: int = 0
    ) -> None:
        self.left, self.top, self.size = left, top, size
        self.columns, self.rows, self.x, self.y = columns, rows, x, y
        self.wall_width = 3 if size >= 24 else 2 if size >= 12 else 1

    def corner(self, cell: Cell) -> tuple[int, int]:
        return self.left + (cell[0] - self.x) * self.size, self.top + (cell[1] - self.y) * self.size

    def floor(self, cell: Cell, margin: int = 0) -> Box:
        """The inside of a cell, less a margin all round."""
        left, top = self.corner(cell)
        near, far = self.wall_width + margin, self.size - 1 - margin
        return left + near, top + near, left + far, top + far

    def middle(self, cell: Cell) -> tuple[int, int]:
        left, top, right, bottom = self.floor(cell)
        return (left + right + 1) // 2, (top + bottom + 1) // 2

    def shows(self, cell: Cell) -> bool:
        return 0 <= cell[0] - self.x < self.columns and 0 <= cell[1] - self.y < self.rows

    def follow(self, cell: Cell, maze: Maze) -> bool:
        """Scroll to keep a cell well in sight. True if the view moved."""
        before = self.x, self.y
        self.x = _scrolled(self.x, cell[0], self.columns, maze.width)
        self.y = _scrolled(self.y, cell[1], self.rows, maze.height)
        return (self.x, self.y) != before


def _scrolled(first: int, target: int, shown: int, total: int) -> int:
    first = min(max(first, target + SCROLL_MARGIN + 1 - shown), target - SCROLL_MARGIN)
    return max(min(first, total - shown), 0)


def fit_view(maze: Maze, cell: Cell) -> View:
    """The largest cells that show the whole maze, or else a scrolling view around one cell."""
    size = min(AREA_WIDTH // maze.width, AREA_HEIGHT // maze.height, LARGEST_CELL)
    if size < SMALLEST_CELL:
        size = SCROLLING_CELL
    columns, rows = min(maze.width, AREA_WIDTH // size), min(maze.height, AREA_HEIGHT // size)
    left = AREA_LEFT + (AREA_WIDTH - columns * size) // 2
    top = AREA_TOP + (AREA_HEIGHT - rows * size) // 2
    view = View(left, top, size, columns, rows, cell[0] - columns // 2, cell[1] - rows // 2)
    view.follow(cell, maze)
    return view


def all_cells(maze: Maze) -> list[Cell]:
    return [(x, y) for y in range(maze.height) for x in range(maze.width)]


def draw_walls(
    maze: Maze,
    view: View,
    cells: Iterable[Cell],
    seen: Container[Cell] | None = None,
    colors: tuple[int, ...] = (WHITE, LIGHTBLUE, BLUE),
) -> None:
    """Each cell's own two walls, and the outer wall. With `seen`, only walls beside those cells."""
    size, walls = view.size, []
    for x, y in cells:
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
    for shade in reversed(range(view.wall_width)):  # the shadow first, then the wall on it
        setcolor(colors[shade])
        for x1, y1, x2, y2 in walls:
            line(x1 + shade, y1 + shade, x2 + shade, y2 + shade)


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
