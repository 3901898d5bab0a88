"""Indexed PNG, as bytes. pyxel's own writer can only save to a file, in the window's colours."""

import struct
import zlib
from collections.abc import Sequence


def encode_png(width: int, pixels: bytes, colors: Sequence[tuple[int, int, int]]) -> bytes:
    """`pixels` holds an index into `colors` a byte, row by row. RGB runs from 0 to 255."""
    rows = [b"\0" + pixels[start : start + width] for start in range(0, len(pixels), width)]
    chunks = (
        b"IHDR" + struct.pack(">II5B", width, len(rows), 8, 3, 0, 0, 0),
        b"PLTE" + b"".join(map(bytes, colors)),
        b"IDAT" + zlib.compress(b"".join(rows)),
        b"IEND",
    )
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        (len(chunk) - 4).to_bytes(4) + chunk + zlib.crc32(chunk).to_bytes(4) for chunk in chunks
    )
