"""An animated GIF, written a frame at a time. Pillow holds them all, and a page has no Pillow."""

import struct
from collections.abc import Iterable, Iterator
from typing import NamedTuple

HEAD = struct.Struct("<6sHH3x")
LOOP = b"\x21\xff\x0bNETSCAPE2.0\x03\x01\0\0\0"
MARK = b"\x21\xfe\x14Retro Maze recording\0"  # a comment, by which we know our own
FRAME_HEAD = struct.Struct("<4BH2xBHHHHB")
KEEP_UNDER, OWN_256_COLORS = 4, 0x87
CLEAR, END, MOST_CODES = 256, 257, 4096


class Frame(NamedTuple):
    pixels: bytes  # an index into the colours a byte, row by row
    colors: bytes  # red, green and blue in turn
    hundredths: int  # of a second, for which it stays


def encode_gif(width: int, height: int, frames: Iterable[Frame]) -> Iterator[bytes]:
    """Each frame holds only the box in which it differs from the one before."""
    yield HEAD.pack(b"GIF89a", width, height) + LOOP + MARK
    before = Frame(b"", b"", 0)
    for frame in frames:
        old = before.pixels if frame.colors.startswith(before.colors) else b""
        left, top, right, bottom = _changed_box(old, frame.pixels, width, height)
        rows = (frame.pixels[y * width + left : y * width + right] for y in range(top, bottom))
        size = right - left, bottom - top
        yield FRAME_HEAD.pack(
            0x21, 0xF9, 4, KEEP_UNDER, frame.hundredths, 0x2C, left, top, *size, OWN_256_COLORS
        )
        yield frame.colors.ljust(3 * 256, b"\0") + b"\x08" + _in_blocks(_lzw(b"".join(rows)))
        before = frame
    yield b";"


def is_ours(start: bytes) -> bool:
    return start[HEAD.size :].startswith(LOOP + MARK)


def _changed_box(old: bytes, new: bytes, width: int, height: int) -> tuple[int, int, int, int]:
    if not old:
        return 0, 0, width, height
    rows, columns = [], 0
    for y in range(height):
        one, other = old[y * width : (y + 1) * width], new[y * width : (y + 1) * width]
        if one != other:
            rows.append(y)
            columns |= int.from_bytes(one) ^ int.from_bytes(other)
    if not rows:
        return 0, 0, 1, 1
    marks = columns.to_bytes(width)
    return width - len(marks.lstrip(b"\0")), rows[0], len(marks.rstrip(b"\0")), rows[-1] + 1


def _lzw(pixels: bytes) -> bytes:
    packed, bits, count = bytearray(), 0, 0
    for code, size in _codes(pixels):
        bits, count = bits | code << count, count + size
        while count >= 8:
            packed.append(bits & 0xFF)
            bits, count = bits >> 8, count - 8
    return bytes(packed) + bytes([bits] if count else [])


def _codes(pixels: bytes) -> Iterator[tuple[int, int]]:
    """Each with its number of bits."""
    known: dict[int, int] = {}
    run = pixels[0]
    yield CLEAR, 9
    for pixel in pixels[1:]:
        if longer := known.get(run << 8 | pixel):
            run = longer
            continue
        last = END + len(known)
        yield run, last.bit_length()
        if last + 1 < MOST_CODES:
            known[run << 8 | pixel] = last + 1
        else:
            yield CLEAR, last.bit_length()
            known.clear()
        run = pixel
    last = END + len(known)
    yield run, last.bit_length()
    yield END, min(last + 1, MOST_CODES - 1).bit_length()


def _in_blocks(data: bytes) -> bytes:
    blocks = (data[start : start + 255] for start in range(0, len(data), 255))
    return b"".join(bytes([len(block)]) + block for block in blocks) + b"\0"
