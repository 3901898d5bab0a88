"""The overview of a maze that scrolls."""

from retro_maze.bgi import *
from retro_maze.maze import Cell

from ..state import Board
from ..view import Box
from .board import GUIDE_COLOR
from .widgets import paint

MOST_DOTS = 400  # enough to trace a path on so small a map


def draw_overview(board: Board, box: Box) -> None:
    """The whole maze without its walls: the part in view, the trail, the ends and the player."""
    walk, puzzle, view = board.walk, board.walk.puzzle, board.view
    maze, (left, top, right, bottom) = puzzle.maze, box
    scale = min((right - left - 4) / maze.width, (bottom - top - 4) / maze.height)
    origin_x = (left + right - maze.width * scale) / 2
    origin_y = (top + bottom - maze.height * scale) / 2

    def spot(x: float, y: float) -> tuple[int, int]:
        return int(origin_x + x * scale), int(origin_y + y * scale)

    def draw_dots(path: list[Cell], color: int) -> None:
        for x, y in path[:: 1 + len(path) // MOST_DOTS]:
            putpixel(*spot(x + 0.5, y + 0.5), color)

    paint(*box, BLACK)
    paint(*spot(0, 0), *spot(maze.width, maze.height), BLUE)
    if board.shows_solution:
        draw_dots(puzzle.solution, GUIDE_COLOR)
    draw_dots(walk.trail, LIGHTGREEN)
    setcolor(WHITE)
    rectangle(*spot(view.x, view.y), *spot(view.x + view.columns, view.y + view.rows))
    marks = (puzzle.entrance, LIGHTGREEN), (puzzle.exit, LIGHTRED), (walk.position, YELLOW)
    for (x, y), color in marks:
        x, y = spot(x + 0.5, y + 0.5)
        paint(x - 2, y - 2, x + 1, y + 1, color)
