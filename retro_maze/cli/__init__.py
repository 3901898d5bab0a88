"""The command line."""

import argparse
import os
import sys

from retro_maze.bgi import KeyScriptError, OutOfKeysError, randomize
from retro_maze.bgi.host.desktop import show_failure, write_utf8_unless_terminal
from retro_maze.maze import MazeError

from . import playing
from .options import UsageError, parse_arguments
from .outputs import CommandError
from .streams import give_up_output, tell

FAILED, MISUSED, INTERRUPTED = 1, 2, 130
GAME_COMMANDS = {
    "welcome": playing.run_welcome,
    "play": playing.run_play,
    "adventure": playing.run_adventure,
    "minotaur": playing.run_adventure,
    "daily": playing.run_daily,
    "scores": playing.run_scores,
}


def main(arguments: list[str] | None = None) -> int:
    for stream in sys.stdout, sys.stderr:
        write_utf8_unless_terminal(stream)
    try:
        options = parse_arguments(sys.argv[1:] if arguments is None else arguments)
        randomize()
        run(options)
        if sys.stdout:
            sys.stdout.flush()
    except (UsageError, KeyScriptError) as error:
        return fail(error, MISUSED)
    except (MazeError, CommandError, OutOfKeysError) as error:
        return fail(error, FAILED)
    except BrokenPipeError:  # as in `| head`
        give_up_output()
        return FAILED
    except OSError as error:
        give_up_output()
        return fail(error.strerror or error, FAILED)
    except KeyboardInterrupt:
        return INTERRUPTED
    return 0


def run(options: argparse.Namespace) -> None:
    if options.scale:
        os.environ["RETRO_MAZE_SCALE"] = str(options.scale)
    if options.command in GAME_COMMANDS and not options.licenses:
        GAME_COMMANDS[options.command](options)
    else:
        from .tools import run_tool  # only now: a web page compiles each module that it loads

        run_tool(options)


def fail(cause: object, status: int) -> int:
    tell(f"retro-maze: {cause}")
    show_failure(f"retro-maze: {cause}")
    return status
