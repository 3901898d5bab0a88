"""bios.h: the keyboard buffer and the tick counter."""

from math import trunc

from . import pace, waiting
from .machine import active_host, machine
from .pc.timer import TICKS_A_DAY


def bioskey(cmd: int) -> int:
    """int bioskey(int cmd)

    0 waits for a key: scan code in the high byte, character in the low. 1 looks without taking
    it, and is 0 if there is none. 2 gives the Shift (1, 2), Ctrl (4) and Alt (8) bits. 0x10 to
    0x12, for the enhanced keyboard, do the same.
    """
    if cmd in (0, 0x10):
        return machine.to_int(waiting.read_key())
    if cmd in (1, 0x11):
        if machine.is_paced:
            pace.spend(pace.BIOSKEY)
        return machine.to_int(waiting.peek_key())
    if cmd in (2, 0x12):
        waiting.serve_timer()
        return active_host().shift_state() | machine.lock_bits
    raise ValueError(f"bioskey: cmd must be 0 to 2, or 0x10 to 0x12, not {cmd!r}")


def biostime(cmd: int, newtime: int = 0) -> int:
    """long biostime(int cmd, long newtime)

    0 reads the ticks since midnight, 18.2 a second. 1 sets them, for this program only.
    """
    tick = waiting.current_tick()
    if cmd == 1:
        machine.timer.midnight_tick = tick - trunc(newtime)
    return (tick - machine.timer.midnight_tick) % TICKS_A_DAY
