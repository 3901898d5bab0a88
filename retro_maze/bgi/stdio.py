"""stdio.h: printing and typing through DOS, on whichever screen is on show."""

import sys

from . import pace
from .constants import EOF
from .fonts.bitmap import CODES, as_char, as_str, plain_sign
from .formats.printing import formatted
from .formats.scanning import Fields, scan, scan_text
from .formats.source import Source
from .formats.typed_lines import read_input
from .host.desktop import write_utf8_unless_terminal
from .machine import machine


class StandardInput:
    @property
    def source(self) -> Source:
        """What is left of the typed line."""
        machine.typed_line = machine.typed_line or Source(read_input)
        return machine.typed_line

    def __repr__(self) -> str:
        return "stdin"


stdin = StandardInput()


def printf(template: str | bytes, *values: object) -> int:
    """int printf(char *format, ...)

    Ignores `window` and `textcolor`, and obeys the escapes of ANSI.SYS.
    On the text screen it also goes to standard output. `%u`,
    `%x` and `%o` show a negative number in 16 bits, or with `l` in 32.
    """
    text = sprintf(template, *values)
    write_output(text)
    return len(text)


def sprintf(template: str | bytes, *values: object) -> str:
    """int sprintf(char *buffer, char *format, ...)

    Returns the text.
    """
    return formatted(as_str(template), values)


def puts(text: str | bytes) -> int:
    """int puts(char *s)

    Adds a new line.
    """
    write_output(as_str(text) + "\n")
    return ord("\n")


def putchar(ch: int | str) -> int:
    """int putchar(int c)"""
    write_output(as_char(ch))
    return CODES.get(as_char(ch), 0)


def getchar() -> int:
    """int getchar(void)

    The next character of the typed line, which ends in 10. If none is left, a new line is typed.
    After Ctrl+Z or F6 it gives `EOF`.
    """
    return CODES.get(stdin.source.take(), EOF)


def gets() -> str:
    """char *gets(char *s)

    The rest of the typed line: so, just after `scanf("%d")`, an empty string.
    """
    return stdin.source.take_line().removesuffix("\n")


def scanf(template: str | bytes) -> Fields:
    """int scanf(char *format, ...)

    Returns one item for each conversion, `None` where it was not filled. `%c` gives an int. What
    it does not use, such as the new line, waits for the next read.
    """
    return scan(stdin.source, as_str(template))


def sscanf(text: str | bytes, template: str | bytes) -> Fields:
    """int sscanf(char *buffer, char *format, ...)"""
    return scan_text(text, as_str(template))


def fflush(stream: object) -> int:
    """int fflush(FILE *stream)

    For `stdin`, drops the rest of the typed line. Output is never held back.
    """
    if stream is stdin or stream is sys.stdin:
        stdin.source.drop()
    return 0


def write_output(text: str) -> None:
    (machine.output_file or write_screen)(text)


def write_screen(text: str) -> None:
    if machine.terminal:
        machine.terminal.write(text)
        return
    machine.ansi.write(text, machine.console)
    if machine.transcript is not None:
        machine.transcript.append(text)
    if machine.is_paced:
        pace.printing(len(text))
    if not machine.graphics_on_show():
        print_out(text)


def print_out(text: str) -> None:
    if sys.stdout is not None:
        if sys.platform == "win32" and not text.isascii():
            write_utf8_unless_terminal(sys.stdout)
        encoding = getattr(sys.stdout, "encoding", None) or "utf-8"
        text = text if text.isascii() else "".join(map(plain_sign, text))
        print(text.encode(encoding, "replace").decode(encoding), end="", flush=True)
