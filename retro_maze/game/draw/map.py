"""The small maps: the overview of a maze that scrolls, and what has been seen of a corridor."""

from retro_maze.bgi import *
from retro_maze.maze import Cell, Direction

from ..state import Board
from ..view import Box, View, turned
from .board import trail_links
from .maze import GUIDE_COLOR, TRAIL_COLOR, draw_links, draw_walls
from .widgets import paint

MOST_DOTS = 400  # enough to trace a path on so small a map
SEEN_CELL = 11  # pixels


def draw_overview(board: Board, box: Box) -> None:
    """The whole maze without its walls: the part in view, the trail, the ends and the player."""
    walk, puzzle, view = board.walk, board.walk.puzzle, board.look.view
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
    if board.look.shows_solution:
        draw_dots(puzzle.solution, GUIDE_COLOR)
    draw_dots(walk.trail, LIGHTGREEN)
    setcolor(WHITE)
    rectangle(*spot(view.x, view.y), *spot(view.x + view.columns, view.y + view.rows))
    for (x, y), color in [*landmarks(board, board.look.lantern), (walk.position, YELLOW)]:
        x, y = spot(x + 0.5, y + 0.5)
        paint(x - 2, y - 2, x + 1, y + 1, color)


def landmarks(board: Board, only_seen: bool) -> list[tuple[Cell, int]]:
    walk = board.walk
    marks = [(walk.puzzle.entrance, LIGHTGREEN), (walk.puzzle.exit, LIGHTRED)]
    for cell, thing in board.mode.things(board).items():
        if thing.kind.is_on_maps and (cell in walk.seen or not only_seen):
            marks.append((cell, thing.ink))
    return marks


def draw_seen(board: Board, box: Box) -> None:
    """The cells round the player that have been seen, north up, with an arrow for the player."""
    walk, (left, top, right, bottom) = board.walk, box
    columns, rows = (right - left) // SEEN_CELL, (bottom - top) // SEEN_CELL
    first_x, first_y = walk.position[0] - columns // 2, walk.position[1] - rows // 2
    view = View(1, 1, SEEN_CELL, columns, rows, first_x, first_y)
    width, height = walk.puzzle.maze.width, walk.puzzle.maze.height
    cells = [
        (x, y)
        for y in range(max(first_y - 1, 0), min(first_y + rows, height))
        for x in range(max(first_x - 1, 0), min(first_x + columns, width))
    ]
    setviewport(*box, 1)
    paint(0, 0, right, bottom, BLUE)
    for cell in walk.seen.intersection(cells):
        paint(*view.floor(cell, -1), BLACK)
    draw_walls(walk.puzzle.maze, view, cells, walk.seen, board.look.theme.walls)
    draw_links(view, trail_links(walk, cells), TRAIL_COLOR, 4)
    for cell, color in landmarks(board, only_seen=True):
        if cell in walk.seen:
            paint(*view.floor(cell, 2), color)
    draw_arrow(*view.middle(walk.position), board.look.facing)
    setviewport(0, 0, getmaxx(), getmaxy(), 1)


def draw_arrow(x: int, y: int, facing: Direction) -> None:
    (dx, dy), (side_x, side_y) = facing, turned(facing, 1)
    back_x, back_y = x - 3 * dx, y - 3 * dy
    setcolor(YELLOW)
    setfillstyle(SOLID_FILL, YELLOW)
    base = back_x + 3 * side_x, back_y + 3 * side_y, back_x - 3 * side_x, back_y - 3 * side_y
    fillpoly(3, (x + 4 * dx, y + 4 * dy, *base))
