"""DOS's line editor, which stands behind scanf, gets and cin."""

from .. import waiting
from ..constants import LIGHTGRAY
from ..fonts.bitmap import as_char
from ..machine import machine

LONGEST_LINE = 127
CTRL_C, ESC = "\x03", "\x1b"


def type_line() -> str:
    """Backspace takes back a character, and Esc the whole line."""
    line = ""
    while (char := as_char(waiting.read_key())) != "\r":
        if char == CTRL_C:
            raise KeyboardInterrupt
        if char in ("\b", ESC):
            kept = line[:-1] if char == "\b" else ""
            for _ in line[len(kept) :]:
                machine.console.rub_out()
            line = kept
        elif (char >= " " or char == "\t") and len(line) < LONGEST_LINE:
            machine.console.write(" " if char == "\t" else char, LIGHTGRAY)
            line += char
    machine.console.write("\n")
    return line + "\n"
