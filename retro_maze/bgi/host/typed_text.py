"""Text that comes with no keys: from a phone's keyboard, an input method or the clipboard."""

import unicodedata

from ..fonts.bitmap import is_chinese
from .keycodes import KEYS, Keystroke, char_code

# As on a Chinese DOS, a character comes as its two bytes, under these scan codes.
FIRST_HALF, SECOND_HALF = 0x9000, 0x9100
CONTROLS = {"\n": "Enter", "\r": "Enter", "\t": "Tab", "\b": "Backspace"}


def strokes_of(text: str, takes_any_letter: bool = False) -> list[Keystroke]:
    composed = unicodedata.normalize("NFC", text).replace("\r\n", "\n")
    return [Keystroke(code) for char in composed for code in _codes_of(char, takes_any_letter)]


def _codes_of(char: str, takes_any_letter: bool) -> list[int]:
    """A letter that the fonts lack, such as ã, comes without its accent."""
    if char in CONTROLS:
        return [KEYS[CONTROLS[char]].plain]
    if not char_code(char) and (is_chinese(char) or (takes_any_letter and char.isprintable())):
        first, *others = char.encode("gb2312" if is_chinese(char) else "gb18030")
        return [FIRST_HALF | first, *(SECOND_HALF | byte for byte in others)]
    code = char_code(char) or char_code(unicodedata.normalize("NFKD", char)[0])
    return [code] if code & 0xFF >= ord(" ") else []


def starts_chinese(key: int) -> bool:
    return key & 0xFF00 == FIRST_HALF and key != FIRST_HALF


def ends_wide(key: int) -> bool:
    return key & 0xFF00 == SECOND_HALF and key != SECOND_HALF


def chinese_of(first: int, second: int) -> str:
    return bytes([first & 0xFF, second & 0xFF]).decode("gb2312", "ignore")
