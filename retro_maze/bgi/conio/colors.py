"""The attribute that direct output gives its cells."""

from math import trunc

from ..machine import machine
from ..pc.cells import BACKGROUND_BITS, BRIGHT_BIT, NORMAL


def textattr(newattr: int) -> None:
    """void textattr(int newattr)

    The foreground, plus 16 times the background, plus `BLINK`.
    """
    machine.window.attribute = trunc(newattr) & 0xFF


def textcolor(newcolor: int) -> None:
    """void textcolor(int newcolor)

    Add `BLINK` to make the text blink.
    """
    textattr(machine.window.attribute & BACKGROUND_BITS | trunc(newcolor) & ~BACKGROUND_BITS)


def textbackground(newcolor: int) -> None:
    """void textbackground(int newcolor)

    Only the eight dark colours: a bright one gives its dark twin.
    """
    textattr(machine.window.attribute & ~BACKGROUND_BITS | trunc(newcolor) << 4 & BACKGROUND_BITS)


def highvideo() -> None:
    """void highvideo(void)"""
    textattr(machine.window.attribute | BRIGHT_BIT)


def lowvideo() -> None:
    """void lowvideo(void)"""
    textattr(machine.window.attribute & ~BRIGHT_BIT)


def normvideo() -> None:
    """void normvideo(void)

    Light grey on black.
    """
    textattr(NORMAL)
