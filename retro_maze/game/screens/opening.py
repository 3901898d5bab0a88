"""Choosing a maze file to play."""

from pathlib import Path

from retro_maze.maze import MazeError, Recipe

from ..draw.dialogs import draw_files, draw_refusal
from ..input import get_key
from ..keys import *
from ..language import tr
from ..persistence import say
from ..state import Game, WebPage
from .help import do_common_key

ROWS_SHOWN = 14
MAZE_ENDINGS = ".txt .maze .maz .csv .tsv .json .md .c .h .py .lay .dat"
OPENING_FORMS = "Text, array and CSV files open.", "能打开的是文本、数组和CSV文件。"


def ask_for_file(game: Game) -> Recipe | None:
    if game.page:
        return ask_the_browser(game, game.page)
    folder, chosen, complaint = Path.cwd(), 0, ""
    entries = entries_of(folder)
    while True:
        first = chosen // ROWS_SHOWN * ROWS_SHOWN
        page = f"{first // ROWS_SHOWN + 1}/{(len(entries) - 1) // ROWS_SHOWN + 1}"
        draw_files(
            str(folder), entries[first : first + ROWS_SHOWN], chosen - first, page, complaint
        )
        key = get_key(game)
        if key == VK_ESC:
            return None
        if key in ROWS or key in POINTS:
            chosen = first + row_of(key)
        elif key in ARROWS:
            across, down = ARROWS[key]
            chosen = min(max(chosen + down + ROWS_SHOWN * across, 0), len(entries) - 1)
        elif key in COMMON_KEYS:
            do_common_key(game, key)
        if key != VK_ENTER and key not in ROWS:
            continue
        if entries[chosen].endswith("/"):
            folder, chosen, complaint = (folder / entries[chosen]).resolve(), 0, ""
            entries = entries_of(folder)
            continue
        try:
            return open_maze(game, folder / entries[chosen])
        except MazeError as error:
            complaint = refusal(entries[chosen], error)


def ask_the_browser(game: Game, page: WebPage) -> Recipe | None:
    if file := page.choose_file():
        try:
            return open_maze(game, file)
        except MazeError as error:
            draw_refusal(refusal(file.name, error))
            get_key(game)
    return None


def refusal(name: str, error: MazeError) -> str:
    english, chinese = {
        "unreadable": ("This file cannot be read.", "无法读取这个文件。"),
        "picture": (f"This is a picture. {OPENING_FORMS[0]}", f"这是图片。{OPENING_FORMS[1]}"),
        "no maze": ("This file is not a maze.", "这个文件不是迷宫。"),
        "other form": ("It holds no maze in a form that we read.", "里面没有能读入的迷宫。"),
        "size": ("Each side of a maze must be from 2 to 500.", "迷宫的每一边须在2到500之间。"),
        "doubt": ("Its walls or its ends can be read in two ways.", "墙或出入口有两种读法。"),
        "no path": ("No path leads from its entrance to its exit.", "从入口走不到出口。"),
        "fault": (str(error), "迷宫有错，无法读入。"),
    }[error.cause]
    if error.cause == "fault" and error.line:
        chinese = f"第{error.line}行有错：长短不齐，或有不认识的符号。"
    return f"{name}: {tr(english, chinese)}"


def entries_of(folder: Path) -> list[str]:
    """The way up, then files that may hold a maze, then folders, which end in a slash."""
    try:
        paths = sorted(path for path in folder.iterdir() if not path.name.startswith("."))
        endings = ["", *MAZE_ENDINGS.split()]
        files = [path.name for path in paths if path.suffix.lower() in endings and path.is_file()]
        return ["../", *files, *(path.name + "/" for path in paths if path.is_dir())]
    except OSError:
        return ["../"]


def open_maze(game: Game, file: Path) -> Recipe:
    # Only now: a web page compiles each module that it loads.
    from retro_maze.maze.files import read_file
    from retro_maze.maze.forms.ends import Wishes

    puzzle, remarks, _ = read_file(file, Wishes())
    if remarks:
        doubt = tr(
            "Some of the file was left out or guessed at.", "文件有一部分被略去，或按推测读入。"
        )
        say(game, doubt, is_trouble=True)
    return Recipe.of_ready_maze(puzzle)
