"""Borland's .CHR format.

After "PK", two backspaces and a description that ends in Ctrl-Z, a word gives the offset of the
font's own header. That is followed by a word for each glyph (where its commands start), a byte
for each glyph (its width), and the commands. A command is two bytes, x and y in 7 signed bits
each; their top bits say "draw to" (both), "move to" (the first) or "end" (neither).
"""

import struct
from typing import NamedTuple

SIGNATURE = b"PK\b\b"
HEADER = struct.Struct("<cHxBHxbxb5x")
MAX_FILE_BYTES = 0x20000  # beyond the reach of its 16-bit offsets
MAX_COMMANDS = 1000  # in one glyph; the most ornate built-in letter has about 120


class InvalidFontError(Exception):
    pass


class Glyph(NamedTuple):
    width: int
    commands: tuple[tuple[bool, int, int], ...]  # pen down?, x, y up from the baseline


class StrokedFont(NamedTuple):
    height: int
    glyphs: dict[int, Glyph]
    is_stand_in: bool = False  # one of ours, in place of one of Borland's


def parse_font(data: bytes) -> StrokedFont:
    try:
        if not data.startswith(SIGNATURE):
            raise InvalidFontError
        (start,) = struct.unpack_from("<H", data, data.index(b"\x1a") + 1)
        mark, count, first_code, commands_at, top, bottom = HEADER.unpack_from(data, start)
        if mark != b"+" or not 0 < count <= 256 - first_code or top <= bottom:
            raise InvalidFontError
        offsets = struct.unpack_from(f"<{count}H", data, start + HEADER.size)
        widths = struct.unpack_from(f"{count}B", data, start + HEADER.size + 2 * count)
    except (ValueError, struct.error):
        raise InvalidFontError from None
    glyphs = {
        first_code + index: Glyph(width, _commands(data, start + commands_at + offset))
        for index, (offset, width) in enumerate(zip(offsets, widths, strict=True))
    }
    return StrokedFont(top - bottom, glyphs)


def _commands(data: bytes, start: int) -> tuple[tuple[bool, int, int], ...]:
    commands: list[tuple[bool, int, int]] = []
    for at in range(start, min(start + 2 * MAX_COMMANDS, len(data) - 1), 2):
        x, y = data[at], data[at + 1]
        if x & 0x80:
            commands.append((bool(y & 0x80), _signed(x), _signed(y)))
        elif not y & 0x80:  # The fourth kind, "fill", is one that the BGI ignores.
            return tuple(commands)
    raise InvalidFontError


def _signed(byte: int) -> int:
    return (byte & 0x3F) - (byte & 0x40)
