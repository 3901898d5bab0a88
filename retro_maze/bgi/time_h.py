"""time.h: the program's own clock. For the rest, Python has its `time`."""

from . import waiting
from .machine import machine


def clock() -> int:
    """clock_t clock(void)

    The ticks since the program began, `CLK_TCK` a second.
    """
    return waiting.current_tick() - machine.timer.first_tick
