"""stdlib.h: random numbers."""

import time
from math import trunc

from retro_maze.rand import Rand

_stream = Rand()


def rand() -> int:
    """int rand(void)

    Turbo C's own sequence, from 0 to `RAND_MAX`.
    """
    return _stream.rand()


def srand(seed: int) -> None:
    """void srand(unsigned seed)"""
    _stream.srand(trunc(seed))


def random(num: int) -> int:
    """int random(int num)

    `rand() % num`, as in Turbo C 2.0. `random(0)` is 0.
    """
    return _stream.random(abs(trunc(num)) or 1)


def randomize() -> None:
    """void randomize(void)

    Seeds from the clock, by the microsecond.
    """
    srand(time.time_ns() // 1000)
