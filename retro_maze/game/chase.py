"""One puzzle with the Minotaur: the ladder of keys, and his turn."""

from itertools import pairwise

from retro_maze.bgi import *
from retro_maze.maze import Direction

from .draw.chase import draw_caught, draw_minotaur_between
from .draw.screen import redraw
from .input import get_key, get_key_in_play, read_clock, start_clock
from .keys import *
from .language import keyed, tr
from .other_windows import catch_up
from .persistence import is_overtaken, save_board, say
from .rounds import leave, start_again
from .screens.dialogs import may_help, pause
from .screens.help import do_common_key
from .sounds import play_on, play_tune
from .state import Game, Screen
from .things import MINOTAUR
from .tunes import BUMP, HOOF
from .view import way_between

STEP_FRAMES, FRAME_MS, STANDING_MS = 4, 20, 50
STAY = 0, 0


def chase(game: Game) -> Screen:
    board = game.board
    start_clock(game)
    while not board.walk.is_won:
        if board.hunt.is_caught and not is_overtaken(game):
            be_caught(game)
        key = get_key_in_play(game)
        if key in ARROWS:
            take_turn(game, ARROWS[key])
        elif key == VK_SPACE:
            take_turn(game, STAY)
        elif key == VK_CLICK and board.look.view.shows(
            cell := board.look.view.cell_at(*game.click)
        ):
            across, down = way_between(board.walk.position, cell)
            if not (across and down):
                length = max(abs(across + down), 1)
                take_turn(game, (across // length, down // length))
        elif key == VK_BACKSPACE:
            drop_hint(game)
            board.walk.undo()
        elif key == VK_H:
            if may_help(game, tr("Show a hint?", "要提示吗？")):
                give_hint(game)
        elif key == VK_HOME:
            drop_hint(game)
            start_again(game, board.walk.puzzle)
        elif key in (VK_END, VK_P):
            pause(game)
        elif key in COMMON_KEYS:
            do_common_key(game, key)
        elif key == VK_NEWS:
            return catch_up(game)
        elif key == VK_ESC:
            drop_hint(game)
            leave(game)
            return board.mode.go_back(game)
    read_clock(game)
    return Screen.WON


def take_turn(game: Game, direction: Direction) -> None:
    board, hunt = game.board, game.board.hunt
    if direction == STAY:
        hunt.wait()
    elif not hunt.step(direction):
        play_tune(game, BUMP)
        return
    drop_hint(game)
    redraw(game)
    for cell, next_cell in pairwise(hunt.last_turn):
        if cell != next_cell:
            play_tune(game, HOOF)
            for frame in range(STEP_FRAMES + 1):
                draw_minotaur_between(board, cell, next_cell, frame / STEP_FRAMES)
                delay(FRAME_MS if frame < STEP_FRAMES else STANDING_MS)
                play_on(game)


def be_caught(game: Game) -> None:
    """A held arrow must not sweep the scene away, so only some keys undo it."""
    play_tune(game, MINOTAUR.tune)
    save_board(game)
    key = NO_KEY
    while key not in (VK_BACKSPACE, VK_ENTER, VK_SPACE, VK_CLICK, VK_HOME, VK_H, VK_ESC):
        redraw(game)
        draw_caught(game.board)
        key = get_key(game)
        if key in COMMON_KEYS:
            do_common_key(game, key)
    if not is_overtaken(game):
        game.board.walk.undo()
    if key in (VK_HOME, VK_H, VK_ESC):
        game.pending_key = key


def give_hint(game: Game) -> None:
    board, hunt = game.board, game.board.hunt
    cell, lost = hunt.best_move(), hunt.moves_since_lost()
    if cell is None:
        english = f"This position is lost. Undo {lost} {'move' if lost == 1 else 'moves'}."
        say(game, tr(english, f"这个局面已经无解，请撤销 {lost} 步。"), is_trouble=True)
    elif cell == hunt.position:
        say(
            game,
            tr("Wait a turn", "原地等一回合") + keyed(tr(": press Space.", "：按 Space。"), ""),
        )
    else:
        board.look.guide = {hunt.position: cell}


def drop_hint(game: Game) -> None:
    """With its words, which a move makes untrue."""
    game.board.look.guide = {}
    if game.board.helped and game.notices:
        game.notices.popleft()
