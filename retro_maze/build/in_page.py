"""Runs in the page's worker, before and after the program."""

import atexit
import gc
import io
import os
import runpy
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any, NoReturn

from retro_maze.bgi.host.browser import Browser
from retro_maze.bgi.machine import machine
from retro_maze.bgi.packed import serve_packed_data

PROGRAM_FOLDER = "/program"


class Unseen(io.TextIOBase):
    """What is written to a worker's console costs megabytes a line, for good."""

    def write(self, text: str) -> int:
        return len(text)


class NoTerminal(io.TextIOBase):
    def readline(self, size: int | None = -1) -> NoReturn:
        advice = "use printf and gets, from retro_maze.bgi, in place of input"
        raise RuntimeError(f"a page has no terminal: {advice}")

    read = readline


def run_in_page(worker: Any, program: Callable[[Browser], object]) -> None:
    """Tells the page how the program ended: with the text of its failure, or with none."""
    machine.host = browser = Browser(machine, worker)
    time.sleep = browser.pause  # type: ignore[assignment]  # A real sleep would stop the frames.
    sys.stdin, sys.stdout, sys.stderr = NoTerminal(), Unseen(), Unseen()
    failure = ""
    try:
        program(browser)
    except SystemExit as end:
        failure = end.code if isinstance(end.code, str) else ""
    except (KeyboardInterrupt, Exception) as error:
        sys.last_value = error  # as Python tells its exit functions
        failure = _failure_text(error) if isinstance(error, Exception) else ""
    _end_as_a_process_would()
    browser.show_frame()
    browser.tell_page("end", failure)


def run_port(script: str) -> None:
    serve_packed_data(PROGRAM_FOLDER)
    sys.path.insert(0, PROGRAM_FOLDER)
    sys.argv = [script]
    runpy.run_path(os.path.join(PROGRAM_FOLDER, script), run_name="__main__")


def _failure_text(error: Exception) -> str:
    import traceback  # only now: a page compiles each module that it loads

    frames = traceback.extract_tb(error.__traceback__)
    own = [frame for frame in frames if frame.filename.startswith(PROGRAM_FOLDER)] or frames
    lines = traceback.format_list(own) + traceback.format_exception_only(error)
    return "".join(lines).replace(PROGRAM_FOLDER + "/", "")


def _end_as_a_process_would() -> None:
    atexit._run_exitfuncs()
    for thing in gc.get_objects():
        if isinstance(thing, io.BufferedIOBase | io.TextIOWrapper):
            with suppress(OSError, ValueError):  # closed already
                thing.flush()
