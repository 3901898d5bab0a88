"""Small questions put over another screen."""

from ..draw.dialogs import draw_pause, draw_question
from ..input import get_key
from ..keys import *
from ..persistence import save_board
from ..state import Board, Game


def may_discard(game: Game, board: Board | None, question: str) -> bool:
    """Ask before a round in progress is thrown away."""
    return board is None or not board.walk.log or confirm(game, question)


def confirm(game: Game, question: str) -> bool:
    """Enter alone answers no."""
    is_yes = False
    while True:
        draw_question(question, is_yes, is_over_board=game.is_in_play)
        key = get_key(game)
        if key == VK_ENTER:
            return is_yes
        if key in (VK_Y, VK_N, VK_ESC):
            return key == VK_Y
        if key == VK_TAB or key in ARROWS:
            is_yes = not is_yes


def confirm_new_maze(game: Game, question: str) -> bool:
    """Before a new maze takes the place of the unfinished round, which may not be the one shown."""
    save_board(game)
    return may_discard(game, game.unfinished, question)


def pause(game: Game) -> None:
    draw_pause()
    get_key(game)
