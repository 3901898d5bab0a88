"""Parts of the picture, in memory and in files."""

import operator
import struct
from collections import Counter
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Protocol

from retro_maze.bgi.bits import int32
from retro_maze.bgi.machine import active_host
from retro_maze.bgi.raster.page import Page

from . import constants as c
from .colors import Palette
from .system import LONGEST_SIDE
from .window import active_window

HEADER = struct.Struct("<HH")  # the width and the height; a byte for each pixel follows
WINDOWS_HEADER = 24
BMP_HEADERS = struct.Struct("<2sI4xIIiiHH24x")
EVERYTHING = 0x7FFFFFFF
MOST_COLORS_OF_A_FILE = 96  # so that a few photographs can share the palette
BLENDS: dict[int, Callable[[int, int], int]] = {
    c.XOR_PUT: operator.xor,
    c.OR_PUT: operator.or_,
    c.AND_PUT: operator.and_,
    c.NOT_PUT: lambda _, given: given ^ 0xFFFFFF,
}


class Writable(Protocol):
    def write(self, data: bytes, /) -> object: ...


def paste(page: Page, left: int, top: int, width: int, block: bytes) -> None:
    """As much of the block as lies in the clip box."""
    clip_left, clip_top, clip_right, clip_bottom = page.clip
    start, stop = max(clip_left - left, 0), min(clip_right + 1 - left, width)
    for y in range(max(clip_top - top, 0), min(clip_bottom + 1 - top, len(block) // width)):
        if start < stop:
            page.write_block(
                left + start, top + y, stop - start, block[y * width + start : y * width + stop]
            )


def _cut(page: Page, left: int, top: int, width: int, height: int) -> bytes:
    """What lies off the page is black."""
    part = Page(width, height)
    paste(part, -left, -top, page.width, bytes(page.pixels))
    return bytes(part.pixels)


def _size(left: float, top: float, right: float, bottom: float) -> tuple[int, int]:
    size = abs(int32(right) - int32(left)) + 1, abs(int32(bottom) - int32(top)) + 1
    if max(size) > 2 * LONGEST_SIDE:
        raise ValueError(f"a side of an image may be at most {2 * LONGEST_SIDE}, not {max(size)}")
    return size


def imagesize(left: float, top: float, right: float, bottom: float) -> int:
    width, height = _size(left, top, right, bottom)
    return WINDOWS_HEADER + 4 * width * height


def getimage(left: float, top: float, right: float, bottom: float) -> bytes:
    """For `putimage` into the same window."""
    window, size = active_window(), _size(left, top, right, bottom)
    return HEADER.pack(*size) + _cut(window.page, *window.place(left, top), *size)


def putimage(left: float, top: float, image: bytes, operation: int) -> None:
    """The operations work on red, green and blue."""
    window, (width, height) = active_window(), HEADER.unpack_from(image)
    block, place = bytes(image[HEADER.size :][: width * height]), window.place(left, top)
    if blend := BLENDS.get(operation):
        values, index_of = window.palette.values, window.palette.index_of_value
        blended = cache(lambda under, given: index_of(blend(values[under], values[given])))
        block = bytes(map(blended, _cut(window.page, *place, width, height), block))
    if block:
        paste(window.page, *place, width, block)


def readimagefile(
    file: str | Path | bytes | None,
    left: float = 0,
    top: float = 0,
    right: float = EVERYTHING,
    bottom: float = EVERYTHING,
) -> None:
    """Stretches a picture over the box. `file` is its name or its bytes; None draws nothing."""
    if file is None:
        return
    window, data = active_window(), file if isinstance(file, bytes) else Path(file).read_bytes()
    own_width, colors = active_host().decode_picture(data)
    own_height = len(colors) // 3 // own_width
    right = left + own_width - 1 if right == EVERYTHING else right
    bottom = top + own_height - 1 if bottom == EVERYTHING else bottom
    width, height = _size(left, top, right, bottom)
    xs = [3 * (x * own_width // width) for x in range(width)]
    rows = (3 * own_width * (y * own_height // height) for y in range(height))
    pixels = [colors[row + x : row + x + 3] for row in rows for x in xs]
    indexes = _indexes(Counter(pixels), window.palette)
    paste(window.page, *window.place(left, top), width, bytes(map(indexes.__getitem__, pixels)))


def _indexes(counts: Counter[bytes], palette: Palette) -> dict[bytes, int]:
    """Colours that are alike share the commonest of them, as many as there is room for."""
    for dropped in range(7):
        coarse = bytes(level >> dropped for level in range(256))
        groups = {color.translate(coarse): color for color, _ in reversed(counts.most_common())}
        if len(groups) <= MOST_COLORS_OF_A_FILE:
            break
    chosen = (int.from_bytes(groups[color.translate(coarse)], "little") for color in counts)
    return dict(zip(counts, map(palette.index_of_value, chosen), strict=True))


def writeimagefile(
    file: str | Path | Writable | None,
    left: int = 0,
    top: int = 0,
    right: int = EVERYTHING,
    bottom: int = EVERYTHING,
    is_active: bool = True,
) -> None:
    """As a BMP. `file` is its name or the open file; None writes nothing."""
    window = active_window()
    page = window.page if is_active else window.visual_page
    left, top = max(left, 0), max(top, 0)
    width, height = _size(left, top, min(right, page.width - 1), min(bottom, page.height - 1))
    pixels, colors = _cut(page, left, top, width, height), window.palette.values
    starts = reversed(range(0, len(pixels), width))
    rows = (
        b"".join(colors[p].to_bytes(3, "little")[::-1] for p in pixels[at : at + width])
        for at in starts
    )
    data = b"".join(row + bytes(-len(row) % 4) for row in rows)
    size = BMP_HEADERS.size
    data = BMP_HEADERS.pack(b"BM", size + len(data), size, 40, width, height, 1, 24) + data
    if isinstance(file, str | Path):
        Path(file).write_bytes(data)
    elif file:
        file.write(data)
