"""Choosing the entrance and the exit with a cursor."""

from retro_maze.bgi import *
from retro_maze.maze import Cell, MazeError, NoPathError, Puzzle
from retro_maze.maze.notation import cell_text

from .board import draw_board
from .keys import VK_ENTER, VK_ESC, VK_SPACE, direction_of, is_shift_down, read_key
from .language import tr
from .panel import draw_progress
from .round import Round
from .ui import back_hint, draw_keys, draw_title
from .view import View, draw_entrance

LEAP = 10


def choose_ends(round: Round, view: View, lantern: bool) -> Puzzle | None:
    """The same maze with new ends, or None. The maze is in sight, so the clock runs on."""
    puzzle = round.puzzle
    draw_keys(
        [
            (tr("Arrows", "方向键"), tr("Move", "移动")),
            ("Shift", tr(f"{LEAP} cells", f"{LEAP} 格")),
            ("Enter", tr("Put it here", "放在这里")),
            back_hint(),
        ]
    )
    entrance = point_at(round, view, lantern, puzzle.entrance, None, [])
    if entrance is None:
        return None
    exit = point_at(round, view, lantern, puzzle.exit, entrance, [])
    while exit is not None:
        try:
            return Puzzle(puzzle.maze, entrance, exit, puzzle.number)
        except NoPathError:
            complaint = tr("No path leads there from the entrance.", "从入口走不到这一格。")
        except MazeError:
            complaint = tr("Entrance and exit must differ.", "入口和出口不能是同一格。")
        exit = point_at(round, view, lantern, exit, entrance, [complaint])
    return None


def point_at(
    round: Round, view: View, lantern: bool, cell: Cell, entrance: Cell | None, messages: list[str]
) -> Cell | None:
    maze = round.puzzle.maze
    prompt = tr("Exit at", "出口位置") if entrance else tr("Entrance at", "入口位置")
    while True:
        view.follow(cell, maze)
        draw_title(f"{prompt} {cell_text(cell)}", messages)
        draw_board(round, view, lantern)
        draw_progress(round, view)
        if entrance and view.shows(entrance):
            draw_entrance(view, entrance)
        draw_cursor(view, cell, LIGHTRED if entrance else LIGHTGREEN)
        key, messages = read_key(), []
        if key in (VK_ENTER, VK_SPACE):
            return cell
        if key == VK_ESC:
            return None
        if direction := direction_of(key):
            stride = LEAP if is_shift_down() else 1
            x, y = cell[0] + stride * direction[0], cell[1] + stride * direction[1]
            cell = min(max(x, 0), maze.width - 1), min(max(y, 0), maze.height - 1)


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
