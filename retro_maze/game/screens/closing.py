"""The end of a round, a level or a puzzle."""

from retro_maze.maze.levels import LAST_DEPTH

from ..courses import ENDINGS, begin_level, finish_level, screen_after
from ..draw.closing import CELEBRATION_FRAMES, draw_closing
from ..input import get_key
from ..keys import *
from ..rounds import begin, finish, request_any_maze
from ..sounds import play_tune
from ..state import Game, Mode, Screen
from ..tunes import WIN
from .help import do_common_key
from .saving import save_maze

FRAME_MS = 50


def closing(game: Game) -> Screen:
    board = game.board
    is_classic = board.mode == Mode.CLASSIC
    outcome = finish(game) if is_classic else finish_level(game)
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
            game.shared = None
            return after_round(game, key) if is_classic else after_level(game, key)
        if key == VK_F2 and is_classic:
            save_maze(game)
        elif key in COMMON_KEYS:
            do_common_key(game, key)


def after_round(game: Game, key: int) -> Screen:
    puzzle = game.board.walk.puzzle
    if key == VK_ENTER:
        return request_any_maze(game, puzzle.maze.width, puzzle.maze.height)
    if key == VK_HOME:
        begin(game, puzzle)
        return Screen.PLAY
    return Screen.MENU


def after_level(game: Game, key: int) -> Screen:
    board = game.board
    if key == VK_HOME:
        return begin_level(game, board.course, board.depth, board.day)
    if key != VK_ENTER or board.day:
        return screen_after(board)
    if board.depth == LAST_DEPTH:
        return ENDINGS[board.mode]
    return begin_level(game, board.course, board.depth + 1)
