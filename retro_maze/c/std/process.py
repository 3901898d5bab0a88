"""The C library, where Microsoft's differs from Borland's."""

import math
from typing import Any

from retro_maze.bgi import waiting
from retro_maze.bgi.formats.styles import NumberStyle
from retro_maze.bgi.formats.typed_lines import read_input
from retro_maze.bgi.host.piped import is_piped
from retro_maze.bgi.machine import machine
from retro_maze.bgi.pc.timer import TICKS_A_SECOND
from retro_maze.bgi.stdio import write_output
from retro_maze.rand import Rand

from .. import shell, strings
from ..channels import Channel, open_channel
from ..disk import Mode
from ..storage import warn

TURN = 2e-9  # seconds, of an empty loop
BITS = {"": 32, "h": 16, "hh": 8, "ll": 64, "I64": 64}
# These only dress a console, which is not ours to change.
LOOKS_ONLY = "cls", "clear", "color", "title", "mode", "chcp"


def _real_text(value: float, kind: str, flags: str, width: int, precision: int) -> str:
    flags = flags if math.isfinite(value) else flags.replace("0", "")
    return f"%{flags}{width or ''}.{6 if precision < 0 else precision}{kind}" % float(value)


def use_mingw() -> None:
    """From now on printf, scanf, rand, null pointers and the names of files are as under MinGW."""
    machine.numbers = NumberStyle(True, BITS, _real_text)
    machine.random_numbers = Rand(1, 214013, 2531011, 0xFFFFFFFF)
    machine.is_dos = False


def clock() -> int:
    """In milliseconds."""
    return int(1000 * (machine.now() - machine.timer.first_tick / TICKS_A_SECOND))


def spin(turns: int, counter: object = int, work: int = 0) -> None:
    waiting.pause(max(turns, 0) * TURN)


def spinning(goes_on: object, work: int = 0) -> object:
    """Python is slower than the processor was, so there is nothing to add."""
    return goes_on


def strcmp(one: strings.Text, other: strings.Text) -> int:
    difference = strings.strcmp(one, other)
    return (difference > 0) - (difference < 0)


def system(command: strings.Text) -> int:
    name = strings.text(command).lower().replace(">", " ").partition(" ")[0]
    if name == "pause" and is_piped(0):  # what was piped in is the program's, and stays so
        write_output("Press any key to continue . . . ")
    elif name == "pause":  # a terminal gives a line at a time
        write_output("Press Enter to continue . . . ")
        read_input()
    return 0 if name in ("pause", *LOOKS_ONLY) else shell.system(command)


def file_bytes(name: strings.Text | None) -> bytes | None:
    """For `readimagefile`, which draws nothing if the file is missing."""
    try:
        return open_channel(name or "", Mode(reads=True, is_text=False)).read(1 << 28)
    except OSError:
        warn(f"the picture {strings.text(name)} is missing, so nothing is drawn")
        return None


def new_file(name: strings.Text | None) -> Any:
    try:
        channel: Channel = open_channel(name or "", Mode(False, True, True, True, False, False))
    except OSError:
        warn(f"the picture {strings.text(name)} cannot be written")
        return None
    return channel
