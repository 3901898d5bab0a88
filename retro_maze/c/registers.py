"""The processor's registers. `_AX` is `registers.x.ax`, and `_AH` is `registers.h.ah`."""

from retro_maze import bgi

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


registers, segments = bgi.REGS(), Segments()
segments.ds = segments.es = segments.ss = FIRST_NUMBER >> 16  # where the program's variables lie
