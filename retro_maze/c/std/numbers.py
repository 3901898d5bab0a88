"""Today's numbers. Calling a type is a cast: `int32(65536 * 65536)` is 0."""

import math

from retro_maze.bgi.bits import int32 as int32
from retro_maze.bgi.bits import wrapped

from ..arithmetic import Number


def unsigned32(value: float) -> int:
    return long_long(value) & 0xFFFFFFFF


def long_long(value: float) -> int:
    is_lost = isinstance(value, float) and not (math.isfinite(value) and abs(value) < 2**63)
    return -(1 << 63) if is_lost else wrapped(value, 64)


def unsigned_long_long(value: float) -> int:
    return wrapped(value, 64, is_signed=False)


for _cast, _code in (
    (int32, "i"), (unsigned32, "I"), (long_long, "q"), (unsigned_long_long, "Q"), (bool, "?"),
):  # fmt: skip
    Number(_cast, _code)
