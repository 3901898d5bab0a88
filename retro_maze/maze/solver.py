"""Finding the way. Nothing here recurses, so the size of a maze is no limit."""

from .array import Cell, Maze, MazeError, check_cell


class NoPathError(MazeError):
    """Walls part the two cells, as they can in a hand-made maze."""

    def __init__(self, message: str) -> None:
        super().__init__(message, "no path")


def solve(maze: Maze, start: Cell, goal: Cell) -> list[Cell]:
    """The cells from start to goal, both included: the shortest way, if there are several."""
    start, goal = (start[0], start[1]), (goal[0], goal[1])
    check_cell("start", start, maze.width, maze.height)
    check_cell("goal", goal, maze.width, maze.height)
    came_from = spread(maze, start, goal)
    if goal not in came_from:
        raise NoPathError(f"the exit at {_place(goal)} cannot be reached from {_place(start)}")
    path = [goal]
    while path[-1] != start:
        path.append(came_from[path[-1]])
    return path[::-1]


def farthest_cells(maze: Maze, start: Cell = (0, 0)) -> tuple[Cell, Cell]:
    """The two cells farthest apart, among those that start leads to.

    In a tree, the cell farthest from anywhere is an end of a longest path. In a maze with loops
    the same two sweeps give a far pair, though not always the farthest.
    """
    one_end = next(reversed(spread(maze, start)))
    other_end = next(reversed(spread(maze, one_end)))
    return min(one_end, other_end), max(one_end, other_end)


def spread(maze: Maze, start: Cell, goal: Cell | None = None) -> dict[Cell, Cell]:
    """Breadth first from start: each cell reached, nearest first, with the cell before it."""
    came_from = {start: start}
    queue = [start]
    for cell in queue:
        if cell == goal:
            break
        for neighbour in maze.ways_from(cell):
            if neighbour not in came_from:
                came_from[neighbour] = cell
                queue.append(neighbour)
    return came_from


def _place(cell: Cell) -> str:
    return f"row {cell[1] + 1}, column {cell[0] + 1}"
