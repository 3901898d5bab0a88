"""Calling interrupts. `_AX` is `registers.x.ax`, and `_AH` is `registers.h.ah`."""

from typing import Any

from retro_maze import bgi

from . import dos_calls
from .addresses import FIRST_NUMBER
from .arithmetic import unsigned
from .structs import Struct, field


class Segments(Struct):
    """`_DS`, `_SP` and their like keep what is put in them. Only interrupts look at them."""

    bp: int = field(unsigned)
    cs: int = field(unsigned)
    ds: int = field(unsigned)
    es: int = field(unsigned)
    sp: int = field(unsigned)
    ss: int = field(unsigned)


PACKED = "ax", "bx", "cx", "dx", "si", "di", "flags"
registers, segments = bgi.REGS(), Segments()
segments.ds = segments.es = segments.ss = FIRST_NUMBER >> 16  # where the program's variables lie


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
    dos_calls.call(number, own, Segments(0, 0, pack.r_ds, pack.r_es))
    for name in PACKED:
        setattr(pack, f"r_{name}", getattr(own.x, name))


def outport(port: int, word: int) -> None:
    """Such as a register's number, and then its value."""
    bgi.outportb(port, word & 0xFF)
    bgi.outportb(port + 1, word >> 8)
