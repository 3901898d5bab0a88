"""Making the maze for a new round, with a progress bar if that takes a while."""

from retro_maze.bgi import *
from retro_maze.maze import Builder

from ..draw.dialogs import draw_building
from ..input import get_key
from ..keys import VK_CTRL_C, VK_ESC
from ..language import tr
from ..modes.daily import begin_maze
from ..sounds import play_on
from ..state import Game, Screen
from .dialogs import may_discard

STEPS_BETWEEN_LOOKS = 4000


def build(game: Game) -> Screen:
    """Esc cancels, and leaves any unfinished round as it was. Other keys wait, as first moves."""
    recipe, maze = game.next_maze, game.next_maze.maze
    if maze is None:
        builder = Builder(recipe.width, recipe.height, recipe.number)
        for count, _ in enumerate(builder.steps(), 1):
            if count % STEPS_BETWEEN_LOOKS == 0:
                share = builder.marked_count / (recipe.width * recipe.height)
                draw_building(f"{recipe.width}x{recipe.height}", share)
                play_on(game)
                if bioskey(1) in (VK_ESC, VK_CTRL_C):
                    get_key(game)
                    return Screen.MENU
        maze = builder.maze
    puzzle, old = recipe.puzzle(maze), game.unfinished
    if game.page and not game.has_given_up_unfinished and old and old.walk.puzzle != puzzle:
        if not may_discard(game, old, tr("The link's maze?", "玩链接里的迷宫？")):
            return Screen.MENU
        game.has_given_up_unfinished = True
    return begin_maze(game, puzzle, game.next_day)
