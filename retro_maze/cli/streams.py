"""The standard streams, any of which may be missing or closed."""

import os
import sys

STANDARD_STREAM = "-"
NO_OUTPUT = "there is no standard output to write to"


def tell(text: str) -> None:
    if sys.stderr:
        print(text, file=sys.stderr)


def print_output(text: str) -> None:
    if sys.stdout is None:
        raise OSError(NO_OUTPUT)
    print(text)


def write_output(data: bytes) -> None:
    if sys.stdout is None:
        raise OSError(NO_OUTPUT)
    sys.stdout.flush()
    sys.stdout.buffer.write(data)


def give_up_output() -> None:
    """Else Python would try what is left of it again at exit, and complain."""
    try:
        if sys.stdout:
            sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
