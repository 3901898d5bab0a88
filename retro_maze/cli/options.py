"""The commands and their flags."""

import argparse
from contextlib import suppress
from pathlib import Path
from typing import NoReturn

from retro_maze import __version__
from retro_maze.bgi.extras import FASTEST, SLOWEST
from retro_maze.bgi.host.desktop import parse_scale
from retro_maze.game.scores import BEST_SHOWN

FORMATS = "png", "pdf", "svg", "text", "array", "csv"
FORMS = "array", "lines", "blocks", "table"
SOURCES_HELP = "the .C or .CPP files, their folder, or a .PRJ"
FILE_HELP = "a maze in any form; - for standard input"


class UsageError(Exception):
    pass


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UsageError(message)  # one line, without argparse's usage text


def with_values_joined(arguments: list[str]) -> list[str]:
    """argparse takes the -3x5 of `--size -3x5` for an option, and would not give the range."""
    joined: list[str] = []
    for word in arguments:
        if word[:1] == "-" and word[1:2].isdigit() and joined and joined[-1].startswith("--"):
            joined[-1] += f"={word}"
        else:
            joined.append(word)
    return joined


def parse_arguments(arguments: list[str]) -> argparse.Namespace:
    parser = Parser(
        prog="retro-maze",
        description="Maze Adventure, a Turbo C game. With no command it opens its welcome screen.",
    )
    parser.add_argument("--version", action="version", version=f"retro-maze {__version__}")
    parser.add_argument("--licenses", action="store_true", help="print the notices of all inside")
    add_player_options(parser, None)
    parser.set_defaults(command="welcome", file=None, size=None, number=None)
    if arguments:  # without them the game starts sooner
        add_commands(parser)
    return parser.parse_args(with_values_joined(arguments))


def add_commands(parser: Parser) -> None:
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")

    play = commands.add_parser("play", help="go straight into a maze")
    play.add_argument("file", nargs="?", metavar="FILE", help=FILE_HELP)
    add_maze(play)
    add_player_options(play)
    play.set_defaults(command="play")

    for name, content in ("adventure", "levels"), ("minotaur", "puzzles"):
        course = commands.add_parser(name, help=f"go to the map of the twenty {content}")
        course.add_argument("--number", metavar="N", help="from 0 to 65535; else the last played")
        add_player_options(course)
        course.set_defaults(command=name)

    daily = commands.add_parser("daily", help="play the maze of the day")
    add_player_options(daily)
    daily.set_defaults(command="daily")

    export = commands.add_parser("export", help="write a maze, or a set, to print or to keep")
    add_export_options(export)
    add_language(export)
    export.set_defaults(command="export")

    solve = commands.add_parser("solve", help="print a maze file with its path")
    solve.add_argument("file", metavar="FILE", help=FILE_HELP)
    add_file_options(solve)
    add_ends(solve)
    solve.set_defaults(command="solve")

    scores = commands.add_parser("scores", help="print the best results")
    scores.add_argument(
        "--all", action="store_true", help=f"every win, not only the best {BEST_SHOWN} of a size"
    )
    add_language(scores)
    scores.set_defaults(command="scores")

    demo = commands.add_parser("demo", help="take a tour of the BGI shim")
    add_window_options(demo)
    demo.set_defaults(command="demo")

    run = commands.add_parser("run", help="play a Turbo C or WinBGIm program")
    run.add_argument("sources", nargs="+", type=Path, metavar="SOURCE", help=SOURCES_HELP)
    run.add_argument("--screenshot", type=Path, metavar="FILE", help="save its last screen as PNG")
    run.add_argument("--record", type=Path, metavar="FILE", help="save the run as an animated GIF")
    run.add_argument("--force", action="store_true", help="replace a file that exists")
    add_translation_options(run)
    add_scale(run)
    run.set_defaults(command="run")

    port = commands.add_parser("port", help="translate such a program into Python")
    port.add_argument("sources", nargs="+", type=Path, metavar="SOURCE", help=SOURCES_HELP)
    port.add_argument("-o", "--output", metavar="FILE", help="else the first source's name, as .py")
    port.add_argument("--run", action="store_true", help="and run it")
    port.add_argument("--force", action="store_true", help="replace a file that exists")
    add_translation_options(port)
    port.set_defaults(command="port")

    build = commands.add_parser("build", help="make one executable, or one web page, in dist/")
    add_build_options(build)
    build.set_defaults(command="build")


def add_build_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("program", nargs="*", type=Path, metavar="PROGRAM", help="in Python or C; else the game")
    add("--web", action="store_true", help="make a web page")
    add("--workbench", action="store_true", help="make a page that edits, runs and steps C")
    add("--data", type=Path, nargs="+", action="extend", default=[], help="its files and folders")
    add("--icon", type=Path, help="a picture, such as a .ico or a .png")
    add("--name", help="of the file that is made; else the program's")
    add(
        "--pyodide", type=Path, metavar="PATH", help="Pyodide's archive or folder; else npm gets it"
    )
    add_translation_options(parser)


def add_translation_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    purpose = "keep Turbo C's 16-bit ints and 32-bit floats; with no-, use Python's own numbers"
    add("--exact", action=argparse.BooleanOptionalAction, default=True, help=purpose)
    add(
        "-I",
        dest="include",
        type=Path,
        action="append",
        default=[],
        metavar="FOLDER",
        help="of headers",
    )
    purpose = "whose C++ and library it is written for, if the source does not show it"
    add("--compiler", choices=("turbo", "mingw"), help=purpose)
    purpose = "define a macro, as the project's settings did"
    add(
        "-D",
        dest="define",
        type=macro,
        action="append",
        default=[],
        metavar="NAME[=VALUE]",
        help=purpose,
    )
    add(
        "--random",
        choices=("remainder", "scaled"),
        help="random(n) as in Turbo C 2.0 or Turbo C++ 3.0; else remainder for .C, scaled for .CPP",
    )
    add("--literal", action="store_true", help="translate in general forms alone, with no proofs")
    add("--speed", type=speed, default=1, metavar="N", help="times that of a period PC, or max")
    add_encoding(parser)


def macro(text: str) -> str:
    name, _, value = text.partition("=")
    if not (name.isascii() and name.isidentifier() and value.isprintable()):
        raise argparse.ArgumentTypeError(f"{text!r}: give a macro as NAME, or as NAME=VALUE")
    return text


def speed(text: str) -> float | str:
    with suppress(ValueError):
        if text == "max" or SLOWEST <= float(text) <= FASTEST:
            return text if text == "max" else float(text)
    raise argparse.ArgumentTypeError(f"{text!r}: give a number from {SLOWEST} to {FASTEST}, or max")


def add_encoding(parser: argparse.ArgumentParser) -> None:
    purpose = "such as gbk or cp437, if the file's is misjudged"
    parser.add_argument("--encoding", type=encoding, metavar="NAME", help=purpose)


def encoding(name: str) -> str:
    try:
        "".encode(name)
    except (LookupError, ValueError):
        raise argparse.ArgumentTypeError(f"there is no text encoding {name!r}") from None
    return name


def add_language(parser: argparse.ArgumentParser, default: str | None = argparse.SUPPRESS) -> None:
    parser.add_argument("--lang", choices=("en", "zh"), default=default, help="for this run")


def add_window_options(
    parser: argparse.ArgumentParser, default: str | None = argparse.SUPPRESS
) -> None:
    add_language(parser, default)
    add_scale(parser, default)


def add_scale(parser: argparse.ArgumentParser, default: str | None = argparse.SUPPRESS) -> None:
    purpose = "the window, in multiples of 640x480; else the largest that fits"
    parser.add_argument("--scale", type=scale, metavar="N", default=default, help=purpose)


def scale(text: str) -> int:
    try:
        return parse_scale(text)
    except ValueError as error:
        raise argparse.ArgumentTypeError(error) from None


def add_player_options(
    parser: argparse.ArgumentParser, default: str | None = argparse.SUPPRESS
) -> None:
    add_window_options(parser, default)
    parser.add_argument("--player", metavar="NAME", default=default, help="kept for later runs")


def add_maze(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--size", metavar="WxH", help="from 2x2 to 500x500")
    parser.add_argument("--number", metavar="N", help="from 0 to 65535; else a random one")
    add_file_options(parser)
    add_ends(parser)


def add_file_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--form", choices=FORMS, help="the file's form, if it is in doubt")
    parser.add_argument(
        "--wall", metavar="SIGNS", help="the blocks that are wall; the rest is floor"
    )
    add_encoding(parser)


def add_export_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("output", nargs="?", help="the file; else standard output")
    add("-o", "--output", dest="named_output", metavar="OUTPUT", help="the same")
    add("--file", metavar="FILE", help=FILE_HELP)
    add_maze(parser)
    add("--format", choices=FORMATS, help="else by the file's ending, or text")
    add("--solution", action="store_true", help="draw the path too")
    add("--title", default="", help="over a PDF, an SVG or a PNG")
    add("--count", metavar="N", help="that many mazes in one PDF, with numbers counting up")
    add("--per-page", choices=("1", "2", "4", "6"), help="that many mazes on each sheet of a PDF")
    add("--answers", action="store_true", help="add pages of answers to a PDF")
    add(
        "--worksheet",
        choices=("draw", "array", "stack", "queue"),
        help="a PDF exercise with answers: draw a maze, write its array, or trace a search",
    )
    add("--steps", metavar="MIN-MAX", help="skip numbers whose path is shorter or longer")
    add("--cell", metavar="PIXELS", help="the size of a cell in a PNG")
    add("--force", action="store_true", help="replace a file that exists")


def add_ends(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--entrance", metavar="X,Y", help="from 0,0 at the top left; or a file's sign"
    )
    parser.add_argument("--exit", metavar="X,Y", help="likewise; else bottom right")
    parser.add_argument("--farthest", action="store_true", help="ends as far apart as can be")
