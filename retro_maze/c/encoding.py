"""Between Python's text and the bytes of a C string: code page 437, or GBK on a Chinese DOS."""

import re

from retro_maze.bgi.fonts.bitmap import CODES, UNKNOWN

HANZI = re.compile(rb"([\xa1-\xf7][\xa1-\xfe])")
_is_chinese = False


def use_chinese(is_chinese: bool = True) -> None:
    """From now on two bytes above 160 are one Chinese character, not two of code page 437."""
    global _is_chinese
    _is_chinese = is_chinese


def encode(text: str) -> bytes:
    return text.encode() if text.isascii() else b"".join(map(_encode_char, text))


def decode(data: bytes) -> str:
    if not _is_chinese:
        return data.decode("cp437")
    parts = HANZI.split(data)  # every second part is a pair
    return "".join(
        (part.decode("gbk", "ignore") if index % 2 else "") or part.decode("cp437")
        for index, part in enumerate(parts)
    )


def _encode_char(char: str) -> bytes:
    if char in CODES:
        return bytes([CODES[char]])
    return char.encode("gbk", "ignore") or UNKNOWN.encode()
