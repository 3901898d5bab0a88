"""The end of a round."""

from retro_maze.bgi import *

from .board import BOARD_MIDDLE, draw_dialog
from .language import tr
from .round import Round, exact_clock_text
from .ui import centre, draw_keys, overprint, write


def draw_closing(round: Round, rank: int | None) -> None:
    top = draw_dialog(260)
    overprint(BOARD_MIDDLE, top + 42, tr("You Win!", "走出来了！"), 4)
    rows = [
        (tr("Steps", "步数"), str(round.walk.steps)),
        (tr("Shortest", "最短路径"), str(round.puzzle.shortest)),
        (tr("Time", "时间"), exact_clock_text(round.seconds)),
    ]
    for row, (label, value) in enumerate(rows):
        write(BOARD_MIDDLE - 145, top + 90 + 24 * row, label, LIGHTGRAY, 2)
        write(BOARD_MIDDLE + 145, top + 90 + 24 * row, value, WHITE, 2, RIGHT_TEXT)
    centre(top + 168, rank_text(round, rank), LIGHTCYAN, 1, BOARD_MIDDLE)
    write(BOARD_MIDDLE - 80, top + 202, tr("Enter:New", "Enter:再来"), GREEN, 2)
    write(BOARD_MIDDLE - 80, top + 226, tr("Esc  :Exit", "Esc  :退出"), GREEN, 2)
    draw_keys(
        [
            ("Enter", tr("New", "新迷宫")),
            ("Home", tr("Same maze", "再走一次")),
            ("Tab", tr("Menu", "菜单")),
            ("Esc", tr("Exit", "退出")),
        ]
    )


def rank_text(round: Round, rank: int | None) -> str:
    size = round.puzzle.size
    if rank == 1:
        return tr(f"The best result at {size}!", f"{size} 的最好成绩！")
    if rank:
        return tr(f"Rank {rank} at {size}", f"{size} 第 {rank} 名")
    if round.helped:
        return tr("Not ranked: you had help", "用过提示或路径，不计成绩")
    if round.result():
        return tr("The result could not be saved", "成绩无法保存")
    return tr("Not ranked: your own maze or ends", "自选迷宫或出入口，不计成绩")
