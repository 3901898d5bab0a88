"""iomanip.h, the flags of `ios`, and how a stream shows a number."""

from collections.abc import Callable
from operator import methodcaller
from typing import Any

from .encoding import decode

Manipulator = Callable[[Any], object]
SMALLEST_IN_FULL = 1e-4


class ios:
    in_, out, ate, app, trunc, nocreate, noreplace, binary = (1 << bit for bit in range(8))
    beg, cur, end = range(3)
    goodbit, eofbit, failbit, badbit = 0, 1, 2, 4
    skipws, left, right, internal, dec, oct, hex = (1 << bit for bit in range(7))
    showbase, showpoint, uppercase, showpos, scientific, fixed = (1 << bit for bit in range(7, 13))
    adjustfield, basefield, floatfield = (
        left | right | internal,
        dec | oct | hex,
        fixed | scientific,
    )


endl, ends, flush = methodcaller("put", ord("\n")), methodcaller("put", 0), methodcaller("flush")
dec, oct, hex = (methodcaller("setf", flag) for flag in (ios.dec, ios.oct, ios.hex))


def setw(width: int) -> Manipulator:
    return methodcaller("width", width)


def setfill(code: int) -> Manipulator:
    return methodcaller("fill", code)


def setprecision(decimals: int) -> Manipulator:
    return methodcaller("precision", decimals)


def setiosflags(flags: int) -> Manipulator:
    return methodcaller("setf", flags)


def resetiosflags(flags: int) -> Manipulator:
    return methodcaller("unsetf", flags)


def letter(code: int) -> str:
    """A `char` is a number here, so `cout << c` is written `cout << letter(c)`."""
    return decode(bytes([code & 0xFF]))


def formatted_number(value: float, flags: int, decimals: int) -> str:
    sign = "+" if flags & ios.showpos else ""
    if isinstance(value, float):
        text = _real_number(value, flags, decimals or 6, sign)
    elif flags & (ios.hex | ios.oct):
        base = ("0x", "x") if flags & ios.hex else ("0", "o")
        text = (base[0] if flags & ios.showbase else "") + format(
            value & 0xFFFF if value < 0 else value, base[1]
        )
    else:
        text = format(value, sign + "d")
    return text.upper() if flags & ios.uppercase else text


def _real_number(value: float, flags: int, decimals: int, sign: str) -> str:
    """Turbo C++ counts the precision in decimals, where later compilers count digits."""
    is_in_full = value == 0 or SMALLEST_IN_FULL <= abs(value) <= 10.0 ** (decimals + 1)
    if flags & ios.floatfield:
        is_in_full = bool(flags & ios.fixed)
    digits, e, exponent = format(value, f"{sign}.{decimals}{'f' if is_in_full else 'e'}").partition(
        "e"
    )
    return (digits if flags & ios.showpoint else digits.rstrip("0").rstrip(".")) + e + exponent


def padded(data: bytes, width: int, filler: int, flags: int) -> bytes:
    return (data.ljust if flags & ios.left else data.rjust)(width, bytes([filler & 0xFF]))
