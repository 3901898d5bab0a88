"""One round: the ladder of keys."""

from retro_maze.maze import Puzzle

from .draw.screen import redraw
from .input import get_key_in_play, is_shift_down, read_clock, start_clock
from .keys import *
from .language import tr
from .leading import drag_to, walk_to
from .moves import give_hint, run_on, step, toggle_lantern, toggle_solution
from .other_windows import catch_up
from .rounds import leave, request_any_maze, start_again
from .screens.dialogs import confirm_new_maze, may_discard, may_help, pause, take_maze
from .screens.ends import choose_ends
from .screens.forms import ask_for_maze
from .screens.help import do_common_key
from .screens.saving import save_maze
from .state import Game, Screen
from .view import turned

QUARTER_TURNS = {VK_LEFT: -1, VK_RIGHT: 1, VK_DOWN: 2}


def play(game: Game) -> Screen:
    board, maze = game.board, game.board.walk.puzzle.maze
    redraw(game)  # which may take a while, and is not the player's time
    start_clock(game)
    while not board.walk.is_won:
        key = get_key_in_play(game)
        if key in ARROWS:
            runs = is_shift_down()
            if board.look.in_corridor and key != VK_UP:
                board.look.facing = turned(board.look.facing, QUARTER_TURNS[key])
            elif step(game, board.look.facing if board.look.in_corridor else ARROWS[key]) and runs:
                run_on(game)
        elif key == VK_NEWS:
            return catch_up(game)
        elif key == VK_DRAG:
            drag_to(game, board.look.view.cell_at(*game.click))
        elif key == VK_CLICK:
            walk_to(game, board.look.view.cell_at(*game.click))
        elif key in COMMON_KEYS:
            do_common_key(game, key)
        elif key in (VK_END, VK_P):
            pause(game)
        elif not board.mode.takes(key):
            continue
        elif key == VK_BACKSPACE:
            board.walk.undo()
        elif key == VK_H:
            if may_help(game, tr("Show a hint?", "要提示吗？")):
                give_hint(board)
        elif key == VK_SPACE:
            if may_help(game, tr("Show the way?", "要看答案吗？")):
                toggle_solution(game)
        elif key == VK_V:
            if not board.look.is_corridor_level or may_help(
                game, tr("Look from above?", "要俯视吗？")
            ):
                board.look.in_corridor = not board.look.in_corridor
        elif key == VK_T:
            toggle_lantern(game)
        elif key == VK_HOME:
            go_back_to(game, board.walk.puzzle, tr("Start again?", "从头再走？"))
        elif key == VK_E:
            move_ends(game, choose_ends(game))
        elif key == VK_F:
            move_ends(game, board.walk.puzzle.with_farthest_ends())
        elif key == VK_F2:
            save_maze(game)
        elif key == VK_ENTER:
            if confirm_new_maze(game, tr("New maze?", "换一个新迷宫？")):
                leave(game)
                return request_any_maze(game, maze.width, maze.height)
        elif key == VK_N:
            recipe = ask_for_maze(game, maze.width, maze.height)
            redraw(game)  # a question covers only the board, and the form was wider
            if screen := take_maze(game, recipe):
                return screen
        elif key == VK_ESC:
            leave(game)
            return board.mode.go_back(game)
    read_clock(game)
    return Screen.WON


def move_ends(game: Game, puzzle: Puzzle | None) -> None:
    if puzzle and puzzle != game.board.walk.puzzle:
        go_back_to(game, puzzle, tr("Move the ends?", "改变出入口？"))


def go_back_to(game: Game, puzzle: Puzzle, question: str) -> None:
    if may_discard(game, game.board, question):
        start_again(game, puzzle)
