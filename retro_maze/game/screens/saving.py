"""Saving the maze in play to a file in the current folder."""

from itertools import count
from pathlib import Path

from retro_maze.storage.atomic import write_atomically

from ..draw.dialogs import draw_saving
from ..input import get_key
from ..keys import *
from ..language import tr
from ..persistence import say
from ..state import Game
from .dialogs import may_help


def save_maze(game: Game) -> None:
    labels = {
        "png": tr("PNG picture", "PNG 图片"),
        "pdf": tr("PDF for printing", "PDF 打印页"),
        "svg": tr("SVG drawing", "SVG 矢量图"),
        "text": tr("Text drawing", "字符图") + " *",
        "array": tr("Array of states", "迷宫数组") + " *",
        "csv": tr("Array as CSV", "CSV 表格") + " *",
    }
    chosen, with_solution = 0, False
    while True:
        draw_saving(list(labels.values()), chosen, with_solution)
        key = get_key(game)
        if key == VK_ESC:
            return
        if key in ROWS or key in POINTS:
            chosen = row_of(key)
        if key == VK_ENTER or key in ROWS:
            if not with_solution or may_help(game, tr("Save the solution?", "要保存答案吗？")):
                write_maze(game, list(labels)[chosen], with_solution)
            return
        if key in (VK_UP, VK_DOWN):
            chosen = (chosen + (1 if key == VK_DOWN else -1)) % len(labels)
        elif key in (VK_LEFT, VK_RIGHT, VK_SPACE):
            with_solution = not with_solution


def write_maze(game: Game, format: str, with_solution: bool) -> None:
    """Never replaces a file."""
    from ..export import SUFFIXES, export  # only now, so that the game starts sooner

    puzzle = game.board.walk.puzzle
    stem = f"maze-{puzzle.size}" + ("" if puzzle.number is None else f"-{puzzle.number}")
    stem += "-solved" if with_solution else ""
    data, file = export([puzzle], format, with_solution), Path(stem + SUFFIXES[format])
    files = (file.with_stem(f"{stem}({n})" if n > 1 else stem) for n in count(1))
    try:
        if game.page:
            game.page.download(file.name, data)
        else:
            file = next(file for file in files if not file.exists()).absolute()
            write_atomically(file, data)
    except OSError as error:
        complaint = tr("Cannot save in the current folder: ", "无法存入当前文件夹：")
        say(game, f"{complaint}{error.strerror}", is_trouble=True)
        return
    say(game, tr("Saved as ", "已保存为 ") + str(file))
