"""The command run."""

import argparse
import atexit
import os
import signal
from itertools import count
from pathlib import Path

from retro_maze import bgi
from retro_maze.bgi.host import has_display, is_headless
from retro_maze.bgi.host.keycodes import KEYS
from retro_maze.bgi.machine import active_host, machine
from retro_maze.bgi.picture import Picture
from retro_maze.c.calls import FILE_NAME
from retro_maze.c.playing import hold_last_screen, last_picture, listen_to_pipe, play
from retro_maze.c.recording import LONGEST
from retro_maze.png import encode_png, is_signed, signed
from retro_maze.port.debug_info import debug_info
from retro_maze.port.translate import Translation

from .options import UsageError
from .outputs import CommandError, write_file
from .recording import RecordingFull, check_recording, save_recording, start_recording
from .streams import tell
from .translating import project_of, translation_of

MOST_BYTES = 10_000_000  # more than any screenshot has


class Terminated(BaseException):
    pass


def run_run(options: argparse.Namespace) -> None:
    screenshot: Path | None = options.screenshot and options.screenshot.absolute()
    if screenshot:
        _check_screenshot(screenshot, options.force)
    recording: Path | None = options.record and options.record.absolute()
    if recording:
        check_recording(recording, options.force)
    project = project_of(options.sources)
    translation = translation_of(project, options)
    if (screenshot or recording) and not has_display():
        os.environ["RETRO_MAZE_HEADLESS"] = "1"
    run_program(translation, project.name, screenshot, recording)


def run_program(
    translation: Translation,
    name: str,
    screenshot: Path | None = None,
    recording: Path | None = None,
    file: Path = Path(FILE_NAME),
) -> None:
    def save_last_picture() -> None:
        atexit.unregister(save_last_picture)
        if recorder and recording:
            save_recording(recorder, recording)
        if screenshot:
            _save(last_picture(), screenshot)

    def terminate(*_: object) -> None:
        raise Terminated

    listen_to_pipe()
    bgi.srand(1)  # as a PC started it
    machine.hotkeys[KEYS["F5"].ctrl] = lambda: _save_numbered(name)
    if is_headless():
        bgi.feed_keys([])  # with a script, waiting takes no real time
    atexit.register(save_last_picture)  # closing the window runs nothing else
    recorder, is_saving = start_recording() if recording else None, screenshot or recording
    on_termination = signal.signal(signal.SIGTERM, terminate) if is_saving else None
    try:
        ending = play(translation.text, debug_info(translation), name, [], str(file))
    except bgi.OutOfKeysError:
        if not is_saving:
            raise
        ending = None
        tell("retro-maze: the program waits for a key; RETRO_MAZE_KEYS can give it more")
    except RecordingFull:
        tell(f"retro-maze: the program is stopped, as a recording lasts {LONGEST} seconds at most")
        return
    except Terminated:
        raise SystemExit(128 + signal.SIGTERM) from None
    finally:
        save_last_picture()
        if is_saving:
            signal.signal(signal.SIGTERM, on_termination)
    if isinstance(ending, str):
        tell(ending)
    hold_last_screen(name, ending)
    if isinstance(ending, str):
        raise CommandError("the program stopped")
    if ending:
        raise SystemExit(ending)


def _png_of(picture: Picture) -> bytes:
    colors = list(zip(*(picture.colors[part::3] for part in range(3)), strict=True))
    return signed(encode_png(picture.width, picture.pixels, colors))


def _check_screenshot(file: Path, is_forced: bool) -> None:
    """An earlier screenshot is simply replaced, for that is what a second run is for."""
    if file.suffix.lower() != ".png" or not file.parent.is_dir():
        raise UsageError(f"--screenshot {file.name}: give a .png file, in a folder that exists")
    if is_forced or not file.exists():
        return
    if file.stat().st_size > MOST_BYTES or not is_signed(file.read_bytes()):
        raise CommandError(f"{file.name} exists, and is no screenshot; --force replaces it")


def _save(picture: Picture, file: Path) -> None:
    write_file(file, _png_of(picture), is_forced=True)
    tell(f"wrote {file.name}")


def _save_numbered(name: str) -> None:
    files = (Path(f"{name}-{number}.png") for number in count(1))
    file = next(file for file in files if not file.exists())
    try:
        _save(machine.still(), file)
        active_host().announce(f"saved {file}")
    except CommandError as error:  # the program plays on
        tell(f"retro-maze: {error}")
