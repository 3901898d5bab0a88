"""Text that comes with no keys: from a phone's keyboard, an input method or the clipboard."""

import unicodedata

from ..fonts.bitmap import is_chinese
from .keycodes import KEYS, Keystroke, char_code

# As on a Chinese DOS, a character comes as its two bytes, under these scan codes.
FIRST_HALF, SECOND_HALF = 0x9000, 0x9100
CONTROLS = {"\n": "Enter", "\r": "Enter", "\t": "Tab", "\b": "Backspace"}


def strokes_of(text: str) -> list[Keystroke]:
    composed = unicodedata.normalize("NFC", text).replace("\r\n", "\n")
    return [Keystroke(code) for char in composed for code in _codes_of(char)]


def _codes_of(char: str) -> list[int]:
    """A letter that the fonts lack, such as ã, comes without its accent."""
    if char in CONTROLS:
        return [KEYS[CONTROLS[char]].plain]
    if not char_code(char) and is_chinese(char):
        first, second = char.encode("gb2312")
        return [FIRST_HALF | first, SECOND_HALF | second]
    code = char_code(char) or char_code(unicodedata.normalize("NFKD", char)[0])
    return [code] if code & 0xFF >= ord(" ") else []


def undrawable(text: str) -> list[str]:
    chars = dict.fromkeys(unicodedata.normalize("NFC", text))
    return [char for char in chars if not (char.isascii() or char_code(char) or is_chinese(char))]


def starts_chinese(key: int) -> bool:
    return key & 0xFF00 == FIRST_HALF and key != FIRST_HALF


def chinese_of(first: int, second: int) -> str:
    return bytes([first & 0xFF, second & 0xFF]).decode("gb2312", "ignore")
