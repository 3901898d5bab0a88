"""The closing message. It takes the panel's place, so that the maze stays in sight."""

from retro_maze.bgi import *

from ..keys import *
from ..language import exact_clock_text, tr
from ..state import Board, Game, Outcome
from .board import draw_board
from .map import draw_overview
from .panel import LEFT, RIGHT, has_map
from .screen import draw_game_title
from .widgets import Hint, centre, clear_screen, draw_keys, overprint, write

MIDDLE = (LEFT + RIGHT) // 2
PICTURE_BOX = LEFT, 296, RIGHT, 392


def draw_closing(game: Game, outcome: Outcome) -> None:
    board, walk = game.board, game.board.walk
    clear_screen()
    draw_game_title(game)
    draw_board(board)
    overprint(MIDDLE, 52, tr("You", "走出"), 4)
    overprint(MIDDLE, 88, tr("Win!", "来了"), 4)
    rows = [
        (tr("Steps", "步数"), str(walk.steps)),
        (tr("Shortest", "最少步数"), str(walk.puzzle.shortest)),
        (tr("Time", "时间"), exact_clock_text(board.seconds)),
    ]
    for row, (label, value) in enumerate(rows):
        write(LEFT, 126 + 38 * row, label, LIGHTGRAY)
        write(RIGHT, 144 + 38 * row, value, WHITE, 2 if len(value) <= 8 else 1, RIGHT_TEXT)
    for row, text in enumerate(verdict(board, outcome)):
        centre(246 + 18 * row, text, LIGHTCYAN, 1, MIDDLE)
    if has_map(board):
        draw_overview(board, PICTURE_BOX)
    write(LEFT - 4, 412, tr("Enter:New", "Enter:下一个"), GREEN, 2)
    write(LEFT - 4, 436, tr("Esc:Menu", "Esc  :菜单"), GREEN, 2)
    draw_keys(
        [
            Hint("Enter", tr("New", "下一个"), VK_ENTER),
            Hint("Home", tr("Same maze", "再走一次"), VK_HOME),
            Hint("F2", tr("Save", "保存"), VK_F2),
            Hint("Esc", tr("Menu", "菜单"), VK_ESC),
        ]
    )


def verdict(board: Board, outcome: Outcome) -> list[str]:
    size, rank = board.walk.puzzle.size, outcome.rank
    if outcome.kind == "ranked":
        best, other = tr("The best result", "第一名！"), tr(f"Rank {rank}", f"第 {rank} 名")
        lines = [best if rank == 1 else other, tr(f"at {size}", f"{size} 排行榜")]
        return lines + [tr("by lantern", "全程使用灯笼")] * board.by_lantern
    reasons = {
        "helped": tr("you had help", "已用提示或答案"),
        "own maze": tr("own maze or ends", "自定迷宫或出入口"),
        "won before": tr("won before", "这个迷宫已走过"),
        "unsaved": tr("cannot be saved", "无法保存"),
    }
    return [tr("Not ranked:", "不计成绩："), reasons[outcome.kind]]
