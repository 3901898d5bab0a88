"""The main loop: round after round, until the player leaves."""

from retro_maze.bgi import *
from retro_maze.maze import Puzzle, Recipe

from .board import draw_board
from .building import build_puzzle, random_number
from .closing import draw_closing
from .dialogs import may_discard, pause
from .ends import choose_ends
from .form import ask_for_maze
from .help import do_common_key
from .keys import *
from .language import tr
from .panel import draw_panel, draw_time
from .round import Round
from .save_dialog import save_maze
from .sounds import BUMP, WIN
from .state import Game
from .ui import draw_keys, draw_title
from .view import View, fit_view
from .walking import give_hint, move, toggle_solution

SAVE_AFTER_SECONDS = 0.5  # of rest, so that a slow disk never holds up a step


def play(game: Game) -> bool:
    """True to go on to the menu, False to leave the program."""
    while round := game.round:
        view = fit_view(round.puzzle.maze, round.walk.position)
        if not play_round(game, round, view):
            game.save_round()
            return True
        if round.walk.is_won and not close_round(game, round, view):
            return False
    return True


def play_round(game: Game, round: Round, view: View) -> bool:
    """Until the round is won or replaced by another. False if the player leaves it."""
    draw_screen(game, round, view)
    round.start_clock()
    bumped = None
    while game.round is round and not round.walk.is_won:
        key = wait_for_key(game, round)
        if key == VK_ESC:
            return False
        if direction := direction_of(key):
            if move(game, round, view, direction, is_shift_down()):
                bumped = None
            elif direction != bumped:  # a key held against a wall sounds once
                bumped = direction
                game.play_sound(BUMP)
            continue
        if not do_maze_key(game, round, view, key):
            do_dialog_key(game, round, key)
            round.start_clock()  # it stood still while the maze was covered
        if game.round is round:
            view.follow(round.walk.position, round.puzzle.maze)
            draw_screen(game, round, view)
    round.read_clock()
    return True


def wait_for_key(game: Game, round: Round) -> int:
    """Meanwhile the clock ticks, messages give way and the round is saved."""
    save_time = round.seconds + SAVE_AFTER_SECONDS
    while True:
        before = round.seconds
        round.read_clock()
        if int(round.seconds) != int(before):
            draw_time(round)
            if game.age_message():
                draw_game_title(game)
        if before < save_time <= round.seconds:
            game.save_round()
            draw_game_title(game)
        if bioskey(1):
            return read_key()
        delay(POLL_MS)


def do_maze_key(game: Game, round: Round, view: View, key: int) -> bool:
    """The keys that leave the maze in sight. False for any other."""
    letter = letter_of(key)
    if key == VK_BACKSPACE:
        round.walk.undo()
    elif key == VK_SPACE:
        toggle_solution(game, round, view)
    elif letter == "h":
        give_hint(round)
    elif letter == "t":
        game.settings.lantern = not game.settings.lantern
        game.save_settings()
    elif letter == "e":
        move_ends(game, round, choose_ends(round, view, game.settings.lantern))
    elif letter == "f":
        move_ends(game, round, round.puzzle.with_farthest_ends())
    else:
        return False
    return True


def do_dialog_key(game: Game, round: Round, key: int) -> None:
    if key == VK_END:
        pause()
    elif key == VK_HOME:
        if round.is_begun and may_discard(game, tr("Start again?", "从头再走？")):
            game.begin(round.puzzle, round.helped)
    elif key == VK_ENTER:
        if may_discard(game, tr("New maze?", "换一个新迷宫？")):
            begin_another(game, round)
    elif key == VK_F2:
        save_maze(game, round)
    elif letter_of(key) == "n":
        if may_discard(game, tr("Another maze?", "换一个迷宫？")):
            type_in_maze(game)
    else:
        do_common_key(game, key)


def move_ends(game: Game, round: Round, puzzle: Puzzle | None) -> None:
    if puzzle and puzzle != round.puzzle:
        round.read_clock()
        if may_discard(game, tr("Move the ends?", "改变出入口？")):
            game.begin(puzzle, round.helped)
        round.start_clock()


def begin_new(game: Game, recipe: Recipe) -> bool:
    """False if the player cancels the building, which leaves any old round as it was."""
    puzzle = build_puzzle(recipe)
    if puzzle:
        game.begin(puzzle)
    return puzzle is not None


def begin_another(game: Game, round: Round) -> None:
    maze = round.puzzle.maze
    begin_new(game, Recipe(maze.width, maze.height, random_number()))


def type_in_maze(game: Game) -> bool:
    recipe = ask_for_maze(game)
    if recipe is None or not begin_new(game, recipe):
        return False
    game.settings.width, game.settings.height = recipe.width, recipe.height
    game.save_settings()
    return True


def close_round(game: Game, round: Round, view: View) -> bool:
    """False to leave the program."""
    rank = game.finish_round(round)
    draw_screen(game, round, view)
    game.play_sound(WIN)
    while True:
        draw_closing(round, rank)
        key = read_key()
        if key == VK_ENTER:
            begin_another(game, round)
        elif key == VK_HOME:
            game.begin(round.puzzle, round.helped)
        elif key == VK_F2:
            save_maze(game, round)
            draw_screen(game, round, view)
        elif do_common_key(game, key):
            draw_screen(game, round, view)
        if key in (VK_ENTER, VK_HOME, VK_TAB, VK_ESC):
            return key != VK_ESC


def draw_game_title(game: Game) -> None:
    draw_title(tr("Maze Adventure", "迷宫探险"), game.messages)


def draw_screen(game: Game, round: Round, view: View) -> None:
    cleardevice()
    draw_game_title(game)
    draw_board(round, view, game.settings.lantern)
    draw_panel(round, view, game.settings)
    draw_keys(
        [
            (tr("Arrows", "方向键"), tr("Move", "走")),
            ("Space", tr("Solve", "路径")),
            ("Home", tr("Restart", "重来")),
            ("End", tr("Pause", "暂停")),
            ("Enter", tr("New", "新迷宫")),
            ("F1", tr("Keys", "按键")),
            ("Esc", tr("Menu", "菜单")),
        ]
    )
