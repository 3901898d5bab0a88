"""DOS's line editor, which stands behind scanf, gets and cin."""

from .. import waiting
from ..constants import LIGHTGRAY
from ..fonts.bitmap import as_char
from ..host.headless import OutOfKeysError
from ..host.keycodes import KEYS
from ..host.typed_text import chinese_of, starts_chinese
from ..machine import active_host, machine

LONGEST_LINE = 127
CTRL_C, CTRL_Z, ESC = "\x03", "\x1a", "\x1b"


def read_input() -> str:
    """More of the standard input, or "" at its end. Ctrl+Z ends it until it is rewound."""
    if machine.input_file:
        return machine.input_file.take_line()
    return machine.terminal.read_line() if machine.terminal else read_keyboard()


def read_keyboard() -> str:
    if machine.has_input_ended:
        return ""
    try:
        line, end, _ = type_line().partition(CTRL_Z)
    except OutOfKeysError:
        if not (machine.piped and machine.piped.tell_end()):
            raise
        return ""
    machine.has_input_ended = bool(end)
    return line


def type_line() -> str:
    active_host().expect_text(True)
    line = _edit_line()
    active_host().expect_text(False)
    return line


def _edit_line() -> str:
    """Backspace takes back a character, and Esc the whole line."""
    echoes: list[tuple[str, int]] = []  # each character, and how many cells it took
    if machine.pending_char is not None:  # the second byte of an arrow that getch began
        machine.console.write(as_char(machine.pending_char), LIGHTGRAY)
        machine.pending_char = None
        echoes.append((" ", 1))  # as recorded; DOSBox without the recorder keeps the letter
    while (char := _typed_char()) != "\r":
        if char == CTRL_C:
            raise KeyboardInterrupt
        if char in ("\b", ESC):
            kept = len(echoes) - 1 if char == "\b" else 0
            for _ in range(sum(cells for _, cells in echoes[kept:])):
                machine.console.rub_out()
            del echoes[kept:]
        elif (char >= " " or char in ("\t", CTRL_Z)) and len(echoes) < LONGEST_LINE:
            column = machine.console.column
            machine.console.write(char, LIGHTGRAY)
            echoes.append((char, (machine.console.column - column) % machine.console.columns))
    machine.console.write("\n")
    return "".join(char for char, _ in echoes) + "\n"


def _typed_char() -> str:
    key = waiting.read_key()
    if starts_chinese(key):
        return chinese_of(key, waiting.read_key())
    return CTRL_Z if key == KEYS["F6"].plain else as_char(key)
