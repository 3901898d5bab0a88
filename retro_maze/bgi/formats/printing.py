"""printf's conversions. Python's % does most; whole numbers need C's own rules."""

import re
from collections.abc import Iterable
from decimal import Context, Decimal
from math import copysign, isfinite, trunc
from typing import Any

from ..fonts.bitmap import as_char, as_str
from ..machine import machine
from .integers import signed, unsigned
from .styles import LENGTH

CONVERSION = re.compile(rf"%([-+ #0]*)(\*|\d*)(?:\.(\*|\d*))?[FN]?{LENGTH}([diouxXeEfgGcsp%])")
WELL_FORMED = re.compile(f"(?:[^%]|%%|(?:{CONVERSION.pattern})(?<!%))*")
KEPT = Context(prec=18)
MOST_DIGITS = 40  # that %f writes
RADIXES = {"d": 10, "i": 10, "u": 10, "o": 8, "x": 16, "X": 16}
DIGITS = "0123456789abcdefghijklmnopqrstuvwxyz"


def formatted(template: str, values: Iterable[Any]) -> str:
    unused = list(values)

    def next_value() -> Any:
        if not unused:
            raise TypeError(f"printf: too few values for {template!r}")
        return unused.pop(0)

    def convert(match: re.Match[str]) -> str:
        flags, width_text, precision_text, length, kind = match.groups()
        if kind == "%":
            return "%"
        width = trunc(next_value()) if width_text == "*" else int(width_text or 0)
        if width < 0:
            flags, width = flags + "-", -width
        precision = -1  # a negative one counts as none
        if precision_text is not None:
            precision = trunc(next_value()) if precision_text == "*" else int(precision_text or 0)

        value = next_value()
        if kind == "p":
            digits = _far_address(value or 0) if "F" in match[0] else f"{trunc(value or 0):04X}"
            return digits.ljust(width) if "-" in flags else digits.rjust(width)
        if kind in RADIXES:
            number = (signed if kind in "di" else unsigned)(value, machine.numbers.bits_of(length))
            return _whole_number(number, kind, flags, width, precision)
        if kind not in "cs":
            return (machine.numbers.real_text or _real_number)(value, kind, flags, width, precision)
        if kind == "c":
            value, kind, precision = as_char(value), "s", -1
        elif value is None:
            value = "(null)"
        elif isinstance(value, bytes | bytearray) or hasattr(value, "as_text"):
            value = as_str(value)
        dot = "" if precision < 0 else f".{precision}"
        return str(f"%{flags}{width or ''}{dot}{kind}" % (value,))

    # From a % that starts no conversion on, the text is printed as it stands.
    end = next(WELL_FORMED.finditer(template)).end()
    return CONVERSION.sub(convert, template[:end]) + template[end:]


def _far_address(address: int) -> str:
    segment, offset = divmod(unsigned(address, 32), 0x10000)
    return f"{segment:04X}:{offset:04X}"


def digits_of(number: int, radix: int) -> str:
    digits = ""
    while number or not digits:
        number, digit = divmod(number, radix)
        digits = DIGITS[digit] + digits
    return digits


def exact_decimal(value: float) -> Decimal:
    """To the 18 digits that Turbo C worked out. It wrote zeros for the rest."""
    numerator, denominator = value.as_integer_ratio()
    return KEPT.divide(numerator, denominator) if numerator else Decimal(float(value))


def _real_number(value: float, kind: str, flags: str, width: int, precision: int) -> str:
    is_precise, precision = precision >= 0, 6 if precision < 0 else precision
    if isinstance(value, float) and not isfinite(value):
        text = ("-" if copysign(1, value) < 0 else "+") + f"{abs(value):F}"
        return text.ljust(width) if "-" in flags else text.rjust(width)
    number = exact_decimal(value)
    room = MOST_DIGITS - 1 - number.adjusted()  # for decimals
    if kind != "f":
        text = f"%{'#' * ('#' in flags)}.{precision}{kind}" % abs(float(value))
    elif room < 0:
        text = format(abs(number), f".{MOST_DIGITS - 1}e")
    else:
        text = format(abs(number), f".{min(precision, room)}f")
        text += "." if "#" in flags and precision == 0 else ""
    sign = "-" if number.is_signed() else _sign_flag(flags)
    if "-" in flags:
        return (sign + text).ljust(width)
    if "0" not in flags:
        return (sign + text).rjust(width)
    # With a precision, Turbo C's zeros fill the whole width, and then the sign is added.
    return sign + text.zfill(width) if is_precise else (sign + text).zfill(width)


def _sign_flag(flags: str) -> str:
    return "+" if "+" in flags else " " if " " in flags else ""


def _whole_number(number: int, kind: str, flags: str, width: int, precision: int) -> str:
    digits = "" if number == precision == 0 else digits_of(abs(number), RADIXES[kind])
    is_prefixed = "#" in flags and kind in "xX" and number
    digits, prefix = digits.zfill(precision - 2 if is_prefixed else precision), ""
    if kind in "diu":
        prefix = "-" if number < 0 else _sign_flag(flags) if digits else ""
    elif "#" in flags and kind == "o" and not digits.startswith("0"):
        prefix = "0"
    elif is_prefixed:
        prefix = "0x"
    if "0" in flags and "-" not in flags and precision < 0:
        digits = digits.zfill(width - len(prefix))
    text = (prefix + digits).upper() if kind == "X" else prefix + digits
    return text.ljust(width) if "-" in flags else text.rjust(width)
