"""Indexed PNG, as bytes. pyxel's own writer can only save to a file, in the window's colours."""

import struct
import zlib
from collections.abc import Sequence

END = b"\0\0\0\0IEND\xaeB`\x82"


def encode_png(width: int, pixels: bytes, colors: Sequence[tuple[int, int, int]]) -> bytes:
    """`pixels` holds an index into `colors` a byte, row by row. RGB runs from 0 to 255."""
    rows = [b"\0" + pixels[start : start + width] for start in range(0, len(pixels), width)]
    chunks = (
        b"IHDR" + struct.pack(">II5B", width, len(rows), 8, 3, 0, 0, 0),
        b"PLTE" + b"".join(map(bytes, colors)),
        b"IDAT" + zlib.compress(b"".join(rows)),
    )
    return b"\x89PNG\r\n\x1a\n" + b"".join(map(_framed, chunks)) + END


def signed(png: bytes) -> bytes:
    """With a mark that it is our screenshot. The mark holds a sum, so any editing voids it."""
    mark = b"tEXtSoftware\0Retro Maze screenshot %08x" % zlib.crc32(png)
    return png.removesuffix(END) + _framed(mark) + END


def is_signed(png: bytes) -> bool:
    return signed(png[: -len(signed(END))] + END) == png


def _framed(chunk: bytes) -> bytes:
    return (len(chunk) - 4).to_bytes(4) + chunk + zlib.crc32(chunk).to_bytes(4)
