"""The maze of a round from above, with all that stands in it."""

from retro_maze.bgi import *
from retro_maze.maze import Cell, Walk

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
from .spots import clear_spots
from .sprites import draw_hero
from .widgets import KEYS_TOP, TITLE_BOTTOM, paint

BOARD_MIDDLE = AREA_LEFT + AREA_WIDTH // 2
BOARD_RIGHT = 493


def draw_board(board: Board, with_things: bool = True) -> None:
    view = board.look.view
    last = view.x + view.columns - 1, view.y + view.rows - 1
    draw_cells(board, (view.x, view.y), last, with_things)


def draw_around(board: Board, cells: list[Cell]) -> None:
    if shown := list(filter(board.look.view.shows, cells)):
        xs, ys = zip(*shown, strict=True)
        draw_cells(board, (min(xs), min(ys)), (max(xs), max(ys)))


def draw_cells(board: Board, first: Cell, last: Cell, with_things: bool = True) -> None:
    """Draw a rectangle of cells afresh. A viewport cuts off what their neighbours put outside."""
    walk, puzzle, view = board.walk, board.walk.puzzle, board.look.view
    left, top = view.corner(first)
    right, bottom = view.corner((last[0] + 1, last[1] + 1))
    setviewport(left, top, right + view.wall_width - 1, bottom + view.wall_width - 1, 1)
    paint(0, 0, getmaxx(), getmaxy(), *board.look.theme.floor)
    view = View(0, 0, view.size, view.columns, view.rows, *first)
    cells = [
        (x, y)
        for y in range(max(first[1] - 1, 0), min(last[1] + 2, puzzle.maze.height))
        for x in range(max(first[0] - 1, 0), min(last[0] + 2, puzzle.maze.width))
    ]
    if board.look.lantern:
        draw_fog(board, view, cells)
    if board.mode.has_grid:
        draw_tiles(view, cells)
    draw_walls(
        puzzle.maze, view, cells, walk.seen if board.look.lantern else None, board.look.theme.walls
    )

    draw_links(view, trail_links(walk, cells), TRAIL_COLOR, view.size * 5 // 16)
    guide = [(cell, board.look.guide[cell]) for cell in cells if cell in board.look.guide]
    draw_links(view, guide, GUIDE_COLOR, (view.size - view.wall_width) * 7 // 16)
    if board.mode.shows_entrance:
        draw_entrance(view, puzzle.entrance)
    draw_exit(view, puzzle.exit)
    if with_things:
        draw_things(board, view, set(cells) & walk.seen if board.look.lantern else set(cells))
    if board.mode.has_pictures:
        draw_hero(view.floor(walk.position, view.size // 8))
    else:
        draw_player(view, walk.position)
    setviewport(0, 0, getmaxx(), getmaxy(), 1)


def trail_links(walk: Walk, cells: list[Cell]) -> list[tuple[Cell, Cell]]:
    places = [place for cell in cells if (place := walk.place_on_trail.get(cell))]
    return [(walk.trail[place - 1], walk.trail[place]) for place in places]


def draw_things(board: Board, view: View, cells: set[Cell]) -> None:
    for cell, thing in board.mode.things(board).items():
        left, top, right, bottom = view.floor(cell)
        if cell == board.walk.puzzle.exit:  # it makes room, so that the flag is seen
            right, bottom = left + (right - left) * 2 // 3, top + (bottom - top) * 2 // 3
            paint(left, top, right, bottom, BLUE)
        if cell in cells:
            thing.kind.draw((left, top, right, bottom), thing.color)


def draw_tiles(view: View, cells: list[Cell]) -> None:
    """A chequered floor, so that steps can be counted."""
    paint(0, 0, getmaxx(), getmaxy(), BLACK)
    for x, y in cells:
        paint(*view.floor((x, y)), BLUE, INTERLEAVE_FILL if (x + y) % 2 else SOLID_FILL)


def draw_fog(board: Board, view: View, cells: list[Cell]) -> None:
    paint(0, 0, getmaxx(), getmaxy(), *board.look.theme.fog)
    for cell in board.walk.seen.intersection(cells):
        left, top = view.corner(cell)
        paint(left, top, left + view.size, top + view.size, *board.look.theme.floor)


def cover_board() -> None:
    """Whenever the clock stops, the maze is hidden."""
    clear_spots()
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
