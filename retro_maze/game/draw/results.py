"""The ranking of one size."""

from retro_maze.bgi import *
from retro_maze.storage import Win

from ..keys import VK_LEFT, VK_RIGHT
from ..language import tr
from ..scores import BEST_SHOWN, lantern_note, score_headings, score_row
from .spots import add_spot
from .widgets import *

COLUMN_RIGHTS = 56, 150, 228, 320, 376, 464, 630


def draw_results(size: tuple[int, int], ranked: list[Win]) -> None:
    hints = [
        Hint("◄", tr("Smaller", "小一些"), VK_LEFT),
        Hint("►", tr("Larger", "大一些"), VK_RIGHT),
    ]
    draw_page(tr("Best results", "排行榜"), [*hints, back_hint()])
    centre(54, f"◄ {size[0]}x{size[1]} ►", YELLOW, 3)
    add_spot((160, 34, MIDDLE, 74), VK_LEFT)
    add_spot((MIDDLE, 34, 480, 74), VK_RIGHT)
    paint(8, 84, 631, 107, GREEN)
    for right, heading in zip(COLUMN_RIGHTS, score_headings(), strict=True):
        write(right, 96, heading, WHITE, 1, RIGHT_TEXT)
    for rank, win in enumerate(ranked[:BEST_SHOWN], 1):
        color = YELLOW if rank == 1 else WHITE
        for column, text in enumerate(score_row(rank, win)):
            text_size = 2 if column < 2 else 1
            write(COLUMN_RIGHTS[column], 98 + 28 * rank, text, color, text_size, RIGHT_TEXT)
    if not ranked:
        centre(240, tr("No maze has been won yet.", "还没有成绩。"), LIGHTGRAY, 2)
    rule = tr(
        "Ranked by seconds per step of the shortest path, corner to corner, unaided.",
        "按最短路径每步所用的秒数排名；只计从左上角到右下角、未用提示的成绩。",
    )
    centre(416, rule, LIGHTGRAY)
    once = tr("Only your first win in a maze counts.", "同一个迷宫只计第一次。")
    centre(436, f"{once}   {lantern_note()}", LIGHTGRAY)
