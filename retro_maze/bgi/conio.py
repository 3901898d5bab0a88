"""conio.h, with printf from stdio.h: characters in and out."""

import re
import sys
from math import trunc
from typing import Any

from .constants import EOF
from .fonts.bitmap import as_str
from .machine import active_host, active_screen, machine
from .raster.console import COLUMNS

CONVERSION = re.compile(r"%([-+ #0]*)(\*|\d*)(?:\.(\*|\d*))?([hlL]?)([diouxXeEfgGcs%])")


def getch() -> int:
    """int getch(void)

    Waits for a key. A key without a character, such as an arrow, gives 0 and then its scan code.
    """
    if machine.pending_char is not None:
        char, machine.pending_char = machine.pending_char, None
        return char
    scan_code, char = divmod(active_host().read_key(), 256)
    if char == 0:
        machine.pending_char = scan_code
    return char


def getche() -> int:
    """int getche(void)

    `getch`, with the character echoed.
    """
    is_typed = machine.pending_char is None
    char = getch()
    if is_typed:
        printf("%c", char)
    return char


def kbhit() -> int:
    """int kbhit(void)

    Does not wait. Not 0 if `getch` has something to return.
    """
    return 1 if machine.pending_char is not None or active_host().peek_key() else 0


def ungetch(ch: int | str) -> int:
    """int ungetch(int ch)

    One character can wait; a second gives `EOF`.
    """
    if machine.pending_char is not None:
        return EOF
    machine.pending_char = (ord(ch) if isinstance(ch, str) else trunc(ch)) & 0xFF
    return machine.pending_char


def printf(template: str | bytes, *values: object) -> int:
    """int printf(char *format, ...)

    White on black at the text cursor, scrolling the whole screen. Without `initgraph` it goes to
    standard output. `%u`, `%x` and `%o` show a negative number in 16 bits, or with `l` in 32.
    """
    text = _formatted(as_str(template), list(values))
    if machine.screen:
        machine.screen.console.write(text)
    else:
        print(text, end="", file=sys.stdout, flush=True)
    return len(text)


def gotoxy(x: float, y: float) -> None:
    """void gotoxy(int x, int y)

    Counts from 1. 80 columns, and 30 rows in `VGAHI`, else 25. A place outside is ignored.
    """
    console = active_screen().console
    if 1 <= trunc(x) <= COLUMNS and 1 <= trunc(y) <= console.rows:
        console.column, console.row = trunc(x) - 1, trunc(y) - 1


def wherex() -> int:
    """int wherex(void)"""
    return active_screen().console.column + 1


def wherey() -> int:
    """int wherey(void)"""
    return active_screen().console.row + 1


def _formatted(template: str, values: list[Any]) -> str:
    def next_value() -> Any:
        if not values:
            raise TypeError(f"printf: too few values for {template!r}")
        return values.pop(0)

    def convert(match: re.Match[str]) -> str:
        flags, width, precision, length, kind = match.groups()
        if kind == "%":
            return "%"
        width, precision = (next_value() if part == "*" else part for part in (width, precision))
        value = next_value()
        if isinstance(value, bytes | bytearray):
            value = as_str(bytes(value))
        elif kind == "c" and not isinstance(value, str):
            value, kind = as_str(bytes([trunc(value) & 0xFF])), "s"
        elif kind in "ouxX":
            value = trunc(value)
            if value < 0:
                value &= 0xFFFFFFFF if length == "l" else 0xFFFF
        dot = "" if precision is None else f".{precision}"
        return str(f"%{flags}{width}{dot}{kind}" % (value,))

    return CONVERSION.sub(convert, template)
