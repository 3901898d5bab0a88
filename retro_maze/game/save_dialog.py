"""Saving the maze in play to a file in the current folder."""

from itertools import count
from pathlib import Path

from retro_maze.bgi import *
from retro_maze.maze import DOWN, LEFT, RIGHT, UP
from retro_maze.storage.atomic import write_atomically

from .board import BOARD_MIDDLE, cover_board, draw_dialog
from .dialogs import draw_choices
from .export import SUFFIXES, export
from .keys import VK_ENTER, VK_ESC, VK_SPACE, direction_of, read_key
from .language import tr
from .round import Round
from .state import Game
from .ui import back_hint, centre, draw_keys


def save_maze(game: Game, round: Round) -> None:
    formats, chosen, with_solution = list(SUFFIXES), 0, False
    while True:
        draw_save_dialog(chosen, with_solution)
        key = read_key()
        direction = direction_of(key)
        if key == VK_ESC:
            return
        if key == VK_ENTER:
            game.say(write_maze(round, formats[chosen], with_solution))
            return
        if direction in (UP, DOWN):
            chosen = (chosen + (1 if direction == DOWN else -1)) % len(formats)
        elif direction in (LEFT, RIGHT) or key == VK_SPACE:
            with_solution = not with_solution


def write_maze(round: Round, format: str, with_solution: bool) -> str:
    """Never replaces a file. Returns what to tell the player."""
    puzzle = round.puzzle
    stem = f"maze-{puzzle.size}" + ("" if puzzle.number is None else f"-{puzzle.number}")
    stem += "-solved" * with_solution
    files = (Path(stem + (f"({n})" if n > 1 else "") + SUFFIXES[format]) for n in count(1))
    try:
        file = next(file for file in files if not file.exists())
        write_atomically(file, export(puzzle, format, with_solution))
    except OSError as error:
        return (
            tr("Cannot save in the current folder: ", "无法存入当前文件夹：") + f"{error.strerror}"
        )
    round.helped |= with_solution
    return tr(f"Saved in the current folder: {file}", f"已存入当前文件夹：{file}")


def draw_save_dialog(chosen: int, with_solution: bool) -> None:
    labels = [
        tr("PNG picture", "PNG 图片"),
        tr("SVG for printing", "SVG 打印图"),
        tr("Text drawing", "字符图"),
        tr("Array of states", "迷宫数组"),
        tr("Array as CSV", "CSV 表格"),
    ]
    cover_board()
    top = draw_dialog(250)
    centre(top + 32, tr("Save this maze", "保存这个迷宫"), YELLOW, 2, BOARD_MIDDLE)
    draw_choices(BOARD_MIDDLE - 150, top + 70, BOARD_MIDDLE + 150, labels, chosen)
    if with_solution:
        option = tr("with the solution (the round will not rank)", "带路径（不计成绩）")
    else:
        option = tr("without the solution", "不带路径")
    centre(top + 215, option, LIGHTCYAN, 1, BOARD_MIDDLE)
    draw_keys(
        [
            ("▲▼", tr("Format", "格式")),
            ("◄►", tr("Solution", "路径")),
            ("Enter", tr("Save", "保存")),
            back_hint(),
        ]
    )
