"""Small questions put over another screen."""

from retro_maze.bgi import *
from retro_maze.maze import Recipe

from ..draw.dialogs import draw_pause, draw_question
from ..input import get_key
from ..keys import *
from ..language import tr
from ..modes.classic import is_made_by, resume_unfinished
from ..persistence import mark_helped, save_board
from ..rounds import leave, request_maze
from ..state import Board, Game, Screen


def may_help(game: Game, question: str) -> bool:
    """Ask first if help would cost something. Once it is allowed, the round counts as helped."""
    board = game.board
    save_board(game)
    cost = "" if board.helped else board.mode.cost_of_help(game)
    if cost and not confirm(game, question, cost):
        return False
    mark_helped(game, board)
    return True


def may_discard(game: Game, board: Board | None, question: str) -> bool:
    """Ask before a round in progress is thrown away."""
    return board is None or not board.walk.log or may_lose_round(game, question)


def may_lose_round(game: Game, question: str) -> bool:
    warning = tr("The unfinished round will be lost.", "未完成的这一局将会丢失。")
    return confirm(game, question, warning)


def confirm(game: Game, question: str, warning: str) -> bool:
    """Enter alone answers no."""
    is_yes, game.click_tick = False, clock()  # however long the question was in coming
    while True:
        draw_question(question, warning, is_yes, is_over_board=game.is_in_play)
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


def take_maze(game: Game, recipe: Recipe | None) -> Screen | None:
    """One that was typed in or opened. The unfinished one resumes; another asks to replace it."""
    save_board(game)
    if recipe and game.unfinished and is_made_by(recipe, game.unfinished.walk.puzzle):
        return resume_unfinished(game, game.unfinished, says_so=True)
    if recipe and may_discard(game, game.unfinished, tr("Another maze?", "换一个迷宫？")):
        leave(game)
        return request_maze(game, recipe)
    return None


def pause(game: Game) -> None:
    draw_pause()
    get_key(game)
