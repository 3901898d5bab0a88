"""The whole screen of a round, and the part of it that a step changes."""

from retro_maze.bgi import *
from retro_maze.maze import Cell, Quest
from retro_maze.maze.notation import cell_text

from ..keys import *
from ..language import tr
from ..state import Board, Game
from ..story import level_idea
from .board import draw_board, draw_cells, draw_cursor
from .corridor import add_corridor_spots, draw_corridor
from .maze import draw_entrance
from .panel import draw_panel, draw_progress
from .widgets import Hint, back_hint, clear_screen, draw_keys, draw_notice, draw_title


def draw_screen(game: Game) -> None:
    clear_screen()
    draw_game_title(game)
    if game.board.in_corridor:
        draw_corridor(game.board)
        add_corridor_spots()
    else:
        draw_board(game.board)
    draw_panel(game.board)
    draw_keys(key_hints(game.board))


def key_hints(board: Board) -> list[Hint]:
    is_level = isinstance(board.walk, Quest)
    hints = [Hint(tr("Arrows", "方向键"), tr("Move", "移动"))]
    if board.in_corridor:
        hints = [Hint("▲", tr("Walk", "前进"), VK_UP), Hint("◄▼►", tr("Turn", "转向"), VK_DOWN)]
    hints += [
        Hint("Space", tr("Way", "指路") if is_level else tr("Solve", "答案"), VK_SPACE),
        Hint("Home", tr("Restart", "重走"), VK_HOME),
        Hint("P", tr("Pause", "暂停"), VK_P),
    ]
    if not (is_level or board.in_corridor):
        hints.append(Hint("Enter", tr("New", "新迷宫"), VK_ENTER))
    leave = Hint("Esc", tr("Map", "地图") if is_level else tr("Menu", "菜单"), VK_ESC)
    return [*hints, Hint("F1", tr("Keys", "按键"), VK_F1), leave]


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
    elif isinstance(board.walk, Quest):
        depth = board.walk.level.depth
        draw_title(tr(f"Level {depth}", f"第 {depth} 关"), level_idea(depth))
    else:
        states = [tr("Helped", "已用提示")] * board.helped
        states += [tr("Muted", "静音")] * game.settings.muted
        daily = tr("Maze of the day", "每日迷宫") + f" {board.day}"
        draw_title(daily if board.day else tr("Maze Adventure", "迷宫探险"), "  ".join(states))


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
