"""The game from start to end."""

import atexit
from collections.abc import Iterator
from contextlib import contextmanager

from retro_maze.bgi import *
from retro_maze.maze import Puzzle, Recipe
from retro_maze.storage import Folder, default_home

from .building import build_puzzle, random_number
from .state import Game
from .welcome import show_welcome


def open_game(language: str | None = None) -> Game:
    return Game(Folder(default_home()), language)


def run_from_welcome(game: Game) -> None:
    with running(game):
        if show_welcome(game):
            from .menu import run_menu  # only now, so that the first screen comes sooner

            run_menu(game)


def run_from_maze(game: Game, maze: Puzzle | Recipe | None) -> None:
    """With no maze named, go on with the unfinished round or start one of the usual size."""
    from .play import play

    if maze is None and game.round is None:
        maze = Recipe(game.settings.width, game.settings.height, random_number())
    with running(game):
        puzzle = build_puzzle(maze) if isinstance(maze, Recipe) else maze
        if puzzle:
            game.begin_or_resume(puzzle)
        is_cancelled = maze and not puzzle
        if is_cancelled or play(game):
            from .menu import run_menu

            run_menu(game)


@contextmanager
def running(game: Game) -> Iterator[None]:
    initgraph(DETECT)
    set_window_title("Maze Adventure 迷宫探险")
    atexit.register(game.save_round)  # closing the window runs atexit, but no `finally`
    try:
        yield
    finally:
        game.save_round()
        atexit.unregister(game.save_round)
        closegraph()
