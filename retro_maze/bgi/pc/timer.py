"""The PC's clock: 18.2 ticks a second, and the handlers on interrupts 8 and 0x1C.

A program that takes interrupt 8 may make it come faster. Its beats are then no longer the ticks.
"""

import math
import time
from collections.abc import Callable

TICKS_A_DAY = 0x1800B0
TICKS_A_SECOND = TICKS_A_DAY / 86400
BEAT_INTERRUPT, TICK_INTERRUPT = 8, 0x1C
JUST_AFTER = 1e-4  # of a tick, so that rounding never leaves a wait short of the tick's start

Handler = Callable[[], object]


def idle_handler() -> None:
    """The BIOS's own handler, which does nothing."""


class Timer:
    """Ticks are counted from the host's seconds; `now` is always a reading of those."""

    def __init__(self, now: float) -> None:
        self.handler: Handler | None = None  # of each beat: that on 8, or else that on 0x1C
        self.hooks: dict[int, Handler] = {}  # by interrupt
        self.beats_a_second = TICKS_A_SECOND
        self.is_enabled = True
        self.is_serving = False
        self.first_tick = self.served_beat = self.tick_at(now)
        local = time.localtime()
        seconds = 3600 * local.tm_hour + 60 * local.tm_min + local.tm_sec + time.time() % 1
        self.midnight_tick = self.first_tick - int(seconds * TICKS_A_SECOND)

    @staticmethod
    def tick_at(now: float) -> int:
        return math.floor(now * TICKS_A_SECOND)

    def beat_at(self, now: float) -> int:
        return math.floor(now * self.beats_a_second)

    def seconds_to_next_beat(self, now: float) -> float:
        return (self.beat_at(now) + 1 + JUST_AFTER) / self.beats_a_second - now

    def pass_beat_on(self) -> None:
        """The BIOS's own handler on interrupt 8."""
        self.hooks.get(TICK_INTERRUPT, idle_handler)()

    def serve(self, clock: Callable[[], float]) -> None:
        """Call the handler once for every beat that it has not yet had.

        As on a PC, beats that fall while the handler itself runs too long are lost.
        """
        if self.is_serving or not self.is_enabled:
            return
        self.is_serving = True
        due = self.beat_at(clock())
        try:
            while self.handler and self.served_beat < due:
                self.served_beat += 1
                start = clock()
                self.handler()
                if clock() - start > 1 / TICKS_A_SECOND:
                    self.served_beat = self.beat_at(clock())
        finally:
            # Returning from an interrupt undid a handler's disable().
            self.is_serving, self.is_enabled = False, True
