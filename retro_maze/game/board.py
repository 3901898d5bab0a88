"""The maze of a round, with all that stands in it."""

from retro_maze.bgi import *
from retro_maze.maze import Cell

from .round import Round
from .ui import KEYS_TOP, TITLE_BOTTOM, draw_frames, paint
from .view import (
    AREA_HEIGHT,
    AREA_LEFT,
    AREA_TOP,
    AREA_WIDTH,
    View,
    draw_entrance,
    draw_exit,
    draw_links,
    draw_player,
    draw_walls,
)

BOARD_MIDDLE = AREA_LEFT + AREA_WIDTH // 2
TRAIL_COLOR, GUIDE_COLOR = GREEN, LIGHTMAGENTA


def draw_board(round: Round, view: View, lantern: bool) -> None:
    last = view.x + view.columns - 1, view.y + view.rows - 1
    draw_cells(round, view, lantern, (view.x, view.y), last)


def draw_cells(round: Round, view: View, lantern: bool, first: Cell, last: Cell) -> None:
    """Draw a rectangle of cells afresh. A viewport cuts off what their neighbours put outside."""
    walk, maze = round.walk, round.puzzle.maze
    left, top = view.corner(first)
    right, bottom = view.corner((last[0] + 1, last[1] + 1))
    setviewport(left, top, right + view.wall_width - 1, bottom + view.wall_width - 1, 1)
    clearviewport()
    view = View(0, 0, view.size, view.columns, view.rows, *first)
    cells = [
        (x, y)
        for y in range(max(first[1] - 1, 0), min(last[1] + 2, maze.height))
        for x in range(max(first[0] - 1, 0), min(last[0] + 2, maze.width))
    ]
    if lantern:
        draw_fog(view, cells, walk.seen)
    draw_walls(maze, view, cells, walk.seen if lantern else None)

    places = [place for cell in cells if (place := walk.place_on_trail.get(cell))]
    trail = [(walk.trail[place - 1], walk.trail[place]) for place in places]
    draw_links(view, trail, TRAIL_COLOR, view.size * 5 // 16)
    guide = [(cell, round.guide[cell]) for cell in cells if cell in round.guide]
    draw_links(view, guide, GUIDE_COLOR, view.size * 13 // 32)
    draw_entrance(view, round.puzzle.entrance)
    draw_exit(view, round.puzzle.exit)
    draw_player(view, walk.position)
    setviewport(0, 0, getmaxx(), getmaxy(), 1)


def draw_fog(view: View, cells: list[Cell], seen: set[Cell]) -> None:
    paint(0, 0, getmaxx(), getmaxy(), DARKGRAY, CLOSE_DOT_FILL)
    setfillstyle(SOLID_FILL, BLACK)
    for cell in seen.intersection(cells):
        left, top = view.corner(cell)
        bar(left, top, left + view.size, top + view.size)


def cover_board() -> None:
    """Whenever the clock stops, the maze is hidden."""
    right, bottom = AREA_LEFT + AREA_WIDTH + 2, AREA_TOP + AREA_HEIGHT + 2
    paint(0, TITLE_BOTTOM + 1, right, KEYS_TOP - 1, BLACK)
    paint(AREA_LEFT, AREA_TOP, right, bottom, BLUE, XHATCH_FILL)


def draw_dialog(height: int, x: int = BOARD_MIDDLE) -> int:
    """Frames in the middle of the board. Returns their top."""
    top = 240 - height // 2
    draw_frames(x - 190, top, x + 190, top + height)
    return top
