"""The rules of Robert Abbott's Theseus and the Minotaur, and the search that solves a puzzle.

The player steps or waits, and wins at once on the exit. The Minotaur then takes two steps.
"""

from .array import OPEN_DOWN, OPEN_RIGHT, Cell, Maze

Position = tuple[Cell, Cell]  # the player's cell and the Minotaur's, with the player to move


def minotaur_step(maze: Maze, minotaur: Cell, player: Cell) -> Cell:
    """Sideways toward the player if he can; else up or down toward the player; else nowhere."""
    (x, y), (to_x, to_y), cells = minotaur, player, maze.cells
    if to_x > x and cells[y][x] & OPEN_RIGHT:
        return x + 1, y
    if to_x < x and cells[y][x - 1] & OPEN_RIGHT:
        return x - 1, y
    if to_y > y and cells[y][x] & OPEN_DOWN:
        return x, y + 1
    if to_y < y and cells[y - 1][x] & OPEN_DOWN:
        return x, y - 1
    return minotaur


def moves_to_win(maze: Maze, exit: Cell, may_wait: bool = True) -> dict[Position, int]:
    """The fewest moves from every position that can be won, found backward from the exit."""
    cells = maze.all_cells()
    came_from = {cell: maze.ways_from(cell) + ([cell] if may_wait else []) for cell in cells}
    starts_of: dict[Cell, dict[Cell, list[Cell]]] = {}
    moves = {(near, lair): 1 for near in maze.ways_from(exit) for lair in cells if lair != near}
    queue = list(moves)
    for position in queue:
        player, minotaur = position
        if player not in starts_of:
            starts_of[player] = _turn_starts(maze, cells, player)
        for lair in starts_of[player].get(minotaur, ()):
            for before in came_from[player]:
                if (before, lair) not in moves and before != lair and before != exit:
                    moves[before, lair] = moves[position] + 1
                    queue.append((before, lair))
    return moves


def _turn_starts(maze: Maze, cells: list[Cell], player: Cell) -> dict[Cell, list[Cell]]:
    """For each cell, those from which the Minotaur's two steps toward the player end there."""
    step = {cell: minotaur_step(maze, cell, player) for cell in cells}
    starts: dict[Cell, list[Cell]] = {}
    for cell in cells:
        starts.setdefault(step[step[cell]], []).append(cell)
    return starts
