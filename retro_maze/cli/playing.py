"""The commands that open a window, and the rankings."""

import argparse

from retro_maze import storage
from retro_maze.game.days import read_diary, today
from retro_maze.game.language import set_language, tr
from retro_maze.game.loading import change_player, open_game
from retro_maze.game.modes.classic import resume_unfinished
from retro_maze.game.persistence import problem_text
from retro_maze.game.rounds import request_any_maze, request_maze
from retro_maze.game.scores import score_table
from retro_maze.game.startup import show_first_picture
from retro_maze.game.state import Game, Screen
from retro_maze.maze import MazeError
from retro_maze.maze.daily import daily_recipe
from retro_maze.maze.notation import parse_number
from retro_maze.storage.player import check_name

from .choosing import chosen_maze
from .options import UsageError
from .streams import print_output, tell


def run_game(game: Game, screen: Screen) -> None:
    from retro_maze.game.main import main  # only now, so that the first picture comes sooner

    main(game, screen)


def game_for(options: argparse.Namespace, adventure: int | None = None) -> Game:
    game = open_game(options.lang)
    take_player_flags(game, options, adventure)
    return game


def take_player_flags(
    game: Game, options: argparse.Namespace, adventure: int | None = None
) -> None:
    try:
        name = None if options.player is None else check_name(options.player.strip())
    except ValueError as error:
        raise UsageError(f"--player: {error}") from None
    if name is not None:
        change_player(game, game.player._replace(name=name))
    if adventure is not None:
        change_player(game, game.player._replace(adventure=adventure))


def run_adventure(options: argparse.Namespace) -> None:
    try:
        number = None if options.number is None else parse_number(options.number)
    except MazeError as error:
        raise UsageError(error) from None
    is_minotaur = options.command == "minotaur"
    run_game(game_for(options, number), Screen.PUZZLES if is_minotaur else Screen.LEVELS)


def run_daily(options: argparse.Namespace) -> None:
    """Straight into the maze; once it is won, to the calendar."""
    game = game_for(options)
    if read_diary(game).day_of(today()).maze:
        run_game(game, Screen.DAILY)
    else:
        run_game(game, request_maze(game, daily_recipe(today()), has_given_up_unfinished=False))


def run_welcome(options: argparse.Namespace) -> None:
    game = game_for(options)
    show_first_picture(game)
    run_game(game, Screen.WELCOME)


def run_play(options: argparse.Namespace) -> None:
    run_game(*first_screen_of_play(options))


def first_screen_of_play(options: argparse.Namespace) -> tuple[Game, Screen]:
    chosen = options.file, options.size, options.number, options.entrance, options.exit
    is_named = options.farthest or any(option is not None for option in chosen)
    game = open_game(options.lang)
    recipe = chosen_maze(options, game.settings) if is_named else None  # it may be refused
    take_player_flags(game, options)
    if recipe:
        screen = request_maze(game, recipe, has_given_up_unfinished=False)
    elif game.unfinished:
        screen = resume_unfinished(game, game.unfinished)
    else:
        screen = request_any_maze(game, game.settings.width, game.settings.height)
    return game, screen


def run_scores(options: argparse.Namespace) -> None:
    folder = storage.Folder(storage.default_home())
    set_language(options.lang or storage.load_settings(folder).language)
    tables = [score_table(wins, options.all) for wins in storage.stored_wins(folder).values()]
    text = "\n\n".join(tables) or tr("No results yet.", "还没有成绩。")
    print_output(text)
    for problem in folder.problems:
        tell(f"retro-maze: {problem_text(problem)}")
