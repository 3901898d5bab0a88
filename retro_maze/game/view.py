"""Where a maze stands on the screen."""

from retro_maze.maze import Cell, Direction, Maze

AREA_LEFT, AREA_TOP, AREA_WIDTH, AREA_HEIGHT = 8, 31, 480, 416
SMALLEST_CELL, SCROLLING_CELL, LARGEST_CELL = 8, 16, 48
SMALLEST_PICTURE, LARGEST_PICTURE = 24, 69  # cells, where gems and keys must be told apart
SCROLL_MARGIN = 7  # cells kept in sight ahead of the player

Box = tuple[int, int, int, int]


class View:
    """Shows `columns` by `rows` cells of `size` pixels, with the cell (x, y) at (left, top)."""

    def __init__(
        self, left: int, top: int, size: int, columns: int, rows: int, x: int = 0, y: int = 0
    ) -> None:
        self.left, self.top, self.size = left, top, size
        self.columns, self.rows, self.x, self.y = columns, rows, x, y
        self.wall_width = size // 7 if size >= 21 else 2 if size >= 12 else 1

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

    def cell_at(self, x: int, y: int) -> Cell:
        return self.x + (x - self.left) // self.size, self.y + (y - self.top) // self.size

    def shows(self, cell: Cell) -> bool:
        return 0 <= cell[0] - self.x < self.columns and 0 <= cell[1] - self.y < self.rows

    def scrolls(self, maze: Maze) -> bool:
        return self.columns < maze.width or self.rows < maze.height

    def follow(self, cell: Cell, maze: Maze) -> bool:
        """Scroll to keep a cell well in sight. True if the view moved."""
        before = self.x, self.y
        self.x = _scrolled(self.x, cell[0], self.columns, maze.width)
        self.y = _scrolled(self.y, cell[1], self.rows, maze.height)
        return (self.x, self.y) != before


def _scrolled(first: int, target: int, shown: int, total: int) -> int:
    first = min(max(first, target + SCROLL_MARGIN + 1 - shown), target - SCROLL_MARGIN)
    return max(min(first, total - shown), 0)


def fit_view(maze: Maze, cell: Cell, has_pictures: bool = False) -> View:
    """The largest cells that show the whole maze, or else a scrolling view around one cell."""
    size = min(AREA_WIDTH // maze.width, AREA_HEIGHT // maze.height)
    if has_pictures:
        if size > LARGEST_CELL:  # then the outer wall is thick, and needs room of its own
            size = min(size - 1, LARGEST_PICTURE)
        size = max(size, SMALLEST_PICTURE)
    else:
        size = min(size, LARGEST_CELL) if size >= SMALLEST_CELL else SCROLLING_CELL
    columns, rows = min(maze.width, AREA_WIDTH // size), min(maze.height, AREA_HEIGHT // size)
    left = AREA_LEFT + (AREA_WIDTH - columns * size) // 2
    top = AREA_TOP + (AREA_HEIGHT - rows * size) // 2
    view = View(left, top, size, columns, rows, cell[0] - columns // 2, cell[1] - rows // 2)
    view.follow(cell, maze)
    return view


def ahead(cell: Cell, direction: Direction) -> Cell:
    return cell[0] + direction[0], cell[1] + direction[1]


def moved(cell: Cell, direction: Direction, columns: int, rows: int, stride: int = 1) -> Cell:
    """A cursor's next place, which stops at the edges."""
    x, y = cell[0] + stride * direction[0], cell[1] + stride * direction[1]
    return min(max(x, 0), columns - 1), min(max(y, 0), rows - 1)


def way_between(cell: Cell, neighbour: Cell) -> Direction:
    return neighbour[0] - cell[0], neighbour[1] - cell[1]


def turned(direction: Direction, quarters: int) -> Direction:
    """Turned to the right that often; to the left, if negative."""
    for _ in range(quarters % 4):
        direction = -direction[1], direction[0]
    return direction
