"""The array of marks (标记数组), and the bookkeeping that knows which cells are extendable.

Scanning the array at every dead end would take quadratic time. So each marked cell counts its
unmarked neighbours, and those whose count is not 0 are kept in a sorted list. Sorted, they stand
in the order that a scan would find them in, and the same picks come out.
"""

from bisect import bisect_left, insort

from .array import Cell


class Marks:
    def __init__(self, width: int, height: int) -> None:
        self.width, self.height = width, height
        self.array = [[0] * width for _ in range(height)]
        self.count = 0
        self.extendable: list[int] = []  # each as y * width + x
        self._unmarked_beside = [[0] * width for _ in range(height)]

    def extendable_cell(self, index: int) -> Cell:
        y, x = divmod(self.extendable[index], self.width)
        return x, y

    def mark(self, cell: Cell) -> list[Cell]:
        """Mark a cell, and list its unmarked neighbours: left, up, right, down."""
        x, y = cell
        array, width, height = self.array, self.width, self.height
        is_new = not array[y][x]
        unmarked = []
        for next_x, next_y in (x - 1, y), (x, y - 1), (x + 1, y), (x, y + 1):
            if not (0 <= next_x < width and 0 <= next_y < height):
                continue
            if not array[next_y][next_x]:
                unmarked.append((next_x, next_y))
            elif is_new:
                self._unmarked_beside[next_y][next_x] -= 1
                if self._unmarked_beside[next_y][next_x] == 0:
                    del self.extendable[bisect_left(self.extendable, next_y * width + next_x)]
        if is_new:
            array[y][x] = 1
            self.count += 1
            self._unmarked_beside[y][x] = len(unmarked)
            if unmarked:
                insort(self.extendable, y * width + x)
        return unmarked
