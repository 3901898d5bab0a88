"""The screen of a round. `redraw` finds what has changed, so the keys need not know."""

from typing import NamedTuple

from retro_maze.bgi import *
from retro_maze.maze import Cell
from retro_maze.maze.notation import cell_text

from ..keys import *
from ..language import tr
from ..state import Board, Game
from ..view import View
from .board import BOARD_MIDDLE, draw_around, draw_board, draw_cursor
from .corridor import add_corridor_spots, draw_corridor
from .maze import draw_entrance
from .panel import draw_buttons, draw_panel, draw_progress, draw_time
from .spots import drawn, offered
from .widgets import *


class Drawn(NamedTuple):
    """What the screen shows, from the largest part down. Each is drawn afresh if it differs."""

    screen: object
    board: object
    things: set[tuple[Cell, object]]  # with the player
    guide: dict[Cell, Cell]
    trail: list[Cell]
    progress: object
    seconds: int
    title: object


def redraw(game: Game) -> None:
    board, look, walk = game.board, game.board.look, game.board.walk
    look.view.follow(look.pointing[0] if look.pointing else walk.position, walk.puzzle.maze)
    place = walk.position, look.facing, len(look.guide)
    new = Drawn(
        (board, walk, tr("en", "zh"), look.in_corridor, look.name_seconds, look.pointing),
        (look.view.x, look.view.y, look.lantern, (look.lantern or look.in_corridor) and place),
        {(walk.position, "player"), *board.mode.things(board).items()},
        look.guide.copy(),
        walk.trail.copy(),
        (walk.log, place, look.shows_solution),
        int(board.seconds),
        game.notices[0] if game.notices else board.mode.title(game),
    )
    old = drawn.get("round")
    if not isinstance(old, Drawn) or old.screen != new.screen:
        draw_screen(game)
    else:
        if old.board != new.board:
            (draw_corridor if look.in_corridor else draw_board)(board)
        elif not look.in_corridor:
            draw_around(board, changed_cells(old, new))
        if old.progress != new.progress:
            draw_progress(board)
        if old.seconds != new.seconds and board.mode.is_timed:
            draw_time(board)
        if old.title != new.title:
            draw_game_title(game)
    drawn["round"] = new


def changed_cells(old: Drawn, new: Drawn) -> list[Cell]:
    same = min(len(old.trail), len(new.trail))
    while old.trail[:same] != new.trail[:same]:
        same //= 2
    cells = [] if old.trail == new.trail else old.trail[same - 1 :] + new.trail[same - 1 :]
    cells += [cell for link in old.guide.items() ^ new.guide.items() for cell in link]
    return cells + [cell for cell, _ in old.things ^ new.things]


def draw_screen(game: Game) -> None:
    board = game.board
    clear_screen()
    draw_game_title(game)
    if board.look.in_corridor:
        draw_corridor(board)
        add_corridor_spots()
    else:
        draw_board(board)
    if board.look.name_seconds:
        draw_name(board)
    draw_panel(board)
    if board.look.pointing:
        draw_pointing(board.look.view, *board.look.pointing)
    else:
        draw_buttons(board)
        draw_keys(key_hints(board))
        offered.extend([(VK_P, tr("Pause", "暂停")), (VK_HOME, tr("Start again", "从头再来"))])


def key_hints(board: Board) -> list[Hint]:
    """The same four from above and from inside, so that none moves under the pointer."""
    return [
        Hint(tr("Arrows", "方向键"), tr("Move", "移动")),
        Hint("Space", tr(*board.mode.space_does), VK_SPACE),
        Hint("F1", tr("All keys", "全部按键"), VK_F1),
        Hint("Esc", tr(*board.mode.esc_does), VK_ESC),
    ]


def draw_name(board: Board) -> None:
    """As far as can be from both the player and the flag."""
    ys = [board.look.view.middle(cell)[1] for cell in (board.walk.position, board.walk.puzzle.exit)]
    top = max(range(40, 356, 4), key=lambda top: min(abs(top + 42 - y) for y in ys))
    top = 64 if board.look.in_corridor else top
    draw_frames(BOARD_MIDDLE - 190, top, BOARD_MIDDLE + 190, top + 84)
    centre(top + 28, tr(*board.series.title).format(board.depth), GREEN, 2, BOARD_MIDDLE)
    name, _ = board.series.stories()[board.depth - 1]
    centre(top + 56, name, YELLOW, 2, BOARD_MIDDLE)


def draw_game_title(game: Game) -> None:
    if game.notices:
        draw_notice(game.notices[0])
    else:
        draw_title(*game.board.mode.title(game))


def draw_pointing(view: View, cell: Cell, entrance: Cell | None) -> None:
    """The cursor that places the entrance, or, once that is placed, the exit."""
    if entrance and view.shows(entrance):
        draw_entrance(view, entrance)
    draw_cursor(view, cell, LIGHTRED if entrance else LIGHTGREEN)
    prompt = tr("Exit at", "出口放在") if entrance else tr("Entrance at", "入口放在")
    draw_keys(
        [
            Hint("Enter", f"{prompt} {cell_text(cell)}", VK_ENTER),
            Hint(tr("Arrows", "方向键"), tr("Move", "移动")),
            Hint("Shift", tr("10 cells", "一次 10 格")),
            back_hint(),
        ]
    )
