"""The command line."""

import argparse
import os
import sys
from functools import partial
from pathlib import Path
from typing import Any, NoReturn

from retro_maze import __version__, storage
from retro_maze.bgi import KeyScriptError, OutOfKeysError, randomize
from retro_maze.game import main as game_main
from retro_maze.game.adventure import change_player
from retro_maze.game.days import read_diary, today
from retro_maze.game.export import SUFFIXES, export
from retro_maze.game.keeping import open_game, problem_text
from retro_maze.game.language import set_language, tr
from retro_maze.game.rounds import order, order_any, random_number, resume
from retro_maze.game.scores import BEST_SHOWN, score_table
from retro_maze.game.state import Game, Screen
from retro_maze.maze import MazeError, Puzzle, Recipe, generate
from retro_maze.maze.arrayfile import read_puzzle
from retro_maze.maze.daily import daily_recipe
from retro_maze.maze.drawings import text_drawing
from retro_maze.maze.notation import parse_cell, parse_number, parse_size
from retro_maze.storage.atomic import write_atomically
from retro_maze.storage.player import check_name

FAILED, MISUSED, INTERRUPTED = 1, 2, 130


class UsageError(Exception):
    pass


class Parser(argparse.ArgumentParser):
    def __init__(self, **options: Any) -> None:
        # A fixed width spares every start the modules that argparse loads to measure the terminal.
        super().__init__(formatter_class=partial(argparse.HelpFormatter, width=88), **options)

    def error(self, message: str) -> NoReturn:
        raise UsageError(message)  # one line, without argparse's usage text


def main(arguments: list[str] | None = None) -> int:
    try:
        options = make_parser().parse_args(
            with_values_joined(sys.argv[1:] if arguments is None else arguments)
        )
        randomize()
        options.run(options)
        sys.stdout.flush()
    except (UsageError, KeyScriptError) as error:
        return fail(error, MISUSED)
    except (MazeError, OutOfKeysError) as error:
        return fail(error, FAILED)
    except BrokenPipeError:  # as in `| head`
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return FAILED
    except OSError as error:
        return fail(error.strerror or error, FAILED)
    except KeyboardInterrupt:
        return INTERRUPTED
    return 0


def with_values_joined(arguments: list[str]) -> list[str]:
    """argparse takes the -3x5 of `--size -3x5` for an option, and would not give the range."""
    joined: list[str] = []
    for word in arguments:
        if word[:1] == "-" and word[1:2].isdigit() and joined and joined[-1].startswith("--"):
            joined[-1] += f"={word}"
        else:
            joined.append(word)
    return joined


def fail(cause: object, status: int) -> int:
    print(f"retro-maze: {cause}", file=sys.stderr)
    return status


def make_parser() -> Parser:
    parser = Parser(
        prog="retro-maze",
        description="Maze Adventure, a Turbo C game. With no command it opens its welcome screen.",
    )
    parser.add_argument("--version", action="version", version=f"retro-maze {__version__}")
    add_player_options(parser, None)
    parser.set_defaults(run=run_welcome, file=None, size=None, number=None)
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")

    play = commands.add_parser("play", help="go straight into a maze")
    add_maze(play)
    add_player_options(play)
    play.set_defaults(run=run_play)

    adventure = commands.add_parser("adventure", help="go to the map of the twenty levels")
    adventure.add_argument("--number", metavar="N", help="from 0 to 65535; else the last played")
    add_player_options(adventure)
    adventure.set_defaults(run=run_adventure)

    daily = commands.add_parser("daily", help="play the maze of the day")
    add_player_options(daily)
    daily.set_defaults(run=run_daily)

    export = commands.add_parser("export", help="write a maze as a picture or as its array")
    export.add_argument("output", nargs="?", type=Path, help="the file; else standard output")
    export.add_argument(
        "-o", "--output", dest="named_output", type=Path, metavar="OUTPUT", help="the same"
    )
    add_maze(export, from_file=False)
    export.add_argument("--format", choices=SUFFIXES, help="else by the file's ending, or text")
    export.add_argument("--solution", action="store_true", help="draw the path too")
    export.add_argument("--force", action="store_true", help="replace a file that exists")
    export.set_defaults(run=run_export)

    solve = commands.add_parser("solve", help="print a maze file with its path")
    solve.add_argument("file", type=Path, metavar="FILE", help="an array of states")
    add_ends(solve)
    solve.set_defaults(run=run_solve)

    scores = commands.add_parser("scores", help="print the best results")
    scores.add_argument(
        "--all", action="store_true", help=f"every win, not only the best {BEST_SHOWN} of a size"
    )
    add_language(scores)
    scores.set_defaults(run=run_scores)

    demo = commands.add_parser("demo", help="take a tour of the BGI shim")
    add_language(demo)
    demo.set_defaults(run=run_demo)
    return parser


def add_language(parser: argparse.ArgumentParser, default: str | None = argparse.SUPPRESS) -> None:
    parser.add_argument("--lang", choices=("en", "zh"), default=default, help="for this run")


def add_player_options(
    parser: argparse.ArgumentParser, default: str | None = argparse.SUPPRESS
) -> None:
    add_language(parser, default)
    parser.add_argument("--player", metavar="NAME", default=default, help="kept for later runs")


def add_maze(parser: argparse.ArgumentParser, from_file: bool = True) -> None:
    if from_file:
        parser.add_argument("file", nargs="?", type=Path, metavar="FILE", help="an array of states")
    parser.add_argument("--size", metavar="WxH", help="from 2x2 to 500x500")
    parser.add_argument("--number", metavar="N", help="from 0 to 65535; else a random one")
    add_ends(parser)


def add_ends(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--entrance", metavar="X,Y", help="counted from 0,0 at the top left")
    parser.add_argument("--exit", metavar="X,Y", help="else bottom right")
    parser.add_argument("--farthest", action="store_true", help="ends as far apart as can be")


def chosen_maze(options: argparse.Namespace, usual: storage.Settings) -> Recipe:
    """A file's faults are MazeErrors; those of the options are UsageErrors."""
    if options.farthest and (options.entrance or options.exit):
        raise UsageError("--farthest cannot go with --entrance or --exit")
    if options.file and (options.size or options.number):
        raise UsageError("a maze file cannot go with --size or --number")
    try:
        entrance = None if options.entrance is None else parse_cell(options.entrance)
        exit = None if options.exit is None else parse_cell(options.exit)
        if not options.file:
            size = (usual.width, usual.height) if options.size is None else parse_size(options.size)
            number = random_number() if options.number is None else parse_number(options.number)
            return Recipe(*size, number, entrance, exit, options.farthest)
    except MazeError as error:
        raise UsageError(error) from None
    puzzle = read_puzzle(options.file, entrance, exit)
    return Recipe.of_ready_maze(puzzle.with_farthest_ends() if options.farthest else puzzle)


def chosen_puzzle(options: argparse.Namespace) -> Puzzle:
    recipe = chosen_maze(options, storage.Settings())
    return recipe.puzzle(recipe.maze or generate(recipe.width, recipe.height, recipe.number))


def game_for(options: argparse.Namespace, adventure: int | None = None) -> Game:
    try:
        name = None if options.player is None else check_name(options.player.strip())
    except ValueError as error:
        raise UsageError(f"--player: {error}") from None
    game = open_game(options.lang)
    if name is not None:
        change_player(game, game.player._replace(name=name))
    if adventure is not None:
        change_player(game, game.player._replace(adventure=adventure))
    return game


def run_adventure(options: argparse.Namespace) -> None:
    try:
        number = None if options.number is None else parse_number(options.number)
    except MazeError as error:
        raise UsageError(error) from None
    game_main.main(game_for(options, number), Screen.LEVELS)


def run_daily(options: argparse.Namespace) -> None:
    """Straight into the maze; once it is won, to the day's times."""
    game = game_for(options)
    if read_diary(game, today()).win:
        game_main.main(game, Screen.DAILY)
    else:
        game_main.main(game, order(game, daily_recipe(today()), may_replace=False))


def run_welcome(options: argparse.Namespace) -> None:
    game_main.main(game_for(options))


def run_play(options: argparse.Namespace) -> None:
    chosen = options.file, options.size, options.number, options.entrance, options.exit
    is_named = options.farthest or any(option is not None for option in chosen)
    game = game_for(options)
    if is_named:
        screen = order(game, chosen_maze(options, game.settings), may_replace=False)
    elif game.unfinished:
        resume(game, game.unfinished)
        screen = Screen.PLAY
    else:
        screen = order_any(game, game.settings.width, game.settings.height)
    game_main.main(game, screen)


def run_export(options: argparse.Namespace) -> None:
    file = options.named_output or options.output
    file = None if file == Path("-") else file
    format = options.format or format_of(file)
    if file is None and format == "png" and sys.stdout.isatty():
        raise UsageError("a PNG needs a file name")
    puzzle = chosen_puzzle(options)
    data = export(puzzle, format, options.solution)
    if file is None:
        sys.stdout.buffer.write(data)
    else:
        write_export(file, data, options.force)
    if options.number is None:
        print(f"maze {puzzle.size} number {puzzle.number}", file=sys.stderr)


def format_of(file: Path | None) -> str:
    formats = {suffix: format for format, suffix in SUFFIXES.items()}
    if file and file.suffix.lower() not in formats:
        raise UsageError(f"{file}: give --format, or end the name in {', '.join(formats)}")
    return formats[file.suffix.lower()] if file else "text"


def write_export(file: Path, data: bytes, may_replace: bool) -> None:
    try:
        if file.exists() and not file.is_file():
            file.write_bytes(data)  # a device or a pipe is written to, never replaced
        elif may_replace or not file.exists():
            write_atomically(file.resolve(), data)
        elif file.read_bytes() != data:
            raise MazeError(f"{file}: the file exists; --force replaces it")
    except OSError as error:
        raise MazeError(f"{file}: cannot be written: {error.strerror}") from None


def run_solve(options: argparse.Namespace) -> None:
    puzzle = chosen_puzzle(options)
    print(f"{text_drawing(puzzle, puzzle.solution)}{puzzle.size}, {puzzle.shortest} steps")


def run_scores(options: argparse.Namespace) -> None:
    folder = storage.Folder(storage.default_home())
    set_language(options.lang or storage.load_settings(folder).language)
    tables = [score_table(wins, options.all) for wins in storage.stored_wins(folder).values()]
    text = "\n\n".join(tables) or tr("No results yet.", "还没有成绩。")
    print(text.encode(sys.stdout.encoding, "replace").decode(sys.stdout.encoding))
    for problem in folder.problems:
        fail(problem_text(problem), 0)


def run_demo(options: argparse.Namespace) -> None:
    from retro_maze.demo import run_tour

    set_language(options.lang or "auto")
    run_tour(in_chinese=tr(False, True))
