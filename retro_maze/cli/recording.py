"""The option --record of the command run."""

from pathlib import Path

from retro_maze import gif
from retro_maze.bgi.host import is_headless
from retro_maze.bgi.host.watchdog import start_watchdog
from retro_maze.bgi.machine import active_host, machine
from retro_maze.c.playing import last_picture
from retro_maze.c.recording import INTERVAL, Recorder

from .options import UsageError
from .outputs import CommandError, write_file
from .streams import tell


class RecordingFull(BaseException):
    pass


def check_recording(file: Path, is_forced: bool) -> None:
    if file.suffix.lower() != ".gif" or not file.parent.is_dir():
        raise UsageError(f"--record {file.name}: give a .gif file, in a folder that exists")
    if file.exists() and not is_forced:
        with file.open("rb") as old:
            if not gif.is_ours(old.read(100)):
                raise CommandError(f"{file.name} exists, and is no recording; --force replaces it")


def start_recording() -> Recorder:
    recorder, is_looking = Recorder(), False

    def look(wait: float) -> None:
        nonlocal is_looking
        if machine.recorder and not is_looking:
            is_looking = True
            recorder.look(wait)
            is_looking = False
            if recorder.is_full:
                machine.recorder = None
                raise RecordingFull

    machine.recorder = look
    if is_headless():  # where nothing else looks at a program that never waits
        active_host()
        start_watchdog(INTERVAL, lambda: machine.recorder is not None, lambda: look(0))
    return recorder


def save_recording(recorder: Recorder, file: Path) -> None:
    machine.recorder = None
    recorder.add(last_picture())
    if recorder.is_empty:
        tell(f"retro-maze: the program showed nothing, so {file.name} is not written")
        return
    write_file(file, recorder.gif(), is_forced=True)
    tell(f"wrote {file.name}")
