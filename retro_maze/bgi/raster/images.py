"""Images in Borland's layout.

Two 16-bit words give the width and height, each less one. Every row follows as four bit planes,
the highest first, each padded to whole bytes with the leftmost pixel in the top bit. Two unused
bytes end the image. A plane holds one bit of every pixel's colour, as the EGA's memory did.
In the CGA's modes a row is one plane, with one or two bits to a pixel.
"""

import operator
import struct
from collections.abc import Callable
from functools import cache, lru_cache
from typing import NamedTuple

from ..constants import AND_PUT, COPY_PUT, NOT_PUT, OR_PUT, XOR_PUT
from .page import Page

HEADER = struct.Struct("<HH")
UNUSED_BYTES = 2
DIGITS = b"0123"
BLENDS: dict[int, Callable[[int, int], int]] = {
    XOR_PUT: operator.xor,
    OR_PUT: operator.or_,
    AND_PUT: operator.and_,
}


class Planes(NamedTuple):
    shifts: tuple[int, ...]  # of the bits of a colour that each plane holds
    bits: int  # to a pixel, in each

    def row_size(self, width: int) -> int:
        """Of one plane."""
        return (width * self.bits + 7) // 8


@cache
def planes_of(colors: int) -> Planes:
    depth = colors.bit_length() - 1
    return Planes((0,), depth) if depth <= 2 else Planes(tuple(reversed(range(depth))), 1)


def image_size(width: int, height: int, colors: int) -> int:
    planes = planes_of(colors)
    return HEADER.size + len(planes.shifts) * planes.row_size(width) * height + UNUSED_BYTES


def get_image(page: Page, left: int, top: int, width: int, height: int, colors: int) -> bytes:
    """What lies off the page reads as colour 0."""
    planes = planes_of(colors)
    size, radix = planes.row_size(width), 1 << planes.bits
    start, stop = max(left, 0), min(left + width, page.width)
    parts = [HEADER.pack(width - 1, height - 1)]
    for y in range(top, top + height):
        row = bytearray(8 * size // planes.bits)
        if 0 <= y < page.height and start < stop:
            row[start - left : stop - left] = page.read_block(start, y, stop - start, 1)
        for shift in planes.shifts:
            parts.append(int(row.translate(_digits(shift, radix)), radix).to_bytes(size))
    return b"".join(parts) + bytes(UNUSED_BYTES)


@cache
def _digits(shift: int, radix: int) -> bytes:
    """A table from a colour to the digit that a plane has for it."""
    return bytes(DIGITS[(color >> shift) % radix] for color in range(256))


@cache
def _pixels_of_bytes(bits: int) -> list[bytes]:
    shifts = range(8 - bits, -1, -bits)
    return [bytes((byte >> shift) % (1 << bits) for shift in shifts) for byte in range(256)]


@cache
def _inverted(colors: int) -> bytes:
    return bytes(~color % colors for color in range(256))


def put_image(page: Page, left: int, top: int, image: bytes, operation: int, colors: int) -> None:
    """The viewport does not clip an image. The screen's bottom edge does, and an image that
    crosses any of its other three edges is not drawn at all."""
    width, block = _unpack(image, colors)
    if left < 0 or left + width > page.width or not 0 <= top < page.height:
        return
    block = block[: width * (page.height - top)]
    if operation == NOT_PUT:
        block = block.translate(_inverted(colors))
    elif operation != COPY_PUT:
        under = page.read_block(left, top, width, len(block) // width)
        # As two long integers, the blocks blend in a single operation.
        blended = BLENDS[operation](int.from_bytes(under), int.from_bytes(block))
        block = blended.to_bytes(len(block))
    page.write_block(left, top, width, block)


@lru_cache(maxsize=64)  # a sprite is put many times
def _unpack(image: bytes, colors: int) -> tuple[int, bytes]:
    """An image's width, and its pixels row by row."""
    if len(image) < HEADER.size:
        raise ValueError(f"putimage: damaged image: {len(image)} bytes cannot hold its header")
    width, height = (size + 1 for size in HEADER.unpack_from(image))
    needed = image_size(width, height, colors) - UNUSED_BYTES
    if len(image) < needed:
        raise ValueError(
            f"putimage: damaged image: {width}x{height} pixels take {needed} bytes, "
            f"and it has {len(image)}"
        )
    planes, start, rows = planes_of(colors), HEADER.size, []
    size, spread = planes.row_size(width), _pixels_of_bytes(planes.bits)
    for _ in range(height):
        row = 0
        for shift in planes.shifts:
            parts = b"".join([spread[byte] for byte in image[start : start + size]])[:width]
            row += int.from_bytes(parts) << shift  # adds the plane's bits to each pixel's byte
            start += size
        rows.append(row.to_bytes(width))
    return width, b"".join(rows)
