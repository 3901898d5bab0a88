"""How wide a number is. Python's are endless, unless the program has asked for Turbo C's."""

from math import trunc

from ..machine import machine


def signed(value: float, bits: int) -> int:
    half = 1 << bits - 1
    return (trunc(value) + half) % (2 * half) - half if machine.has_16_bits else trunc(value)


def unsigned(value: float, bits: int) -> int:
    """A negative number is always taken as C stored it."""
    return trunc(value) % (1 << bits) if value < 0 or machine.has_16_bits else trunc(value)
