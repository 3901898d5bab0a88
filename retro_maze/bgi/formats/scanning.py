"""scanf's conversions. Like C, they read one character too many, and give that one back."""

import re
import sys
from collections.abc import Callable
from typing import Any

from ..fonts.bitmap import CODES, as_str
from .printing import unsigned

Fields = tuple[Any, ...]  # ints, floats and strs, as the format says

DIRECTIVE = re.compile(r"(?s)%(\*?)(\d*)([hlL]?)(\[\^?.[^\]]*\]|[diouxXDIOUeEfgGcsn])|%(%)|(.)")
SPACES = " \t\n\r\v\f"
# For each kind of number: what could still grow into one, and its radix.
NUMBERS = {
    "d": (r"[-+]?[0-9]*", 10),
    "u": (r"[-+]?[0-9]*", 10),
    "o": (r"[-+]?[0-7]*", 8),
    "x": (r"(?i)[-+]?(0x)?[0-9a-f]*", 16),
    "i": (r"(?i)[-+]?(0x[0-9a-f]*|0[0-7]*|[1-9][0-9]*)?", 0),
}
REAL_START = r"[-+]?(\.?|([0-9]+\.?[0-9]*|\.[0-9]+)([eE][-+]?[0-9]*)?)|[-+]I(NF?)?"


class Source:
    """Characters, with room to give one back. An empty string is the end."""

    def __init__(self, read: Callable[[], str]) -> None:
        self._read = read
        self.unread = ""
        self.count = 0

    def take_while(self, fits: Callable[[str], object], width: int = 0) -> str:
        """The longest text that `fits` accepts, of at most `width` characters unless that is 0."""
        text = ""
        while not width or len(text) < width:
            self.unread = self.unread or self._read()
            if not self.unread or not fits(text + self.unread):
                break
            text, self.unread = text + self.unread, ""
        self.count += len(text)
        return text

    def skip_spaces(self) -> None:
        self.take_while(lambda text: text[-1] in SPACES)


def scan_text(text: str | bytes, template: str) -> Fields:
    chars = iter(as_str(text))
    return scan(Source(lambda: next(chars, "")), template)


def scan(source: Source, template: str) -> Fields:
    directives = DIRECTIVE.findall(template)
    if any(literal == "%" for *_, literal in directives):
        raise ValueError(f"scanf: {template!r} has a % that starts no conversion")
    fields = []
    for is_skipped, width, length, kind, percent, literal in directives:
        if kind:
            value = _convert(source, kind, int(width or 0))
            if value is None:
                break
            if kind in "ouxX" and isinstance(value, int):
                value = unsigned(value, 32 if length == "l" else 16)
            if not is_skipped:
                fields.append(value)
        elif not _match(source, percent or literal):
            break
    count = sum(1 for is_skipped, _, _, kind, *_ in directives if kind and not is_skipped)
    return (*fields, *[None] * (count - len(fields)))


def _match(source: Source, char: str) -> bool:
    """A space in the format stands for any number of them, even none."""
    if char in SPACES:
        source.skip_spaces()
    return char in SPACES or bool(source.take_while(lambda text: text == char, 1))


def _convert(source: Source, kind: str, width: int) -> int | float | str | None:
    if kind == "n":
        return source.count
    if kind == "c":
        text = source.take_while(bool, width or 1)
        if len(text) < (width or 1):
            return None
        return text if width > 1 else CODES.get(text, ord(text))
    if kind.startswith("["):
        is_negated = kind.startswith("[^")
        members = _members(kind[1 + is_negated : -1])
        return source.take_while(lambda text: (text[-1] in members) != is_negated, width) or None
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
