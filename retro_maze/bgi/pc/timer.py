"""The PC's clock: 18.2 ticks a second, and the handler on interrupt 0x1C."""

import math
import time
from collections.abc import Callable

TICKS_A_DAY = 0x1800B0
TICKS_A_SECOND = TICKS_A_DAY / 86400
JUST_AFTER = 1e-4  # of a tick, so that rounding never leaves a wait short of the tick's start

Handler = Callable[[], object]


def idle_handler() -> None:
    """The BIOS's own handler, which does nothing."""


class Timer:
    """Ticks are counted from the host's seconds; `now` is always a reading of those."""

    def __init__(self, now: float) -> None:
        self.handler: Handler | None = None
        self.is_enabled = True
        self.is_serving = False
        self.first_tick = self.served_tick = self.tick_at(now)
        local = time.localtime()
        seconds = 3600 * local.tm_hour + 60 * local.tm_min + local.tm_sec + time.time() % 1
        self.midnight_tick = self.first_tick - int(seconds * TICKS_A_SECOND)

    @staticmethod
    def tick_at(now: float) -> int:
        return math.floor(now * TICKS_A_SECOND)

    def seconds_to_next_tick(self, now: float) -> float:
        return (self.tick_at(now) + 1 + JUST_AFTER) / TICKS_A_SECOND - now

    def serve(self, clock: Callable[[], float]) -> None:
        """Call the handler once for every tick that it has not yet had.

        As on a PC, ticks that fall while the handler itself runs too long are lost.
        """
        if self.is_serving or not self.is_enabled:
            return
        self.is_serving = True
        due = self.tick_at(clock())
        try:
            while self.handler and self.served_tick < due:
                self.served_tick += 1
                start = clock()
                self.handler()
                if clock() - start > 1 / TICKS_A_SECOND:
                    self.served_tick = self.tick_at(clock())
        finally:
            # Returning from an interrupt undid a handler's disable().
            self.is_serving, self.is_enabled = False, True
