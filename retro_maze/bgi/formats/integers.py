"""How wide a number is. Python's are endless, unless the program has asked for Turbo C's."""

from math import trunc

from ..bits import wrapped
from ..machine import machine


def signed(value: float, bits: int) -> int:
    return wrapped(value, bits) if machine.numbers.is_cut else trunc(value)


def unsigned(value: float, bits: int) -> int:
    """A negative number is always taken as C stored it."""
    return (
        wrapped(value, bits, is_signed=False)
        if value < 0 or machine.numbers.is_cut
        else trunc(value)
    )
