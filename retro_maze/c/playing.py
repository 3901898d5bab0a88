"""Playing a translation: for the command `run`, and in an executable or a page."""

import os
import sys

from retro_maze import bgi
from retro_maze.bgi.host import has_display
from retro_maze.bgi.host.desktop import has_terminal
from retro_maze.bgi.host.frames import Monitor
from retro_maze.bgi.host.piped import PipedInput, is_piped
from retro_maze.bgi.machine import machine
from retro_maze.bgi.picture import Picture

from .calls import FILE_NAME, DebugInfo, Origin, Variable
from .faults import run_translation

KEYS_IGNORED = 0.3  # seconds, in which a key that was meant for the program may still come


def listen_to_pipe() -> None:
    """Piped input is typed input. With it, a program needs no display."""
    if sys.platform != "emscripten" and sys.stdin is sys.__stdin__ and is_piped(0):
        machine.piped = PipedInput(0)
        if not has_display():
            os.environ["RETRO_MAZE_HEADLESS"] = "1"


def play(
    text: str, info: DebugInfo, name: str, words: list[str], file: str = FILE_NAME
) -> str | int | None:
    """What `sys.exit` should be given: the program's status, or the message of its fault."""
    machine.keeps_pictures = True
    try:
        return run_translation(text, info, name, words, file) or None
    except SystemExit as end:
        return end.code


def last_picture() -> Picture:
    """The last screen with anything on it."""
    closed = machine.closed_screen and machine.closed_screen.still()
    pictures = [each for each in (machine.still(), closed, machine.picture_at_last_key) if each]
    if machine.display:
        del pictures[1:]
    return next((each for each in pictures if not each.is_blank), pictures[0])


def show_last_graphics() -> None:
    """Again, if closegraph took them away and nothing has been shown since."""
    if (closed := machine.closed_screen) and last_picture() == closed.still():
        machine.show_graphics(closed)


def hold_last_screen(name: str, ending: str | int | None) -> None:
    """A window would vanish before anyone had seen how the program ended."""
    host = machine.host
    if not isinstance(host, Monitor) or sys.platform == "emscripten":  # a page stays by itself
        return
    if isinstance(ending, str):
        machine.display = machine.display if has_terminal() else None  # or nobody could read it
        machine.console.write(f"\n{ending}\n")
    else:
        show_last_graphics()
    machine.keyboard_handler = machine.timer.handler = machine.piped = None
    bgi.nosound()
    host.set_title(f"{name} has ended: press a key")
    host.pause(KEYS_IGNORED)
    host.keys.clear()
    bgi.bioskey(0)


def launch(text: str, origins: dict[int, Origin], variables: list[Variable], name: str) -> None:
    """All that an executable or a page does."""
    listen_to_pipe()
    ending = play(text, DebugInfo(origins, variables), name, sys.argv[1:])
    hold_last_screen(name, ending)
    sys.exit(ending)
