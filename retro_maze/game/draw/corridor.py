"""The maze from inside, as the dungeon games showed it.

Looking along a passage, the far edge of each cell is a rectangle round the middle of the view, the
smaller the farther. A side wall is the four-sided shape between two such rectangles. Where
the side is open, the wall has a dark doorway in it. Far things are drawn first, so that near ones
cover them.
"""

from itertools import pairwise

from retro_maze.bgi import *
from retro_maze.maze import DOWN, LEFT, RIGHT, UP, Cell, Direction

from ..keys import VK_DOWN, VK_LEFT, VK_RIGHT, VK_UP
from ..language import tr
from ..state import Board
from ..themes import Theme
from ..things import Thing
from ..view import AREA_HEIGHT, AREA_LEFT, AREA_TOP, AREA_WIDTH, ahead, turned
from .maze import GUIDE_COLOR, TRAIL_COLOR
from .spots import add_spot
from .sprites import box_around
from .widgets import centre, paint

DEPTH = 12  # cells
MIDDLE_X, HORIZON = AREA_WIDTH // 2, AREA_HEIGHT // 2
IN_SIGHT_FROM = -0.5  # cells: all that is nearer lies outside the view
DIM_FROM = 5  # the first cell whose walls are drawn darker
JAMB, LINTEL = 0.12, 0.7  # a doorway's share of the wall: from each end, and above the eye
COURSES = -0.33, 0.33  # the heights of the joints between a wall's stones


def edge(distance: float) -> tuple[int, int]:
    """Half the width and half the height of the passage, that many cells past this one's end."""
    half = 176 / (1 + 0.55 * distance)
    return round(half), round(0.8 * half)


def draw_corridor(board: Board) -> None:
    setviewport(AREA_LEFT, AREA_TOP, AREA_LEFT + AREA_WIDTH - 1, AREA_TOP + AREA_HEIGHT - 1, 1)
    paint(0, 0, AREA_WIDTH, HORIZON + edge(DEPTH - 1)[1], BLACK)
    paint(0, HORIZON + edge(DEPTH - 1)[1], AREA_WIDTH, AREA_HEIGHT, *board.look.theme.ground)
    things = board.mode.things(board)
    cells = cells_ahead(board, board.walk.position, DEPTH)
    door = next((n for n, cell in enumerate(cells) if not board.walk.can_see_past(cell)), None)
    cells = cells[:door]
    if door or not is_open(board, cells[-1], board.look.facing):
        draw_facing_wall(board.look.theme, len(cells) - 1)
    if door:
        draw_door_ahead(things[ahead(cells[-1], board.look.facing)], door - 1)
    for side in -1, 1:
        draw_side_wall(board.look.theme, len(cells), side)
    for distance, cell in reversed(list(enumerate(cells))):
        for side in -1, 1:
            if is_open(board, cell, turned(board.look.facing, side)):
                draw_doorway(board.look.theme, distance, side)
        draw_floor(board, cell, distance)
        across, down = edge(distance - 0.4)
        if cell == board.walk.puzzle.exit:
            draw_flag(MIDDLE_X - across // 3, HORIZON + down, max(across // 6, 2))
        elif (thing := things.get(cell)) and thing.kind.is_upright:
            thing.kind.draw(box_around(MIDDLE_X, HORIZON + down // 2, across // 2), thing.color)
    draw_compass(board.look.facing)
    setviewport(0, 0, getmaxx(), getmaxy(), 1)


def add_corridor_spots() -> None:
    third, bottom = AREA_WIDTH // 3, AREA_TOP + AREA_HEIGHT
    for column, key in enumerate((VK_LEFT, VK_UP, VK_RIGHT)):
        left = AREA_LEFT + column * third
        add_spot((left, AREA_TOP, left + third, bottom), key)
    add_spot((AREA_LEFT + third, bottom - 60, AREA_LEFT + 2 * third, bottom), VK_DOWN)


def is_open(board: Board, cell: Cell, direction: Direction) -> bool:
    return ahead(cell, direction) in board.walk.puzzle.maze.ways_from(cell)


def cells_ahead(board: Board, first: Cell, at_most: int) -> list[Cell]:
    cells = [first]
    while len(cells) < at_most and is_open(board, cells[-1], board.look.facing):
        cells.append(ahead(cells[-1], board.look.facing))
    return cells


def draw_side_wall(theme: Theme, length: int, side: int) -> None:
    """`side` is -1 for the left, and 1 for the right."""
    setcolor(theme.side_wall)
    bright = min(length, DIM_FROM) - 1
    setfillstyle(INTERLEAVE_FILL, theme.side_wall)
    fill_stretch(bright, length - 1, side)
    setfillstyle(SOLID_FILL, theme.side_wall)
    fill_stretch(IN_SIGHT_FROM, bright, side)
    setcolor(theme.facing_wall)
    for course in -1, *COURSES, 1:
        line(*on_wall(IN_SIGHT_FROM, side, course), *on_wall(bright, side, course))
    for distance in range(bright + 1):
        line(*on_wall(distance, side, -1), *on_wall(distance, side, 1))


def on_wall(distance: float, side: int, height: float) -> tuple[float, float]:
    """`height` runs from -1 at the wall's top to 1 at its foot."""
    across, down = edge(distance)
    return MIDDLE_X + side * across, HORIZON + height * down


def fill_stretch(near: float, far: float, side: int) -> None:
    top = *on_wall(near, side, -1), *on_wall(far, side, -1)
    fillpoly(4, (*top, *on_wall(far, side, 1), *on_wall(near, side, 1)))


def draw_doorway(theme: Theme, distance: int, side: int) -> None:
    """The floor runs on into it, and a bright frame stands round it."""
    near, far = max(distance - 1 + JAMB, IN_SIGHT_FROM), distance - JAMB
    near_foot, far_foot = on_wall(near, side, 1), on_wall(far, side, 1)
    lintel = *on_wall(near, side, -LINTEL), *on_wall(far, side, -LINTEL)
    setcolor(BLACK)
    setfillstyle(SOLID_FILL, BLACK)
    fillpoly(4, (*near_foot, *lintel, *far_foot))
    setcolor(theme.ground[0])
    setfillstyle(theme.ground[1], theme.ground[0])
    fillpoly(3, (*near_foot, near_foot[0], far_foot[1], *far_foot))
    setcolor(WHITE)
    setlinestyle(SOLID_LINE, 0, THICK_WIDTH if distance < DIM_FROM else NORM_WIDTH)
    drawpoly(4, (*near_foot, *lintel, *far_foot))
    setlinestyle(SOLID_LINE, 0, NORM_WIDTH)


def draw_facing_wall(theme: Theme, distance: int) -> None:
    across, down = edge(distance)
    left, right = MIDDLE_X - across, MIDDLE_X + across
    fill = INTERLEAVE_FILL if distance >= DIM_FROM else SOLID_FILL
    paint(left, HORIZON - down, right, HORIZON + down, theme.facing_wall, fill)
    setcolor(theme.side_wall)
    joints = [HORIZON + course * down for course in (-1, *COURSES, 1)]
    for row, (top, bottom) in enumerate(pairwise(joints)):
        line(left, top, right, top)
        for share in (-0.5, 0.5) if row % 2 else (0,):
            line(MIDDLE_X + share * across, top, MIDDLE_X + share * across, bottom)
    setcolor(theme.facing_wall if distance >= DIM_FROM else theme.joint)
    rectangle(left, HORIZON - down, right, HORIZON + down)


def draw_door_ahead(door: Thing, distance: int) -> None:
    across, down = edge(distance)
    half = across * 3 // 5
    box = MIDDLE_X - half, HORIZON - down * 3 // 4, MIDDLE_X + half, HORIZON + down
    door.kind.draw(box, door.color)


def draw_floor(board: Board, cell: Cell, distance: int) -> None:
    puzzle, (across, down) = board.walk.puzzle, edge(distance)
    setcolor(BLACK)
    line(MIDDLE_X - across, HORIZON + down + 1, MIDDLE_X + across, HORIZON + down + 1)
    if cell == puzzle.exit:
        draw_tile(distance, 0.9, RED)
    elif cell == puzzle.entrance:
        draw_tile(distance, 0.6, GREEN, CLOSE_DOT_FILL)
    elif cell in board.walk.place_on_trail:
        draw_footprints(distance)
    if cell in board.look.guide or (distance and cell in board.look.guide.values()):
        draw_tile(distance, 0.16, GUIDE_COLOR)
    if cell in board.look.guide:
        for side in -1, 1:
            if board.look.guide[cell] == ahead(cell, turned(board.look.facing, side)):
                draw_signpost(distance, side)


def draw_footprints(distance: int) -> None:
    setcolor(TRAIL_COLOR)
    setfillstyle(SOLID_FILL, TRAIL_COLOR)
    for side in -1, 1:
        across, down = edge(distance - 0.35 + side * 0.17)
        fillellipse(MIDDLE_X + side * across // 9, HORIZON + down, across // 22, across // 30)


def draw_tile(distance: int, share: float, color: int, fill: int = SOLID_FILL) -> None:
    """A square in the middle of a cell's floor, that share of the cell across."""
    (near_x, near_y), (far_x, far_y) = (edge(distance - 0.5 + n * share / 2) for n in (-1, 1))
    near, far, near_y, far_y = share * near_x, share * far_x, HORIZON + near_y, HORIZON + far_y
    setcolor(color)
    setfillstyle(fill, color)
    left_side = MIDDLE_X - near, near_y, MIDDLE_X - far, far_y
    fillpoly(4, (*left_side, MIDDLE_X + far, far_y, MIDDLE_X + near, near_y))


def draw_signpost(distance: int, side: int) -> None:
    """An arrow where a hint turns off."""
    across, down = edge(distance - 0.2)
    x, y, size = MIDDLE_X + side * across * 0.7, HORIZON + down * 0.6, across / 9
    setcolor(GUIDE_COLOR)
    setfillstyle(SOLID_FILL, GUIDE_COLOR)
    fillpoly(3, (x, y - size, x + side * 2 * size, y, x, y + size))


def draw_flag(x: int, foot: int, square: int) -> None:
    top = foot - 8 * square
    paint(x - square // 4 - 1, top, x - 1, foot, WHITE)
    for row in range(3):
        for column in range(4):
            left, color = x + column * square, (WHITE, RED)[(row + column) % 2]
            paint(left, top + row * square, left + square, top + (row + 1) * square, color)


def draw_compass(facing: Direction) -> None:
    """The way ahead, between those to the left and the right."""
    names = {UP: tr("N", "北"), RIGHT: tr("E", "东"), DOWN: tr("S", "南"), LEFT: tr("W", "西")}
    paint(MIDDLE_X - 62, 4, MIDDLE_X + 62, 29, BLACK)
    setcolor(LIGHTGRAY)
    rectangle(MIDDLE_X - 62, 4, MIDDLE_X + 62, 29)
    centre(17, names[facing], YELLOW, 2, MIDDLE_X)
    centre(17, "◄" + names[turned(facing, -1)], LIGHTGRAY, 1, MIDDLE_X - 42)
    centre(17, names[turned(facing, 1)] + "►", LIGHTGRAY, 1, MIDDLE_X + 42)
