"""The end of a round, a level or a puzzle."""

from ..draw.closing import CELEBRATION_FRAMES, draw_closing
from ..input import get_key
from ..keys import *
from ..sounds import play_tune
from ..state import Game, Screen
from ..tunes import WIN
from .help import do_common_key
from .saving import save_maze

FRAME_MS = 50


def closing(game: Game) -> Screen:
    board, mode = game.board, game.board.mode
    outcome = mode.finish(game)
    board.look.lantern = board.look.in_corridor = False
    play_tune(game, WIN)
    frame, key = 0, NO_KEY
    while key not in (VK_ENTER, VK_HOME, VK_ESC, VK_TAB):
        draw_closing(game, outcome, frame)
        key = get_key(game, FRAME_MS if frame < CELEBRATION_FRAMES else None)
        frame = CELEBRATION_FRAMES if key else frame + 1
        if key and game.notices:
            game.notices.popleft()
        if key == VK_F2 and mode.takes(key):
            save_maze(game)
        elif key in COMMON_KEYS:
            do_common_key(game, key)
    game.shared = None
    if key == VK_ENTER:
        return mode.go_on(game)
    return mode.play_again(game) if key == VK_HOME else mode.go_back(game)
