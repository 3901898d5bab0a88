"""The commands other than the game's own."""

import argparse

from retro_maze.build.notices import all_notices
from retro_maze.demo import run_tour
from retro_maze.game.language import set_language, tr

from . import building, porting, printing, running
from .streams import print_output


def run_demo(options: argparse.Namespace) -> None:
    set_language(options.lang or "auto")
    run_tour(in_chinese=tr(False, True))


TOOLS = {
    "demo": run_demo,
    "export": printing.run_export,
    "solve": printing.run_solve,
    "run": running.run_run,
    "port": porting.run_port,
    "build": building.run_build,
}


def run_tool(options: argparse.Namespace) -> None:
    if options.licenses:
        print_output(all_notices())
    else:
        TOOLS[options.command](options)
