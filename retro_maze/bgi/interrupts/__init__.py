"""The services behind int86. Each takes the registers, and changes them in place."""

from . import bios, mouse
from .registers import REGS

__all__ = ["REGS", "UnsupportedInterruptError", "call"]

VIDEO, MOUSE = 0x10, 0x33
VESA, LAST_VGA_MODE = 0x4F, 0x13


class UnsupportedInterruptError(NotImplementedError):
    pass


def call(number: int, r: REGS) -> None:
    register, function = ("AX", r.x.ax) if number == MOUSE else ("AH", r.h.ah)
    service = (mouse.SERVICES if number == MOUSE else bios.SERVICES.get(number, {})).get(function)
    name = f"int86: interrupt 0x{number:02X}, function {register}=0x{function:02X}"
    is_new_mode = service is bios.set_video_mode
    if number == VIDEO and (function == VESA or (is_new_mode and r.h.al & 0x7F > LAST_VGA_MODE)):
        raise UnsupportedInterruptError(f"{name}: the modes of SVGA and VESA are not supported")
    if service is None:
        raise UnsupportedInterruptError(f"{name} is not supported")
    if is_new_mode and r.h.al & 0x7F not in bios.VIDEO_MODES:
        raise UnsupportedInterruptError(f"{name}: video mode 0x{r.h.al:02X} is not supported")
    if service is mouse.remove_handler and r.x.cx:
        raise UnsupportedInterruptError(f"{name}: a handler needs its segment: give it with int86x")
    service(r)
    r.x.cflag = 0
