"""The bitmap fonts: code page 437 in glyphs 8 pixels wide, and GB 2312 in glyphs of 16×16."""

import unicodedata
from functools import lru_cache
from typing import NamedTuple

from ..bits import bits_to_bytes
from . import font_file

CODES = {char: code for code, char in enumerate(bytes(range(256)).decode("cp437"))}
# The PC showed pictures for its control codes, which Python's codec does not know.
CODES |= {char: code for code, char in enumerate("☺☻♥♦♣♠•◘○◙♂♀♪♫☼►◄↕‼¶§▬↨↑↓→←∟↔▲▼", 1)}
CODES["⌂"] = 127
UNKNOWN = "?"
CHINESE_SIDE = 16
# Both sets have such signs as ■ and ←. The Chinese ones, which are twice as wide, are told apart
# by standing this much higher, among Unicode's private characters.
WIDE = 0xF0000


class Bitmap(NamedTuple):
    """A byte of 0 or 1 for each pixel, column by column, so that glyphs join end to end."""

    width: int
    height: int
    columns: bytes

    def rows(self) -> bytes:
        return b"".join([self.columns[y :: self.height] for y in range(self.height)])

    def rows_turned(self) -> bytes:
        """The rows after a quarter turn to the left: the last column comes first."""
        starts = reversed(range(0, len(self.columns), self.height))
        return b"".join([self.columns[start : start + self.height] for start in starts])

    def turned(self) -> "Bitmap":
        rows = self.rows_turned()
        columns = b"".join([rows[x :: self.height] for x in range(self.height)])
        return Bitmap(self.height, self.width, columns)


def as_str(text: str | bytes) -> str:
    """Bytes are code page 437. Like a C string, a text ends at its first NUL."""
    if isinstance(text, bytes | bytearray):
        text = text.decode("cp437")
    elif not isinstance(text, str):
        if not hasattr(text, "as_text"):  # as a char array of retro_maze.c has
            raise TypeError(f"text must be str or bytes, not {type(text).__name__}")
        text = text.as_text()
    return text.partition("\0")[0]


def as_char(char: int | str | bytes) -> str:
    """A C char: a code in code page 437, or a text of one character."""
    if isinstance(char, str | bytes):
        return as_str(char)[:1]
    return bytes([int(char) & 0xFF]).decode("cp437")


def plain_sign(char: str) -> str:
    return chr(ord(char) % WIDE)


def is_chinese(char: str) -> bool:
    return char not in CODES and _chinese_bits(char) is not None


def undrawable(text: str) -> list[str]:
    chars = dict.fromkeys("" if text.isascii() else unicodedata.normalize("NFC", text))
    return [char for char in chars if not (char in CODES or is_chinese(char))]


def side_of(char: str, size: int) -> int:
    """The width, and the height, of a character of the default font at a text size."""
    return CHINESE_SIDE * max(1, size // 2) if is_chinese(char) else 8 * size


@lru_cache(maxsize=2048)
def default_glyph(char: str, size: int, line_height: int) -> Bitmap:
    """A character of the default font, magnified, and centred on a line that may be taller."""
    glyph = _glyph(char, "default-8.bin")
    side = side_of(char, size)
    scale = side // glyph.width
    columns = []
    for start in range(0, len(glyph.columns), glyph.height):
        column = b"".join(bytes([bit]) * scale for bit in glyph.columns[start:][: glyph.height])
        columns += [column.center(line_height, b"\0")] * scale
    return Bitmap(side, line_height, b"".join(columns))


@lru_cache(maxsize=512)
def console_glyph(char: str, height: int) -> Bitmap:
    """A character as the BIOS prints it. Chinese is two cells wide, and squeezed to the height."""
    glyph = _glyph(char, f"bios-{height}.bin")
    kept_rows = [y * glyph.height // height for y in range(height)]
    starts = range(0, len(glyph.columns), glyph.height)
    columns = bytes(glyph.columns[start + y] for start in starts for y in kept_rows)
    return Bitmap(glyph.width, height, columns)


def _glyph(char: str, file_name: str) -> Bitmap:
    bits = None if char in CODES else _chinese_bits(char)
    width = CHINESE_SIDE if bits else 8
    if bits is None:
        font = font_file(file_name)
        height, code = len(font) // 256, CODES.get(char, CODES[UNKNOWN])
        bits = font[code * height : (code + 1) * height]
    rows = bits_to_bytes(bits)
    return Bitmap(width, len(rows) // width, b"".join(rows[x::width] for x in range(width)))


def _chinese_bits(char: str) -> bytes | None:
    code = plain_sign(char).encode("gb2312", errors="ignore")
    if len(code) != 2:
        return None
    start = 32 * (94 * (code[0] - 0xA1) + code[1] - 0xA1)
    return font_file("chinese-16.bin")[start : start + 32]
