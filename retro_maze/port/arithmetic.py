"""C's number literals, and its operators on constants."""

import math
import operator
import re
from collections.abc import Callable
from typing import Any

from retro_maze.c import quotient, remainder

from .errors import SourceError
from .tokens import Token

LEVELS = "||", "&&", "|", "^", "&", "== !=", "< > <= >=", "<< >>", "+ -", "* / %"
PRECEDENCE = {sign: level for level, signs in enumerate(LEVELS, 1) for sign in signs.split()}
COMPARISONS = "==", "!=", "<", ">", "<=", ">="
OPERATIONS: dict[str, Callable[[Any, Any], Any]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": lambda a, b: a / b if isinstance(a + b, float) else quotient(a, b),
    "%": remainder,
    "<<": lambda a, b: a << (b & 31),
    ">>": lambda a, b: a >> (b & 31),
    "&": operator.and_,
    "|": operator.or_,
    "^": operator.xor,
    "&&": lambda a, b: bool(a and b),
    "||": lambda a, b: bool(a or b),
    "==": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    ">": operator.gt,
    "<=": operator.le,
    ">=": operator.ge,
}
WHOLE = re.compile(r"(?i)(0x[0-9a-f]{1,40}|[0-9]{1,40})([ul]*)")
REAL = re.compile(r"(?i)((?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:e[-+]?[0-9]+)?)[fl]?")


def fold(sign: str, left: float, right: float) -> float | None:
    if sign in "/%" and right == 0:
        return None
    value = OPERATIONS[sign](left, right)
    if isinstance(value, float):
        return value if math.isfinite(value) else None
    return int(value)


def parse_number(token: Token) -> tuple[float, str, str]:
    """Its value, the name of its type, and how Python writes it."""
    if match := WHOLE.fullmatch(token.text):
        digits, suffix = match[1], match[2].lower()
        radix = 16 if "x" in digits.lower() else 8 if digits[0] == "0" else 10
        if radix == 8 and re.search("[89]", digits):
            raise SourceError(token.place, f"{token.text} starts with 0, but is not octal")
        value = int(digits, radix) & 0xFFFFFFFF
        highest = {"int": 0x7FFF, "unsigned": 0xFFFF, "long": 0x7FFFFFFF, "unsigned_long": value}
        type_name = next(
            name
            for name, most in highest.items()
            if value <= most
            and ("l" not in suffix or "long" in name)
            and ("u" not in suffix or "unsigned" in name)
            and (name != "unsigned" or radix != 10 or "u" in suffix)
        )
        is_plain = radix == 10 or (radix == 8 and value < 8) or value != int(digits, radix)
        spelling = "0x" + digits[2:].upper() if radix == 16 else f"0o{value:o}"
        return value, type_name, str(value) if is_plain else spelling
    if (match := REAL.fullmatch(token.text)) and math.isfinite(float(match[1])):
        return float(match[1]), "double", repr(float(match[1]))
    raise SourceError(token.place, f"{token.text[:40]} is not a number")
