"""Calling interrupts."""

from typing import Any

from retro_maze import bgi

from . import dos_calls
from .registers import Segments, registers, segments

PACKED = "ax", "bx", "cx", "dx", "si", "di", "flags"


def geninterrupt(number: int) -> None:
    dos_calls.call(number, registers, segments)


def int86x(number: int, given: bgi.REGS, results: bgi.REGS, own_segments: Any = None) -> int:
    own = bgi.REGS.from_buffer_copy(given)
    dos_calls.call(number, own, own_segments or segments)
    results.x = own.x
    return int(own.x.ax)


def bdos(function: int, dx: int, al: int) -> int:
    own = bgi.REGS()
    own.h.ah, own.h.al, own.x.dx = function, al, dx
    return int86x(dos_calls.DOS, own, own)


def segread(found: Any) -> None:
    found.es, found.cs, found.ss, found.ds = segments.es, segments.cs, segments.ss, segments.ds


def intr(number: int, pack: Any) -> None:
    """Takes the registers from a `struct REGPACK`, and leaves them there."""
    own = bgi.REGS()
    for name in PACKED:
        setattr(own.x, name, getattr(pack, f"r_{name}"))
    dos_calls.call(number, own, own_segments := Segments(0, 0, pack.r_ds, pack.r_es))
    pack.r_es = own_segments.es
    for name in PACKED:
        setattr(pack, f"r_{name}", getattr(own.x, name))


def outport(port: int, word: int) -> None:
    """Such as a register's number, and then its value."""
    bgi.outportb(port, word & 0xFF)
    bgi.outportb(port + 1, word >> 8)
