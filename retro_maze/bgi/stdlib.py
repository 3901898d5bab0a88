"""stdlib.h: random numbers, and numbers as text."""

import time
from math import trunc

from .formats.integers import signed, unsigned
from .formats.printing import digits_of
from .formats.scanning import scan_text
from .machine import machine


def rand() -> int:
    """int rand(void)

    Turbo C's own sequence, from 0 to `RAND_MAX`.
    """
    return machine.random_numbers.rand()


def srand(seed: int) -> None:
    """void srand(unsigned seed)"""
    machine.random_numbers.srand(trunc(seed))


def random(num: int) -> int:
    """int random(int num)

    `rand() % num`, as in Turbo C 2.0. `random(0)` is 0.
    """
    return machine.random_numbers.random(abs(trunc(num)) or 1)


def randomize() -> None:
    """void randomize(void)

    Seeds from the clock, by the microsecond.
    """
    srand(time.time_ns() // 1000)


def itoa(value: int, radix: int) -> str:
    """char *itoa(int value, char *string, int radix)

    Only radix 10 has a minus sign; the others show a negative number in 16 bits. A radix outside
    2 to 36 gives an empty string.
    """
    return _number_text(trunc(value), trunc(radix), 16)


def ltoa(value: int, radix: int) -> str:
    """char *ltoa(long value, char *string, int radix)

    `itoa`, with 32 bits.
    """
    return _number_text(trunc(value), trunc(radix), 32)


def ultoa(value: int, radix: int) -> str:
    """char *ultoa(unsigned long value, char *string, int radix)"""
    return digits_of(unsigned(value, 32), trunc(radix)) if 2 <= radix <= 36 else ""


def atoi(text: str | bytes) -> int:
    """int atoi(char *s)

    The number at the start of the text, or 0.
    """
    return int(scan_text(text, "%d")[0] or 0)


def atol(text: str | bytes) -> int:
    """long atol(char *s)"""
    return int(scan_text(text, "%ld")[0] or 0)


def atof(text: str | bytes) -> float:
    """double atof(char *s)"""
    return float(scan_text(text, "%lf")[0] or 0)


def _number_text(value: int, radix: int, bits: int) -> str:
    if not 2 <= radix <= 36:
        return ""
    return str(signed(value, bits)) if radix == 10 else digits_of(unsigned(value, bits), radix)
