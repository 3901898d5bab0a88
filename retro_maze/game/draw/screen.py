"""The whole screen of a round, and the part of it that a step changes."""

from retro_maze.bgi import *
from retro_maze.maze import Cell
from retro_maze.maze.notation import cell_text

from ..keys import *
from ..language import tr
from ..state import Board, Game, Mode
from ..story import level_idea, level_name, level_title
from .board import BOARD_MIDDLE, draw_board, draw_cells, draw_cursor
from .corridor import add_corridor_spots, draw_corridor
from .maze import draw_entrance
from .panel import draw_panel, draw_progress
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
    space = {
        Mode.CLASSIC: tr("Solve", "答案"),
        Mode.LEVEL: tr("Way", "指路"),
        Mode.CHASE: tr("Wait", "等一回合"),
    }
    back = tr("Menu", "菜单") if board.mode == Mode.CLASSIC else tr("Back", "返回")
    return [
        Hint(tr("Arrows", "方向键"), tr("Move", "移动")),
        Hint("Space", space[board.mode], VK_SPACE),
        Hint("F1", tr("All keys", "全部按键"), VK_F1),
        Hint("Esc", back, VK_ESC),
    ]


def draw_name(board: Board) -> None:
    """In the half of the board that the player is not in."""
    is_high = board.view.middle(board.walk.position)[1] < 240 and not board.in_corridor
    top = 340 if is_high else 64
    draw_frames(BOARD_MIDDLE - 190, top, BOARD_MIDDLE + 190, top + 84)
    centre(top + 28, level_title(board.mode, board.depth), GREEN, 2, BOARD_MIDDLE)
    centre(top + 56, level_name(board.mode, board.depth), YELLOW, 2, BOARD_MIDDLE)


def draw_step(board: Board, before: Cell, is_all_new: bool) -> None:
    position = board.walk.position
    if board.in_corridor:
        draw_corridor(board)
    elif is_all_new or board.lantern:
        draw_board(board)
    else:
        draw_cells(board, min(before, position), max(before, position))
    draw_progress(board)


def draw_game_title(game: Game) -> None:
    board = game.board
    if game.notices:
        draw_notice(game.notices[0])
    elif board.mode == Mode.CLASSIC:
        states = {tr("Helped", "已用提示"): board.helped, tr("Muted", "静音"): game.settings.muted}
        aside = "  ".join(word for word, is_so in states.items() if is_so)
        daily = tr("Maze of the day", "每日迷宫") + f" {board.day}"
        draw_title(daily if board.day else tr("Maze Adventure", "迷宫探险"), aside)
    elif board.day:
        draw_title(tr("Puzzle of the day", "每日一题") + f" {board.day}")
    else:
        draw_title(level_title(board.mode, board.depth), level_idea(board.mode, board.depth))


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
