"""The 8086's registers, laid over one another as in C's union."""

import ctypes
from math import trunc

ZERO_FLAG = 0x40
WORD_NAMES = "ax", "bx", "cx", "dx", "si", "di", "cflag", "flags"


class _Registers(ctypes.Structure):
    def __setattr__(self, name: str, value: float) -> None:
        if not hasattr(type(self), name):
            raise AttributeError(f"there is no register {name!r} in {type(self).__name__}")
        super().__setattr__(name, trunc(value))


class WORDREGS(_Registers):
    _fields_ = [(name, ctypes.c_uint16) for name in WORD_NAMES]


class BYTEREGS(_Registers):
    _fields_ = [(pair + half, ctypes.c_uint8) for pair in "abcd" for half in "lh"]


class REGS(ctypes.Union):
    """`r.x.ax` is a register, and `r.h.al` and `r.h.ah` are its halves. All are unsigned."""

    _fields_ = [("x", WORDREGS), ("h", BYTEREGS)]
