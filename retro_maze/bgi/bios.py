"""bios.h: the keyboard buffer and the tick counter."""

import time
from math import trunc

from .machine import active_host, machine

TICKS_A_DAY = 0x1800B0
TICKS_A_SECOND = TICKS_A_DAY / 86400

_now = time.localtime()
_tick_offset = TICKS_A_SECOND * (
    3600 * _now.tm_hour + 60 * _now.tm_min + _now.tm_sec - time.perf_counter()
)


def bioskey(cmd: int) -> int:
    """int bioskey(int cmd)

    0 waits for a key: scan code in the high byte, character in the low. 1 looks without taking
    it, and is 0 if there is none. 2 gives the Shift (1, 2), Ctrl (4) and Alt (8) bits.
    """
    if cmd == 0:
        return active_host().read_key()
    if cmd == 1:
        return active_host().peek_key()
    if cmd == 2:
        return active_host().shift_state()
    raise ValueError(f"bioskey: cmd must be 0, 1 or 2, not {cmd!r}")


def biostime(cmd: int, newtime: int = 0) -> int:
    """long biostime(int cmd, long newtime)

    0 reads the ticks since midnight, 18.2 a second. 1 sets them, for this program only.
    """
    global _tick_offset
    ticks = TICKS_A_SECOND * (machine.host.now() if machine.host else time.perf_counter())
    if cmd == 1:
        _tick_offset = trunc(newtime) + 0.001 - ticks  # the fraction guards against rounding
    return int(ticks + _tick_offset) % TICKS_A_DAY
