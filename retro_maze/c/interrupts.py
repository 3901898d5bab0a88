"""The pseudo-registers: `_AX` is `registers.x.ax`, and `_AH` is `registers.h.ah`."""

from retro_maze import bgi

registers = bgi.REGS()


def geninterrupt(number: int) -> None:
    bgi.int86(number, registers, registers)
