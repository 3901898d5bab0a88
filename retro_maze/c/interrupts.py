"""The pseudo-registers: `_AX` is `registers.x.ax`, and `_AH` is `registers.h.ah`."""

from typing import Any

from retro_maze import bgi

from .arithmetic import unsigned
from .structs import Struct, field


class Segments(Struct):
    """`_DS`, `_SP` and their like keep what is put in them, and move nothing."""

    bp: int = field(unsigned)
    cs: int = field(unsigned)
    ds: int = field(unsigned)
    es: int = field(unsigned)
    sp: int = field(unsigned)
    ss: int = field(unsigned)


PACKED = "ax", "bx", "cx", "dx", "si", "di", "flags"
registers, segments = bgi.REGS(), Segments()


def geninterrupt(number: int) -> None:
    bgi.int86(number, registers, registers)


def intr(number: int, pack: Any) -> None:
    """Takes the registers from a `struct REGPACK`, and leaves them there."""
    own = bgi.REGS()
    for name in PACKED:
        setattr(own.x, name, getattr(pack, f"r_{name}"))
    bgi.int86(number, own, own)
    for name in PACKED:
        setattr(pack, f"r_{name}", getattr(own.x, name))
