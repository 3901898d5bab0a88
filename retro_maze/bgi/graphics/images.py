"""Saving a part of the screen and putting it back."""

import struct

from .. import pace
from ..constants import COPY_PUT, NOT_PUT, grError
from ..machine import active_screen, machine
from ..raster.images import get_image, image_size, put_image

MAX_SIDE = 4096


def imagesize(left: float, top: float, right: float, bottom: float) -> int:
    """unsigned imagesize(int left, int top, int right, int bottom)

    0xFFFF for an image of 64 KB or more.
    """
    colors = machine.screen.mode.colors if machine.screen else 16
    return min(image_size(_extent(left, right), _extent(top, bottom), colors), 0xFFFF)


def getimage(left: float, top: float, right: float, bottom: float) -> bytes:
    """void getimage(int left, int top, int right, int bottom, void *bitmap)

    Returns the image in Borland's layout. It may be larger than 64 KB.
    """
    screen = active_screen()
    width, height = _extent(left, right), _extent(top, bottom)
    if max(width, height) > MAX_SIDE:
        raise ValueError(f"getimage: {width}x{height} is too large; a side may be {MAX_SIDE}")
    x, y = (
        machine.to_int(min(left, right)) + screen.left,
        machine.to_int(min(top, bottom)) + screen.top,
    )
    if machine.is_paced:
        pace.image_taken(width, height)
    return get_image(screen.page, x, y, width, height, screen.mode.colors)


def putimage(left: float, top: float, bitmap: bytes | bytearray | memoryview, op: int) -> None:
    """void putimage(int left, int top, void *bitmap, int op)

    Not clipped by the viewport, and not drawn at all if it crosses the screen's left, right or
    top edge. A damaged image raises `ValueError`.
    """
    screen = active_screen()
    if not isinstance(bitmap, bytes | bytearray | memoryview):
        raise TypeError(f"putimage takes the bytes from getimage, not {type(bitmap).__name__}")
    if not COPY_PUT <= machine.to_int(op) <= NOT_PUT:
        machine.error = grError
        return
    x, y = machine.to_int(left) + screen.left, machine.to_int(top) + screen.top
    put_image(screen.page, x, y, bytes(bitmap), machine.to_int(op), screen.mode.colors)
    if machine.is_paced:
        pace.image_put(*(side + 1 for side in struct.unpack_from("<HH", bitmap)))


def _extent(one: float, other: float) -> int:
    return abs(machine.to_int(other) - machine.to_int(one)) + 1
