"""Results as rows of text, for the screen and for the terminal alike."""

from retro_maze.storage import Win, ranking

from .language import exact_clock_text, tr

BEST_SHOWN = 10
LANTERN_MARK = "*"


def score_headings() -> list[str]:
    return tr(
        ["Rank", "s/step", "Time", "Steps", "Number", "Date", "Player"],
        ["名次", "每步秒数", "时间", "步数", "编号", "日期", "玩家"],
    )


def score_row(rank: int | None, win: Win) -> list[str]:
    result = win.result
    return [
        (LANTERN_MARK if win.by_lantern else "") + str(rank or "-"),
        f"{result.pace:.3f}" if result.pace < 99 else f"{result.pace:.0f}",
        exact_clock_text(result.seconds),
        f"{result.steps}/{result.shortest}",
        str(result.number),
        result.date,
        win.player,
    ]


def lantern_note() -> str:
    return LANTERN_MARK + tr(" won by lantern", " 全程使用灯笼")


def score_table(wins: list[Win], shows_all: bool) -> str:
    """The wins of one size, for a terminal, where a Chinese character is two columns wide."""
    ranks = {win: rank for rank, win in enumerate(ranking(wins), 1)}
    shown = wins if shows_all else list(ranks)[:BEST_SHOWN]
    rows = [score_headings()] + [score_row(ranks.pop(win, None), win) for win in shown]
    lines = [f"{wins[0].result.width}x{wins[0].result.height}"]
    for *columns, player in rows:
        padded = [" " * max(12 - len(text.encode("gbk")), 1) + text for text in columns]
        lines.append(f"{''.join(padded)[6:]}  {player}".rstrip())
    if any(win.by_lantern for win in shown):
        lines.append(lantern_note())
    return "\n".join(lines)
