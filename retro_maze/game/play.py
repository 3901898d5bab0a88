"""One round: the ladder of keys."""

from retro_maze.maze import Puzzle

from .courses import screen_after
from .draw.screen import draw_screen
from .input import get_key_in_play, is_shift_down, read_clock, start_clock
from .keys import *
from .language import tr
from .leading import drag_to, walk_to
from .moves import give_hint, steer, toggle_lantern, toggle_solution, toggle_view
from .rounds import leave, request_any_maze, request_maze, start_again
from .screens.dialogs import confirm_new_maze, may_discard, pause
from .screens.ends import choose_ends
from .screens.forms import ask_for_maze
from .screens.help import do_common_key
from .screens.saving import save_maze
from .state import Game, Mode, Screen


def play(game: Game) -> Screen:
    board, maze = game.board, game.board.walk.puzzle.maze
    is_classic = board.mode == Mode.CLASSIC
    draw_screen(game)
    start_clock(game)
    while not board.walk.is_won:
        key = get_key_in_play(game)
        if key in ARROWS:
            steer(game, ARROWS[key], runs=is_shift_down())
            continue  # it has drawn what changed
        if key == VK_DRAG:
            drag_to(game, board.view.cell_at(*game.click))
            continue
        if key == VK_CLICK:
            walk_to(game, board.view.cell_at(*game.click))
        elif key == VK_BACKSPACE:
            board.walk.undo()
        elif key == VK_H:
            give_hint(game)
        elif key == VK_SPACE:
            toggle_solution(game)
        elif key == VK_V:
            toggle_view(game)
        elif key == VK_T and is_classic:
            toggle_lantern(game)
        elif key in (VK_END, VK_P):
            pause(game)
        elif key == VK_HOME:
            go_back_to(game, board.walk.puzzle, tr("Start again?", "从头再走？"))
        elif key == VK_E and is_classic:
            move_ends(game, choose_ends(game))
        elif key == VK_F and is_classic:
            move_ends(game, board.walk.puzzle.with_farthest_ends())
        elif key == VK_F2 and is_classic:
            save_maze(game)
        elif key in COMMON_KEYS:
            do_common_key(game, key)
        elif key == VK_ENTER and is_classic:
            if confirm_new_maze(game, tr("New maze?", "换一个新迷宫？")):
                leave(game)
                return request_any_maze(game, maze.width, maze.height)
        elif key == VK_N and is_classic:
            if confirm_new_maze(game, tr("Another maze?", "换一个迷宫？")) and (
                recipe := ask_for_maze(game, maze.width, maze.height)
            ):
                leave(game)
                return request_maze(game, recipe)
        elif key == VK_ESC:
            leave(game)
            return screen_after(board)
        board.view.follow(board.walk.position, maze)
        draw_screen(game)
    read_clock(game)
    return Screen.WON


def move_ends(game: Game, puzzle: Puzzle | None) -> None:
    if puzzle and puzzle != game.board.walk.puzzle:
        go_back_to(game, puzzle, tr("Move the ends?", "改变出入口？"))


def go_back_to(game: Game, puzzle: Puzzle, question: str) -> None:
    if may_discard(game, game.board, question):
        start_again(game, puzzle)
