"""iomanip.h, the flags of `ios`, and how a stream shows a number."""

import math
from collections.abc import Callable
from decimal import ROUND_DOWN, ROUND_HALF_UP, Context, Decimal
from operator import methodcaller
from typing import Any

from retro_maze import bgi
from retro_maze.bgi.formats.printing import exact_decimal

from .encoding import decode

Manipulator = Callable[[Any], object]
SMALLEST_IN_FULL = 1e-4
WIDE = Context(prec=5000, rounding=ROUND_HALF_UP)


class ios:
    in_, out, ate, app, trunc, nocreate, noreplace, binary = (1 << bit for bit in range(8))
    beg, cur, end = range(3)
    goodbit, eofbit, failbit, badbit = 0, 1, 2, 4
    skipws, left, right, internal, dec, oct, hex = (1 << bit for bit in range(7))
    showbase, showpoint, uppercase, showpos = (1 << bit for bit in range(7, 11))
    scientific, fixed, unitbuf, stdio = (1 << bit for bit in range(11, 15))
    adjustfield = left | right | internal
    basefield = dec | oct | hex
    floatfield = fixed | scientific


endl, ends = methodcaller("put_letter", "\n"), methodcaller("put_letter", "\0")
flush, ws = methodcaller("flush"), methodcaller("skip_spaces")
dec, oct, hex = (methodcaller("setf", flag) for flag in (ios.dec, ios.oct, ios.hex))


def setw(width: int) -> Manipulator:
    return methodcaller("width", width)


def setfill(code: int) -> Manipulator:
    return methodcaller("fill", code)


def setprecision(decimals: int) -> Manipulator:
    return methodcaller("precision", decimals)


def setbase(radix: int) -> Manipulator:
    return methodcaller("setf", {8: ios.oct, 10: ios.dec, 16: ios.hex}.get(radix, 0), ios.basefield)


def setiosflags(flags: int) -> Manipulator:
    return methodcaller("setf", flags)


def resetiosflags(flags: int) -> Manipulator:
    return methodcaller("unsetf", flags)


class Letter(str):
    """A stream writes a `char` as it is, and keeps the width for the next item."""


def letter(code: int | str) -> Letter:
    """A `char` is a number here, so `cout << c` is written `cout << letter(c)`."""
    return Letter(code if isinstance(code, str) else decode(bytes([int(code) & 0xFF])))


def formatted_number(value: Any, flags: int, decimals: int) -> tuple[str, str]:
    """The sign or the base's prefix, and the digits."""
    sign = "-" if value < 0 else "+" if value and flags & ios.showpos else ""
    if not isinstance(value, int):
        texts = sign, _real_number(value, flags, decimals if decimals > 0 else 6)
    elif flags & (ios.hex | ios.oct):
        prefix, code = ("0x", "x") if flags & ios.hex else ("0", "o")
        texts = prefix if flags & ios.showbase else "", format(value & 0xFFFFFFFF, code)
    else:
        texts = sign, str(abs(value))
    return (texts[0].upper(), texts[1].upper()) if flags & ios.uppercase else texts


def _real_number(value: float, flags: int, decimals: int) -> str:
    """Turbo C++ counts the precision in decimals, where later compilers count digits.

    It judges a number's size by its power of two, and so takes 12345678 for less than 1e7. When
    it finds that it has a digit too many, it drops the last without rounding.
    """
    if isinstance(value, float) and not math.isfinite(value):
        return bgi.sprintf("%f", value)[1:]
    number, step = abs(exact_decimal(value)), Decimal(1).scaleb(-decimals)
    numerator, denominator = value.as_integer_ratio()
    power = int((numerator.bit_length() - denominator.bit_length()) * math.log10(2)) if value else 0
    is_in_full = not value or (number >= SMALLEST_IN_FULL and power <= decimals)
    exponent = ""
    if flags & ios.fixed or (is_in_full and not flags & ios.scientific):
        number = WIDE.quantize(number, step)
    else:
        power = min(power, number.adjusted()) if value else 0
        number = WIDE.quantize(number.scaleb(-power), step)
        if number >= 10:
            number, power = (number / 10).quantize(step, ROUND_DOWN), power + 1
        exponent = f"e{power:+03}"
    digits = format(number, "f")
    return (digits if flags & ios.showpoint else digits.rstrip("0").rstrip(".")) + exponent


def padded(prefix: bytes, body: bytes, width: int, filler: int, flags: int) -> bytes:
    padding = bytes([filler & 0xFF]) * (width - len(prefix + body))
    if flags & ios.left:
        return prefix + body + padding
    return prefix + padding + body if flags & ios.internal else padding + prefix + body
