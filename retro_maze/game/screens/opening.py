"""Choosing a maze file to play."""

from pathlib import Path

from retro_maze.maze import MazeError, Recipe

from ..draw.dialogs import draw_files, draw_refusal
from ..input import get_key
from ..keys import *
from ..persistence import say
from ..state import Game, WebPage
from .help import do_common_key

ROWS_SHOWN = 14
MAZE_ENDINGS = ".txt .maze .maz .csv .tsv .json .md .c .h .py .lay .dat"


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
            complaint = str(error).replace(str(folder / entries[chosen]), entries[chosen])


def ask_the_browser(game: Game, page: WebPage) -> Recipe | None:
    if file := page.choose_file():
        try:
            return open_maze(game, file)
        except MazeError as error:
            draw_refusal(str(error).replace(str(file), file.name))
            get_key(game)
    return None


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
    from retro_maze.maze.forms.choose import read_file
    from retro_maze.maze.forms.ends import Wishes

    puzzle, remarks, _ = read_file(file, Wishes())
    if remarks:
        say(game, remarks[0], is_trouble=True)
    return Recipe.of_ready_maze(puzzle)
