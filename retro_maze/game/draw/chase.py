"""The Minotaur on the move, and the scene when he catches the player."""

from retro_maze.bgi import *
from retro_maze.maze import Cell

from ..keys import VK_ENTER
from ..language import keyed, tr
from ..state import Board
from ..view import AREA_HEIGHT, AREA_TOP
from .board import BOARD_MIDDLE, draw_board
from .panel import draw_buttons
from .spots import clear_spots, drawn
from .sprites import STAR, box_around, draw_hero, draw_minotaur, draw_shape
from .widgets import Hint, back_hint, centre, draw_frames, draw_keys, overprint

CARD_HEIGHT = 124


def draw_minotaur_between(board: Board, cell: Cell, next_cell: Cell, share: float) -> None:
    draw_board(board, with_things=False)
    edges = zip(board.look.view.floor(cell), board.look.view.floor(next_cell), strict=True)
    left, top, right, bottom = (round(old + (new - old) * share) for old, new in edges)
    draw_minotaur((left, top, right, bottom))
    drawn.clear()


def draw_caught(board: Board) -> None:
    """The card keeps clear of the place, so that the player sees what went wrong."""
    x, y = board.look.view.middle(board.walk.position)
    draw_shape(STAR, x, y, board.look.view.size, LIGHTRED, YELLOW)
    draw_minotaur(board.look.view.floor(board.walk.position))

    is_high = y < AREA_TOP + AREA_HEIGHT // 2
    top = AREA_TOP + AREA_HEIGHT - CARD_HEIGHT if is_high else AREA_TOP
    draw_frames(BOARD_MIDDLE - 200, top, BOARD_MIDDLE + 200, top + CARD_HEIGHT)
    draw_minotaur(box_around(BOARD_MIDDLE - 135, top + 62, 48))
    draw_hero(box_around(BOARD_MIDDLE - 80, top + 96, 13), is_glad=False)
    overprint(BOARD_MIDDLE + 60, top + 46, tr("Caught!", "被抓住了！"), 4)
    centre(top + 92, keyed("Enter:", "") + tr("Undo", "撤销"), GREEN, 2, BOARD_MIDDLE + 60)
    clear_spots()
    draw_buttons(board)
    draw_keys([Hint("Enter", tr("Take the move back", "撤销这一步"), VK_ENTER), back_hint()])
