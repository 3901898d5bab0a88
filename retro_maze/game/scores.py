"""The best results, a size to a page."""

from retro_maze.bgi import *
from retro_maze.storage import Result, ranked_results

from .help import do_common_key
from .keys import VK_ENTER, VK_ESC, direction_of, read_key
from .language import tr
from .round import exact_clock_text
from .state import Game
from .ui import back_hint, centre, draw_page, paint, write

BEST_SHOWN = 10
COLUMN_RIGHTS = 56, 166, 300, 400, 510, 620


def show_scores(game: Game) -> None:
    by_size = ranked_results(game.folder)
    usual = game.settings.width, game.settings.height
    sizes = list(by_size) or [usual]
    page = sizes.index(usual) if usual in sizes else 0
    while True:
        draw_scores(sizes[page], by_size.get(sizes[page], []))
        key = read_key()
        if key in (VK_ESC, VK_ENTER):
            return
        if direction := direction_of(key):
            page = (page + sum(direction)) % len(sizes)
        else:
            do_common_key(game, key)


def score_headings() -> list[str]:
    return tr(
        ["Rank", "s/step", "Time", "Steps", "Number", "Date"],
        ["名次", "每步秒数", "时间", "步数", "编号", "日期"],
    )


def score_row(rank: int, result: Result) -> list[str]:
    pace = f"{result.pace:.3f}" if result.pace < 99 else f"{result.pace:.0f}"
    steps = f"{result.steps}/{result.shortest}"
    return [
        str(rank),
        pace,
        exact_clock_text(result.seconds),
        steps,
        str(result.number),
        result.date,
    ]


def score_table(results: list[Result]) -> str:
    """The results of one size, for a terminal, where a Chinese character is two columns wide."""
    rows = [score_headings()] + [score_row(*ranked) for ranked in enumerate(results, 1)]
    lines = [
        "".join(" " * max(12 - len(text.encode("gbk")), 1) + text for text in row)[6:]
        for row in rows
    ]
    return "\n".join([f"{results[0].width}x{results[0].height}", *lines])


def draw_scores(size: tuple[int, int], results: list[Result]) -> None:
    draw_page(tr("Best results", "最好成绩"), [("◄►", tr("Size", "大小")), back_hint()])
    centre(54, f"◄ {size[0]}x{size[1]} ►", YELLOW, 3)
    paint(8, 84, 631, 107, GREEN)
    for right, heading in zip(COLUMN_RIGHTS, score_headings(), strict=True):
        write(right, 96, heading, WHITE, 1, RIGHT_TEXT)
    for rank, result in enumerate(results[:BEST_SHOWN], 1):
        color = YELLOW if rank == 1 else WHITE
        for column, text in enumerate(score_row(rank, result)):
            text_size = 2 if column < 2 else 1
            write(COLUMN_RIGHTS[column], 100 + 28 * rank, text, color, text_size, RIGHT_TEXT)
    if not results:
        centre(240, tr("No maze has been won yet.", "还没有成绩。"), LIGHTGRAY, 2)
    rule = tr(
        "Ranked by seconds per step of the shortest path, corner to corner, unaided.",
        "按最短路径每步所用的秒数排名；只计从左上角到右下角、未经提示的成绩。",
    )
    centre(430, rule, LIGHTGRAY)
