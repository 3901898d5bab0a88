"""The maze of a round from above, with all that stands in it."""

from retro_maze.bgi import *
from retro_maze.maze import Cell, Quest, Walk

from ..state import Board
from ..view import AREA_HEIGHT, AREA_LEFT, AREA_TOP, AREA_WIDTH, View
from .maze import (
    GUIDE_COLOR,
    TRAIL_COLOR,
    draw_entrance,
    draw_exit,
    draw_links,
    draw_player,
    draw_walls,
)
from .spots import spots
from .things import draw_door, draw_gem, draw_key, draw_open_door
from .widgets import KEYS_TOP, TITLE_BOTTOM, paint

BOARD_MIDDLE = AREA_LEFT + AREA_WIDTH // 2
BOARD_RIGHT = 493


def draw_board(board: Board) -> None:
    view = board.view
    draw_cells(board, (view.x, view.y), (view.x + view.columns - 1, view.y + view.rows - 1))


def draw_cells(board: Board, first: Cell, last: Cell) -> None:
    """Draw a rectangle of cells afresh. A viewport cuts off what their neighbours put outside."""
    walk, puzzle, view = board.walk, board.walk.puzzle, board.view
    left, top = view.corner(first)
    right, bottom = view.corner((last[0] + 1, last[1] + 1))
    setviewport(left, top, right + view.wall_width - 1, bottom + view.wall_width - 1, 1)
    clearviewport()
    view = View(0, 0, view.size, view.columns, view.rows, *first)
    cells = [
        (x, y)
        for y in range(max(first[1] - 1, 0), min(last[1] + 2, puzzle.maze.height))
        for x in range(max(first[0] - 1, 0), min(last[0] + 2, puzzle.maze.width))
    ]
    if board.lantern:
        draw_fog(view, cells, walk.seen)
    draw_walls(puzzle.maze, view, cells, walk.seen if board.lantern else None)

    draw_links(view, trail_links(walk, cells), TRAIL_COLOR, view.size * 5 // 16)
    guide = [(cell, board.guide[cell]) for cell in cells if cell in board.guide]
    draw_links(view, guide, GUIDE_COLOR, (view.size - view.wall_width) * 7 // 16)
    if isinstance(walk, Quest):
        draw_things(view, walk, set(cells) & walk.seen if board.lantern else set(cells))
    draw_entrance(view, puzzle.entrance)
    draw_exit(view, puzzle.exit)
    draw_player(view, walk.position)
    setviewport(0, 0, getmaxx(), getmaxy(), 1)


def trail_links(walk: Walk, cells: list[Cell]) -> list[tuple[Cell, Cell]]:
    places = [place for cell in cells if (place := walk.place_on_trail.get(cell))]
    return [(walk.trail[place - 1], walk.trail[place]) for place in places]


def draw_things(view: View, quest: Quest, cells: set[Cell]) -> None:
    level, radius = quest.level, (view.size - view.wall_width) // 2 - 1
    for cell in cells.intersection(level.treasures):
        if not quest.has_reached(cell):
            draw_gem(*view.middle(cell), radius * 5 // 6)
    for color, cell in level.keys.items():
        if cell in cells and not quest.has_reached(cell):
            draw_key(*view.middle(cell), radius, color)
    for color, cell in level.doors.items():
        if cell in cells:
            (draw_open_door if quest.has_reached(cell) else draw_door)(view.floor(cell), color)


def draw_fog(view: View, cells: list[Cell], seen: set[Cell]) -> None:
    paint(0, 0, getmaxx(), getmaxy(), DARKGRAY, CLOSE_DOT_FILL)
    setfillstyle(SOLID_FILL, BLACK)
    for cell in seen.intersection(cells):
        left, top = view.corner(cell)
        bar(left, top, left + view.size, top + view.size)


def cover_board() -> None:
    """Whenever the clock stops, the maze is hidden."""
    spots.clear()
    paint(0, TITLE_BOTTOM + 1, BOARD_RIGHT, KEYS_TOP - 1, BLACK)
    right, bottom = AREA_LEFT + AREA_WIDTH, AREA_TOP + AREA_HEIGHT
    paint(AREA_LEFT, AREA_TOP, right, bottom, BLUE, XHATCH_FILL)


def draw_cursor(view: View, cell: Cell, color: int) -> None:
    """Cross hairs over the whole board, for a cell can be as small as 8 pixels."""
    x, y = view.middle(cell)
    left, top, right, bottom = view.floor(cell)
    setcolor(color)
    setlinestyle(DOTTED_LINE, 0, NORM_WIDTH)
    line(view.left, y, view.left + view.columns * view.size, y)
    line(x, view.top, x, view.top + view.rows * view.size)
    setlinestyle(SOLID_LINE, 0, THICK_WIDTH)
    rectangle(left, top, right - 1, bottom - 1)
    setlinestyle(SOLID_LINE, 0, NORM_WIDTH)
