"""The end of a round or a level."""

from retro_maze.maze import Quest
from retro_maze.maze.levels import LAST_DEPTH

from ..adventure import begin_level, finish_level
from ..draw.closing import CELEBRATION_FRAMES, draw_closing
from ..input import get_key
from ..keys import *
from ..rounds import begin, finish, order_any
from ..sounds import WIN, play_tune
from ..state import Game, Screen
from .help import do_common_key
from .saving import save_maze

FRAME_MS = 50


def closing(game: Game) -> Screen:
    board, walk = game.board, game.board.walk
    outcome = finish_level(game, walk) if isinstance(walk, Quest) else finish(game)
    board.lantern = board.in_corridor = False
    play_tune(game, WIN)
    frame = 0
    while True:
        draw_closing(game, outcome, frame)
        key = get_key(game, FRAME_MS if frame < CELEBRATION_FRAMES else None)
        frame = CELEBRATION_FRAMES if key else frame + 1
        if key and game.notices:
            game.notices.popleft()
        if key in (VK_ENTER, VK_HOME, VK_ESC, VK_TAB):
            return (
                after_level(game, walk, key) if isinstance(walk, Quest) else after_round(game, key)
            )
        if key == VK_F2 and not isinstance(walk, Quest):
            save_maze(game)
        elif key in COMMON_KEYS:
            do_common_key(game, key)


def after_round(game: Game, key: int) -> Screen:
    puzzle = game.board.walk.puzzle
    if key == VK_ENTER:
        return order_any(game, puzzle.maze.width, puzzle.maze.height)
    if key == VK_HOME:
        begin(game, puzzle)
        return Screen.PLAY
    return Screen.MENU


def after_level(game: Game, quest: Quest, key: int) -> Screen:
    depth = quest.level.depth
    if key == VK_ENTER:
        return Screen.ENDING if depth == LAST_DEPTH else begin_level(game, depth + 1)
    return begin_level(game, depth) if key == VK_HOME else Screen.LEVELS
