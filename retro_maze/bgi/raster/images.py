"""Images in Borland's layout.

Two 16-bit words give the width and height, each less one. Every row follows as four bit planes,
the highest first, each padded to whole bytes with the leftmost pixel in the top bit. Two unused
bytes end the image. A plane holds one bit of every pixel's colour, as the EGA's memory did.
"""

import operator
import struct
from collections.abc import Callable
from functools import lru_cache

from ..bits import bits_to_bytes
from ..constants import AND_PUT, COPY_PUT, NOT_PUT, OR_PUT, XOR_PUT
from .page import COLOR_BITS, WIDTH, Page

HEADER = struct.Struct("<HH")
UNUSED_BYTES = 2
PLANES = (8, 4, 2, 1)  # each by the bit of the colour that it holds
# For each plane, a table from a colour to the digit "1" if it has that bit, else "0".
PLANE_DIGITS = {
    plane: b"".join(b"1" if color & plane else b"0" for color in range(256)) for plane in PLANES
}
INVERTED = bytes(~color & COLOR_BITS for color in range(256))
BLENDS: dict[int, Callable[[int, int], int]] = {
    XOR_PUT: operator.xor,
    OR_PUT: operator.or_,
    AND_PUT: operator.and_,
}


def image_size(width: int, height: int) -> int:
    return HEADER.size + len(PLANES) * _plane_size(width) * height + UNUSED_BYTES


def get_image(page: Page, left: int, top: int, width: int, height: int) -> bytes:
    """What lies off the page reads as colour 0."""
    plane_size = _plane_size(width)
    start, stop = max(left, 0), min(left + width, WIDTH)
    parts = [HEADER.pack(width - 1, height - 1)]
    for y in range(top, top + height):
        row = bytearray(8 * plane_size)
        if 0 <= y < page.height and start < stop:
            row[start - left : stop - left] = page.read_block(start, y, stop - start, 1)
        for plane in PLANES:
            binary_digits = row.translate(PLANE_DIGITS[plane])
            parts.append(int(binary_digits, 2).to_bytes(plane_size))
    return b"".join(parts) + bytes(UNUSED_BYTES)


def put_image(page: Page, left: int, top: int, image: bytes, operation: int) -> None:
    """The viewport does not clip an image. The screen's bottom edge does, and an image that
    crosses any of its other three edges is not drawn at all."""
    width, block = _unpack(image)
    if left < 0 or left + width > WIDTH or not 0 <= top < page.height:
        return
    block = block[: width * (page.height - top)]
    if operation == NOT_PUT:
        block = block.translate(INVERTED)
    elif operation != COPY_PUT:
        under = page.read_block(left, top, width, len(block) // width)
        # As two long integers, the blocks blend in a single operation.
        blended = BLENDS[operation](int.from_bytes(under), int.from_bytes(block))
        block = blended.to_bytes(len(block))
    page.write_block(left, top, width, block)


@lru_cache(maxsize=64)  # a sprite is put many times
def _unpack(image: bytes) -> tuple[int, bytes]:
    """An image's width, and its pixels row by row."""
    if len(image) < HEADER.size:
        raise ValueError(f"putimage: damaged image: {len(image)} bytes cannot hold its header")
    width, height = (size + 1 for size in HEADER.unpack_from(image))
    needed = image_size(width, height) - UNUSED_BYTES
    if len(image) < needed:
        raise ValueError(
            f"putimage: damaged image: {width}x{height} pixels take {needed} bytes, "
            f"and it has {len(image)}"
        )
    plane_size, start, rows = _plane_size(width), HEADER.size, []
    for _ in range(height):
        row = 0
        for plane in PLANES:
            ones = bits_to_bytes(image[start : start + plane_size])[:width]
            row += plane * int.from_bytes(ones)  # adds the plane's bit to each pixel's byte
            start += plane_size
        rows.append(row.to_bytes(width))
    return width, b"".join(rows)


def _plane_size(width: int) -> int:
    return (width + 7) // 8
