"""stdlib.h's conversions between numbers and text, beyond `atoi` and `itoa`."""

import re
import string

from retro_maze import bgi
from retro_maze.bgi.formats.printing import exact_decimal

from .arrays import Address
from .errors import ERANGE, fail
from .pointers import chars
from .strings import Text, bytes_of

DIGITS = string.digits + string.ascii_lowercase
REAL = re.compile(rb"\s*[-+]?(?:(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?)")


def _note_end(end: Address | None, text: Text, length: int) -> None:
    if end is not None:
        end.value = (chars(text) if isinstance(text, str) else text) + length


def _integer(text: Text, end: Address | None, radix: int) -> int:
    data = bytes_of(text).decode("cp437").lower()
    if radix == 0:
        digits = data.lstrip().lstrip("+-")
        radix = 16 if digits.startswith("0x") else 8 if digits.startswith("0") else 10
    found = 2 <= radix <= len(DIGITS) and re.match(
        rf"\s*[-+]?{'(0x)?' if radix == 16 else ''}[{DIGITS[:radix]}]+", data
    )
    _note_end(end, text, found.end() if found else 0)
    return int(found[0], radix) if found else 0


def _within(value: int, lowest: int, highest: int) -> int:
    if not lowest <= value <= highest:
        fail(ERANGE)
    return min(max(value, lowest), highest)


def strtol(text: Text, end: Address | None, radix: int) -> int:
    return _within(_integer(text, end, radix), -(1 << 31), (1 << 31) - 1)


def strtoul(text: Text, end: Address | None, radix: int) -> int:
    return _within(_integer(text, end, radix), 1 - (1 << 32), (1 << 32) - 1) % (1 << 32)


def strtod(text: Text, end: Address | None) -> float:
    found = REAL.match(bytes_of(text))
    _note_end(end, text, found.end() if found else 0)
    return bgi.atof(found[0]) if found else 0.0


def ecvt(value: float, count: int, point: Address, is_negative: Address) -> str:
    digits, _, exponent = format(abs(exact_decimal(value)), f".{max(count, 1) - 1}e").partition("e")
    point.value, is_negative.value = int(exponent) + 1 if value else 1, value < 0
    return digits.replace(".", "")


def fcvt(value: float, decimals: int, point: Address, is_negative: Address) -> str:
    decimals = max(decimals, 0)
    digits = format(abs(exact_decimal(value)), f".{decimals}f").replace(".", "")
    digits = digits.lstrip("0") or digits
    point.value, is_negative.value = len(digits) - decimals, value < 0
    return digits


def gcvt(value: float, count: int) -> str:
    return bgi.sprintf("%.*g", count, value)
