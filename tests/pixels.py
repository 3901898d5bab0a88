"""Reading a maze back from the screen. The geometry is worked out here, apart from the game's."""

from typing import NamedTuple

from retro_maze import bgi


class Grid(NamedTuple):
    """`columns` by `rows` cells of `size` pixels; the first is the cell (x, y), at (left, top)."""

    left: int
    top: int
    size: int
    columns: int
    rows: int
    x: int = 0
    y: int = 0
    wall: int = bgi.WHITE

    def cells(self):
        return [(self.x + x, self.y + y) for y in range(self.rows) for x in range(self.columns)]

    def corner(self, cell):
        return self.left + (cell[0] - self.x) * self.size, self.top + (cell[1] - self.y) * self.size

    def middle(self, cell):
        return tuple(value + self.size * 4 // 7 for value in self.corner(cell))

    def colors_in(self, cell):
        (left, top), size = self.corner(cell), self.size
        inside = range(max(size // 7, 2), size)
        return {bgi.getpixel(left + x, top + y) for x in inside for y in inside}

    def holding(self, color):
        return {cell for cell in self.cells() if color in self.colors_in(cell)}

    def state(self, cell):
        (left, top), size = self.corner(cell), self.size
        opens_down = bgi.getpixel(left + size // 2, top + size) != self.wall
        opens_right = bgi.getpixel(left + size, top + size // 2) != self.wall
        return opens_down + 2 * opens_right

    def states(self):
        return {cell: self.state(cell) for cell in self.cells()}

    def around(self, player):
        """The same grid, scrolled so that the yellow block is on that cell."""
        ((x, y),) = self.holding(bgi.YELLOW)
        return self._replace(x=player[0] - x, y=player[1] - y)


def board_grid(columns, rows, size):
    return Grid(8 + (480 - columns * size) // 2, 31 + (416 - rows * size) // 2, size, columns, rows)


def states_of(maze, cells):
    return {(x, y): maze.cells[y][x] for x, y in cells}
