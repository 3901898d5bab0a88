"""Constants, as they are written."""

import re
from dataclasses import replace

from retro_maze.c.encoding import encode

from ..compilers import Compiler
from ..datatypes import (
    CHAR,
    DOUBLE,
    FLOAT,
    INT,
    LONG_DOUBLE,
    TEXT,
)
from ..diagnostics import SourceError
from ..tokens import Token, literal_text
from ..tree import Number, String

INTEGER = re.compile(
    r"(?i)(0x[0-9a-f]{1,32}|0b[01]{1,64}|0[0-7]{0,32}|[1-9][0-9]{0,32})([ul]{0,3})"
)
REAL = re.compile(r"(?i)((?:\d+\.\d*|\.\d+|\d+(?=e))(?:e[-+]?\d+)?)([fl]?)")
LARGEST_REAL = 1.7976931348623157e308


def number(token: Token, compiler: Compiler) -> Number:
    if found := INTEGER.fullmatch(token.text):
        digits, suffix = found[1], found[2].lower()
        radix = {"0x": 16, "0b": 2}.get(digits[:2].lower(), 8 if digits[0] == "0" else 10)
        sizes = [compiler.integers[size] for size in ("int", "long", "long long")]
        widest = sizes[-1][1]
        value = widest.wrapped(int(digits, radix))
        signs = (1,) if "u" in suffix else (0,) if radix == 10 else (0, 1)
        types = (pair[sign] for pair in sizes[min(suffix.count("l"), 2) :] for sign in signs)
        type = next((each for each in types if value <= each.highest), widest)
        spelling = "0x" + digits[2:][-2 * widest.size :] if radix == 16 else ""
        return Number(token.place, spelling, type=type, value=value)
    if found := REAL.fullmatch(token.text):
        real = {"f": FLOAT, "l": LONG_DOUBLE, "": DOUBLE}[found[2].lower()]
        exact = min(float(found[1]), LARGEST_REAL)
        spelling = found[1] if real is LONG_DOUBLE else repr(exact)
        return Number(token.place, spelling, type=real, value=real.rounded(exact))
    hint = ": a leading 0 makes it octal" if token.text.isdigit() else ""
    raise SourceError(token.place, f"`{token.text[:40]}` is not a number{hint}")


def character(token: Token, is_cpp: bool, compiler: Compiler) -> Number:
    """A char is signed. Turbo C made one int of two characters, and MinGW of the last four."""
    text = literal_text(token)
    data = encode(text)
    whole = compiler.int
    if len(data) > 1 and compiler.is_modern:
        return Number(token.place, type=whole, value=whole.wrapped(int.from_bytes(data[-4:])))
    if len(data) == 2:
        return Number(token.place, type=INT, value=INT.wrapped(int.from_bytes(data, "little")))
    if len(data) != 1:
        raise SourceError(
            token.place, 'single quotes hold one character; a text needs "double" ones'
        )
    return Number(
        token.place, "", text, type=CHAR if is_cpp else whole, value=CHAR.wrapped(data[0])
    )


def string(parts: list[Token], is_chinese: bool) -> String:
    """A Chinese DOS had two bytes for some signs, such as ■, that code page 437 has in one."""
    text = "".join(map(literal_text, parts))
    data = b""
    if is_chinese and not text.isascii():
        spelt = (part.text.encode("gbk", "replace").decode("cp437") for part in parts)
        data = encode(
            "".join(
                literal_text(replace(part, text=each))
                for part, each in zip(parts, spelt, strict=True)
            )
        )
    return String(parts[0].place, text, None, b"" if data == encode(text) else data, type=TEXT)
