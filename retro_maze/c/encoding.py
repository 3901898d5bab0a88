"""Between Python's text and the bytes of a C string: code page 437, or GBK on a Chinese DOS."""

import re

from retro_maze.bgi.fonts.bitmap import CODES, UNKNOWN, WIDE, plain_sign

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
        _decode_pair(part) if index % 2 else part.decode("cp437")
        for index, part in enumerate(parts)
    )


def _decode_pair(pair: bytes) -> str:
    char = pair.decode("gbk", "ignore")
    return chr(WIDE + ord(char)) if char in CODES else char or pair.decode("cp437")


def _encode_char(char: str) -> bytes:
    if char in CODES:
        return bytes([CODES[char]])
    return plain_sign(char).encode("gbk", "ignore") or UNKNOWN.encode()
