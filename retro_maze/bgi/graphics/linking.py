"""Calls that managed drivers and memory under DOS. They have nothing to do here, and succeed."""

import os

from .. import constants as c
from ..machine import machine, warn_once

# C named a linked-in driver or font by its symbol. Here the symbol is the number to return.
EGAVGA_driver = EGAVGA_driver_far = c.VGA
CGA_driver = CGA_driver_far = c.CGA
Herc_driver = Herc_driver_far = c.HERCMONO
ATT_driver = ATT_driver_far = c.ATT400
PC3270_driver = PC3270_driver_far = c.PC3270
IBM8514_driver = IBM8514_driver_far = c.IBM8514
triplex_font = triplex_font_far = c.TRIPLEX_FONT
small_font = small_font_far = c.SMALL_FONT
sansserif_font = sansserif_font_far = c.SANS_SERIF_FONT
gothic_font = gothic_font_far = c.GOTHIC_FONT


def registerbgidriver(driver: object = None) -> int:
    """int registerbgidriver(void (*driver)(void))

    DOS only: succeeds. `EGAVGA_driver` and its like are defined.
    """
    return driver if isinstance(driver, int) else c.VGA


def registerfarbgidriver(driver: object = None) -> int:
    """int registerfarbgidriver(void far *driver)

    DOS only: succeeds.
    """
    return registerbgidriver(driver)


def registerbgifont(font: object = None) -> int:
    """int registerbgifont(void (*font)(void))

    DOS only: succeeds. `triplex_font` and its like are defined.
    """
    return font if isinstance(font, int) else c.TRIPLEX_FONT


def registerfarbgifont(font: object = None) -> int:
    """int registerfarbgifont(void far *font)

    DOS only: succeeds.
    """
    return registerbgifont(font)


def installuserdriver(name: str | bytes, detect: object = None) -> int:
    """int installuserdriver(char *name, int huge (*detect)(void))

    DOS only: no `.BGI` file is run. Warns once, and returns `VGA`, which `initgraph` takes.
    """
    if not os.fsdecode(name).upper().startswith("EGAVGA"):
        warn_once(
            f"installuserdriver: there is no driver {os.fsdecode(name)!r}; "
            "the program gets VGA, with 16 colours and at most 640x480 pixels"
        )
    return c.VGA


def setgraphbufsize(bufsize: int) -> int:
    """unsigned setgraphbufsize(unsigned bufsize)

    DOS only: returns the previous size. Fills never run out of memory.
    """
    previous, machine.graph_buffer_size = machine.graph_buffer_size, int(bufsize)
    return previous


def _graphgetmem(size: int) -> bytearray:
    """void *_graphgetmem(unsigned size)

    DOS only: returns that many zero bytes. The library never calls it.
    """
    return bytearray(int(size))


def _graphfreemem(ptr: object, size: int = 0) -> None:
    """void _graphfreemem(void *ptr, unsigned size)

    DOS only: Python frees the memory.
    """
