"""scanf's conversions. Like C, they look at one character more than they take."""

import re
import sys
from array import array
from typing import Any

from ..fonts.bitmap import CODES, as_str
from ..machine import machine
from .integers import signed, unsigned
from .source import SPACES, Source, source_of
from .styles import LENGTH

Fields = tuple[Any, ...]  # ints, floats and strs, as the format says

DIRECTIVE = re.compile(rf"(?s)%(\*?)(\d*){LENGTH}(\[\^?.[^\]]*\]|[diouxXDIOUeEfgGcsnp])|%(%)|(.)")
# For each kind of number: what could still grow into one, and its radix.
NUMBERS = {
    "d": (r"[-+]?[0-9]*", 10),
    "u": (r"[-+]?[0-9]*", 10),
    "o": (r"[-+]?[0-7]*", 8),
    "x": (r"(?i)[-+]?(0x)?[0-9a-f]*", 16),
    "p": (r"(?i)[0-9a-f]*", 16),
    "i": (r"(?i)[-+]?(0x[0-9a-f]*|0[0-7]*|[1-9][0-9]*)?", 0),
}
REAL_START = r"[-+]?(\.?|([0-9]+\.?[0-9]*|\.[0-9]+)([eE][-+]?[0-9]*)?)|[-+]I(NF?)?"


class AtEnd(tuple[Any, ...]):
    """The fields of a scan that met the end before its first conversion, where C gave EOF."""


def scan_text(text: str | bytes, template: str) -> Fields:
    return scan(source_of(as_str(text)), template)


def scan(source: Source, template: str) -> Fields:
    directives, start = DIRECTIVE.findall(template), source.count
    if any(literal == "%" for *_, literal in directives):
        raise ValueError(f"scanf: {template!r} has a % that starts no conversion")
    fields: list[Any] = []
    for is_skipped, width, length, kind, percent, literal in directives:
        if width and not int(width):
            break
        if not kind:
            if _match(source, percent or literal):
                continue
            break
        value = source.count - start if kind == "n" else _convert(source, kind, int(width or 0))
        if value is None:
            break
        if not is_skipped:  # a set that matches nothing stores "", and the scan goes on
            fields.append(_as_stored(value, kind, length))
    count = sum(1 for is_skipped, _, _, kind, *_ in directives if kind and not is_skipped)
    filled = (*fields, *[None] * (count - len(fields)))
    return AtEnd(filled) if source.is_at_end and fields in ([], [""]) else filled


def _as_stored(value: int | float | str, kind: str, length: str) -> int | float | str:
    bits = 8 if kind == "c" else machine.numbers.bits_of("l" if kind in "DIOU" else length)
    if isinstance(value, int) and kind.lower() in "ouxp":
        return unsigned(value, bits)
    if isinstance(value, int):
        return signed(value, bits)
    if isinstance(value, float) and not length and machine.numbers.is_cut:
        return array("f", [value])[0]
    return value


def _match(source: Source, char: str) -> bool:
    """A space in the format stands for any number of them, even none."""
    if char in SPACES:
        source.skip_spaces()
    return char in SPACES or bool(source.take_while(lambda text: text == char, 1))


def _convert(source: Source, kind: str, width: int) -> int | float | str | None:
    if kind == "c":
        text = source.take_while(bool, width or 1)
        if len(text) < (width or 1):
            return None
        return text if width > 1 else CODES.get(text, ord(text))
    if kind.startswith("["):
        is_negated = kind.startswith("[^")
        members = _members(kind[1 + is_negated : -1])
        return source.take_while(lambda text: (text[-1] in members) != is_negated, width)
    source.skip_spaces()
    if kind == "s":
        return source.take_while(lambda text: text[-1] not in SPACES, width) or None
    if kind.lower() in NUMBERS:
        start, radix = NUMBERS[kind.lower()]
        return _whole_number(source.take_while(re.compile(start).fullmatch, width), radix)
    text = source.take_while(re.compile(REAL_START).fullmatch, width).rstrip("eE+-")
    if text.endswith("INF"):
        return float(text)
    if not any(map(str.isdigit, text)):
        return None
    return min(max(float(text), -sys.float_info.max), sys.float_info.max)


def _whole_number(text: str, radix: int) -> int | None:
    digits = text.lstrip("+-").lower()
    if not digits:
        return None
    if radix == 0:
        radix = 16 if digits.startswith("0x") else 8 if digits.startswith("0") else 10
    return int(text.rstrip("xX"), radix)


def _members(listed: str) -> str:
    """The characters of a set such as a-z0-9."""

    def spelled_out(span: re.Match[str]) -> str:
        return "".join(map(chr, range(ord(span[1]), ord(span[2]) + 1))) or span[0]

    return re.sub("(.)-(?=(.))", spelled_out, listed)
