"""Keys and typed text, straight from the keyboard."""

from math import trunc

from .. import pace, waiting
from ..constants import EOF
from ..fonts.bitmap import CODES, as_char, as_str
from ..formats.scanning import Fields, scan
from ..formats.source import Source
from ..machine import machine
from .output import cputs, putch

BACKSPACE, ENTER = 8, 13
PASSWORD_LENGTH = 8


def getch() -> int:
    """int getch(void)

    Waits for a key. A key without a character, such as an arrow, gives 0 and then its scan code.
    """
    if machine.pending_char is not None:
        char, machine.pending_char = machine.pending_char, None
        return char
    scan_code, char = divmod(waiting.read_key(), 256)
    if char == 0:
        machine.pending_char = scan_code
    return char


def getche() -> int:
    """int getche(void)

    `getch`, with the byte echoed as `putch` would, so unseen on the graphics screen.
    """
    char = getch()
    putch(char)
    return char


def kbhit() -> int:
    """int kbhit(void)

    Does not wait. If `getch` has something to return it is -1, and otherwise 0.
    """
    if machine.is_paced:
        pace.spend(pace.KBHIT)
    is_hit = machine.pending_char is not None or waiting.peek_key()
    return -1 if is_hit else 0


def ungetch(ch: int | str) -> int:
    """int ungetch(int ch)

    One character can wait; a second gives `EOF`.
    """
    if machine.pending_char is not None:
        return EOF
    machine.pending_char = (ord(ch) if isinstance(ch, str) else trunc(ch)) & 0xFF
    return machine.pending_char


def cgets(size: int) -> str:
    """char *cgets(char *str)

    `size` is what C put in `str[0]`. Takes at most `size` - 1 characters, with Backspace, up to
    Enter, which is not echoed.
    """
    return _read_line(trunc(size) - 1, echoes=True)


def getpass(prompt: str | bytes) -> str:
    """char *getpass(char *prompt)

    At most eight characters, not echoed.
    """
    cputs(as_str(prompt))
    password = _read_line(PASSWORD_LENGTH, echoes=False)
    cputs("\r\n")
    return password


def cscanf(template: str | bytes) -> Fields:
    """int cscanf(char *format, ...)

    `scanf` on `getche`: there is no Backspace, and the key that ends the last field waits for the
    next `getch`.
    """
    source = Source(lambda: as_char(getche()))
    fields = scan(source, as_str(template))
    if source.waiting:
        ungetch(CODES[source.take()])
    return fields


def _read_line(longest: int, echoes: bool) -> str:
    line = ""
    while (code := getch()) != ENTER:
        echo = ""
        if code == 0:
            getch()  # the scan code of an arrow or its like
        elif code == BACKSPACE:
            line, echo = line[:-1], "\b \b" if line else ""
        elif len(line) < longest:
            echo = as_char(code)
            line += echo
        if echoes:
            cputs(echo)
    return line
