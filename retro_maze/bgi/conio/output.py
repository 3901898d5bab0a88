"""Direct output: in the current attribute, inside the window."""

from .. import pace
from ..fonts.bitmap import CODES, as_char, as_str
from ..formats.printing import formatted
from ..machine import machine
from ..pc.console import Console
from ..raster.page import Box


def cputs(text: str | bytes) -> int:
    """int cputs(char *str)

    Wraps and scrolls inside the window. `\\n` keeps the column, so end a line with `\\r\\n`. Unseen
    on the graphics screen, unless `set_directvideo(0)`. Returns the last character.
    """
    text = as_str(text)
    _write(text)
    return CODES.get(text[-1:], 0)


def cprintf(template: str | bytes, *values: object) -> int:
    """int cprintf(char *format, ...)

    Formats as `printf` does, and writes as `cputs` does.
    """
    text = formatted(as_str(template), values)
    _write(text)
    return len(text)


def putch(ch: int | str) -> int:
    """int putch(int ch)"""
    _write(as_char(ch))
    return CODES.get(as_char(ch), 0)


def clrscr() -> None:
    """void clrscr(void)

    Fills the window with the current background; on the graphics screen, with the foreground.
    """
    console = machine.console
    box = machine.window.box_on(console)
    console.clear(box, machine.window.attribute)
    console.column, console.row = box[:2]
    machine.is_text_laid_out = True


def clreol() -> None:
    """void clreol(void)"""
    console = machine.console
    right = machine.window.box_on(console)[2]
    if console.column <= right:
        console.clear((console.column, console.row, right, console.row), machine.window.attribute)


def delline() -> None:
    """void delline(void)

    The window's rows below the cursor move up.
    """
    _memory().scroll_up(_from_cursor_down(), machine.window.attribute)


def insline() -> None:
    """void insline(void)

    The cursor's row and those below it move down.
    """
    _memory().scroll_down(_from_cursor_down(), machine.window.attribute)


def _write(text: str) -> None:
    machine.is_text_laid_out = True
    machine.window.write(text, machine.console, _memory())
    if machine.transcript is not None:
        machine.transcript.append(text)
    if machine.is_paced:
        pace.printing(len(text))


def _memory() -> Console:
    """Direct video writes to the text screen's memory, even while graphics are on show."""
    return machine.text if machine.window.directvideo else machine.console


def _from_cursor_down() -> Box:
    left, _, right, bottom = machine.window.box_on(_memory())
    return left, min(machine.console.row, bottom), right, bottom
