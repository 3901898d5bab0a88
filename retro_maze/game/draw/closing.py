"""The closing message. It takes the panel's place, so that the maze stays in sight."""

from retro_maze.bgi import *

from ..keys import *
from ..language import exact_clock_text, keyed, tr
from ..state import Board, Game, Outcome
from .board import draw_board
from .map import draw_overview
from .panel import LEFT, RIGHT, has_map
from .screen import draw_game_title
from .spots import add_key, words
from .sprites import draw_firework, draw_star
from .widgets import Hint, centre, clear_screen, draw_keys, overprint, write

MIDDLE = (LEFT + RIGHT) // 2
MAP_BOX = LEFT, 316, RIGHT, 396
FIREWORKS = (130, 150, LIGHTGREEN), (370, 130, LIGHTMAGENTA), (250, 250, YELLOW)
FIREWORK_FRAMES = 5  # from one to the next
CELEBRATION_FRAMES = 28


def draw_closing(game: Game, outcome: Outcome, frame: int) -> None:
    board = game.board
    clear_screen()
    draw_game_title(game)
    draw_board(board)
    for n, (x, y, color) in enumerate(FIREWORKS):
        draw_firework(x, y, frame - n * FIREWORK_FRAMES, color)
    cheer = tr(("You", "Win!"), ("过关！",))
    for row, word in enumerate(cheer):
        overprint(MIDDLE, 88 - 18 * len(cheer) + 36 * row, word, 4)
    rows = [
        (tr("Steps", "步数"), str(board.walk.steps)),
        (tr("Shortest", "最少步数"), str(board.mode.shortest(board))),
    ]
    if board.mode.is_timed:
        rows.append((tr("Time", "时间"), exact_clock_text(board.seconds)))
    for row, (label, value) in enumerate(rows):
        write(LEFT, 126 + 38 * row, label, LIGHTGRAY)
        write(RIGHT, 144 + 38 * row, value, WHITE, 2 if len(value) <= 8 else 1, RIGHT_TEXT)
    stars = board.mode.stars(board)
    for row, (label, is_earned) in enumerate(stars):
        draw_star(LEFT + 14, 250 + 25 * row, 12, is_earned)
        write(LEFT + 36, 251 + 25 * row, label, WHITE if is_earned else DARKGRAY)
    lines = verdict(board, outcome)
    if days := outcome.run_of_days:
        lines.append(tr(f"Run of days: {days}", f"连续 {days} 天"))
    for row, text in enumerate(lines):
        centre(246 + 29 * len(stars) + 18 * row, text, LIGHTCYAN, 1, MIDDLE)
    words["result"] = " ".join([*cheer, *(f"{label} {value}." for label, value in rows), *lines])
    if has_map(board):
        draw_overview(board, MAP_BOX)
    draw_ways_on(board)


def draw_ways_on(board: Board) -> None:
    enter = Hint(keyed("Enter:", ""), tr(*board.mode.enter_does), VK_ENTER)
    leave = Hint(keyed("Esc:", ""), tr(*board.mode.esc_does), VK_ESC)
    settextstyle(DEFAULT_FONT, HORIZ_DIR, 2)
    left = min(LEFT + 4, getmaxx() - textwidth(enter.name + enter.action))
    for y, hint in (412, enter), (436, leave):
        write(left, y, hint.name + hint.action, GREEN, 2)
        add_key((LEFT, y - 12, RIGHT, y + 11), hint.key, hint.action)
    again = Hint("Home", tr("Same maze", "再走一次"), VK_HOME)
    save = [Hint("F2", tr("Save", "保存"), VK_F2)] if board.mode.takes(VK_F2) else []
    draw_keys([again, *save])


def verdict(board: Board, outcome: Outcome) -> list[str]:
    size, rank = board.walk.puzzle.size, outcome.rank
    if outcome.kind == "stars":
        return []
    if outcome.kind == "ranked":
        best, other = tr("The best result", "第一名！"), tr(f"Rank {rank}", f"第 {rank} 名")
        lines = [best if rank == 1 else other, tr(f"at {size}", f"{size} 排行榜")]
        return [*lines, tr("by lantern", "全程使用灯笼")] if board.by_lantern else lines
    reasons = {
        "helped": tr("you had help", "已用提示或答案"),
        "own maze": tr("own maze or ends", "自定迷宫或出入口"),
        "won before": tr("won before", "这个迷宫已走过"),
        "unsaved": tr("cannot be saved", "无法保存"),
    }
    return [tr("Not ranked:", "不计成绩："), reasons[outcome.kind]]
