"""Keys and typed text, straight from the keyboard."""

from math import trunc

from .. import waiting
from ..constants import EOF
from ..fonts.bitmap import as_char, as_str
from ..formats.scanning import Fields, Source, scan
from ..machine import machine
from .output import cputs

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

    `getch`, with the character echoed, on the graphics screen too.
    """
    is_typed = machine.pending_char is None
    char = getch()
    if is_typed and char:
        _echo(as_char(char))
    return char


def kbhit() -> int:
    """int kbhit(void)

    Does not wait. Not 0 if `getch` has something to return.
    """
    return 1 if machine.pending_char is not None or waiting.peek_key() else 0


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
    _echo(as_str(prompt))
    password = _read_line(PASSWORD_LENGTH, echoes=False)
    _echo("\r\n")
    return password


def cscanf(template: str | bytes) -> Fields:
    """int cscanf(char *format, ...)

    `scanf` on `getche`: there is no Backspace, and the key that ends the last field waits for the
    next `getch`.
    """
    source = Source(lambda: as_char(getche()))
    fields = scan(source, as_str(template))
    for char in source.unread:
        ungetch(char.encode("cp437")[0])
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
            _echo(echo)
    return line


def _echo(text: str) -> None:
    """Typing is never left out of sight, as direct output on the graphics screen would be."""
    if machine.graphics_on_show() and machine.window.directvideo:
        machine.console.write(text)
    else:
        cputs(text)
