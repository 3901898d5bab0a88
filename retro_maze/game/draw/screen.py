"""The whole screen of a round."""

from retro_maze.bgi import *
from retro_maze.maze import Cell
from retro_maze.maze.notation import cell_text

from ..keys import *
from ..language import tr
from ..state import Board, Game
from .board import BOARD_MIDDLE, draw_board, draw_cursor
from .corridor import add_corridor_spots, draw_corridor
from .maze import draw_entrance
from .panel import draw_panel
from .widgets import *


def draw_screen(game: Game) -> None:
    clear_screen()
    draw_game_title(game)
    if game.board.in_corridor:
        draw_corridor(game.board)
        add_corridor_spots()
    else:
        draw_board(game.board)
    if game.board.name_seconds:
        draw_name(game.board)
    draw_panel(game.board)
    draw_keys(key_hints(game.board))


def key_hints(board: Board) -> list[Hint]:
    """The same four from above and from inside, so that none moves under the pointer."""
    return [
        Hint(tr("Arrows", "方向键"), tr("Move", "移动")),
        Hint("Space", tr(*board.mode.space_does), VK_SPACE),
        Hint("F1", tr("All keys", "全部按键"), VK_F1),
        Hint("Esc", tr(*board.mode.esc_does), VK_ESC),
    ]


def draw_name(board: Board) -> None:
    """In the half of the board that the player is not in."""
    is_high = board.view.middle(board.walk.position)[1] < 240 and not board.in_corridor
    top = 340 if is_high else 64
    draw_frames(BOARD_MIDDLE - 190, top, BOARD_MIDDLE + 190, top + 84)
    centre(top + 28, tr(*board.series.title).format(board.depth), GREEN, 2, BOARD_MIDDLE)
    name, _ = board.series.stories()[board.depth - 1]
    centre(top + 56, name, YELLOW, 2, BOARD_MIDDLE)


def draw_game_title(game: Game) -> None:
    if game.notices:
        draw_notice(game.notices[0])
    else:
        draw_title(*game.board.mode.title(game))


def draw_pointing(game: Game, cell: Cell, entrance: Cell | None) -> None:
    """The cursor that places the entrance, or, once that is placed, the exit."""
    board = game.board
    clear_screen()
    draw_game_title(game)
    draw_board(board)
    draw_panel(board)
    if entrance and board.view.shows(entrance):
        draw_entrance(board.view, entrance)
    draw_cursor(board.view, cell, LIGHTRED if entrance else LIGHTGREEN)
    prompt = tr("Exit at", "出口放在") if entrance else tr("Entrance at", "入口放在")
    draw_keys(
        [
            Hint("Enter", f"{prompt} {cell_text(cell)}", VK_ENTER),
            Hint(tr("Arrows", "方向键"), tr("Move", "移动")),
            Hint("Shift", tr("10 cells", "一次 10 格")),
            back_hint(),
        ]
    )
