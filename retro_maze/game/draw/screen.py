"""The whole screen of a round, and the part of it that a step changes."""

from retro_maze.bgi import *
from retro_maze.maze import Cell
from retro_maze.maze.notation import cell_text

from ..keys import *
from ..language import tr
from ..state import Board, Game
from .board import draw_board, draw_cells, draw_cursor
from .maze import draw_entrance
from .panel import draw_panel, draw_progress
from .widgets import Hint, back_hint, clear_screen, draw_keys, draw_notice, draw_title


def draw_screen(game: Game) -> None:
    clear_screen()
    draw_game_title(game)
    draw_board(game.board)
    draw_panel(game.board)
    draw_keys(
        [
            Hint(tr("Arrows", "方向键"), tr("Move", "移动")),
            Hint("Space", tr("Solve", "答案"), VK_SPACE),
            Hint("Home", tr("Restart", "重走"), VK_HOME),
            Hint("P", tr("Pause", "暂停"), VK_P),
            Hint("Enter", tr("New", "新迷宫"), VK_ENTER),
            Hint("F1", tr("Keys", "按键"), VK_F1),
            Hint("Esc", tr("Menu", "菜单"), VK_ESC),
        ]
    )


def draw_step(board: Board, before: Cell, is_all_new: bool) -> None:
    position = board.walk.position
    if is_all_new or board.lantern:
        draw_board(board)
    else:
        draw_cells(board, min(before, position), max(before, position))
    draw_progress(board)


def draw_game_title(game: Game) -> None:
    if game.notices:
        draw_notice(game.notices[0])
        return
    states = [tr("Helped", "已用提示")] * game.board.helped
    states += [tr("Muted", "静音")] * game.settings.muted
    draw_title(tr("Maze Adventure", "迷宫探险"), "  ".join(states))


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
