"""dos.h: waiting, and the PC speaker."""

import time
from math import trunc

from .machine import active_host, machine

TIMER_HZ = 1193180


def delay(milliseconds: float) -> None:
    """void delay(unsigned milliseconds)

    The window stays alive, and keys typed meanwhile are kept.
    """
    seconds = max(trunc(milliseconds), 0) / 1000
    if machine.host:
        machine.host.pause(seconds)
    else:
        time.sleep(seconds)


def sleep(seconds: float) -> None:
    """void sleep(unsigned seconds)"""
    delay(1000 * trunc(seconds))


def sound(frequency: float) -> None:
    """void sound(unsigned frequency)

    A square wave until `nosound`. Below 19 Hz, which the PC's timer cannot make, it is ignored.
    """
    hertz = trunc(frequency) & 0xFFFF
    if hertz > 18:
        active_host().set_tone(TIMER_HZ / (TIMER_HZ // hertz))  # the timer divides by whole numbers


def nosound() -> None:
    """void nosound(void)"""
    if machine.host:
        machine.host.set_tone(0)
