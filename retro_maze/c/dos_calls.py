"""The interrupts that take an address: DOS's own, 0x21, the BIOS's tables and the mouse's handler.

Each service takes the registers and the segments. One that fails gives a number below 0.
"""

from collections.abc import Callable
from functools import cache
from typing import Any

from retro_maze import bgi
from retro_maze.bgi.machine import machine
from retro_maze.bgi.stdio import write_output

from . import folders, handles, process
from .addresses import MK_FP, SEGMENT, pointer
from .arithmetic import long
from .encoding import decode
from .errors import errno
from .memory import read_bytes, write_bytes
from .mouse_handler import set_handler, swap_handler
from .pointers import Code
from .storage import warn
from .times import dos_date, dos_time

DOS, VIDEO, MOUSE = 0x21, 0x10, 0x33
CARRY = 1
VERSION = 5
ACCESSES = handles.O_RDONLY, handles.O_WRONLY, handles.O_RDWR

Service = Callable[[Any, Any], int | None]
_code = cache(Code)  # so that a handler keeps its address


def call(number: int, r: Any, segments: Any) -> None:
    service = SERVICES.get(r.h.ah) if number == DOS else BY_AX.get((number, r.x.ax))
    if number == DOS and service is None:
        cause = f"DOS's function AH=0x{r.h.ah:02X}, of interrupt 0x21, is not supported"
        raise bgi.UnsupportedInterruptError(cause)
    if service is None:
        bgi.int86(number, r, r)
        return
    result = service(r, segments)
    r.x.cflag = has_failed = result is not None and result < 0
    r.x.flags = r.x.flags & ~CARRY | has_failed
    if result is not None:
        r.x.ax = errno.value if has_failed else result


def _named(action: Callable[[Any], int]) -> Service:
    return lambda r, segments: action(MK_FP(segments.ds, r.x.dx))


def _into_al(give: Callable[[], int]) -> Service:
    return lambda r, _: r.x.ax & 0xFF00 | give() & 0xFF


def _put_letter(r: Any, segments: Any) -> None:
    write_output(decode(bytes([r.h.dl])))


def _put_text(r: Any, segments: Any) -> None:
    write_output(decode(bytes(MK_FP(segments.ds, r.x.dx)).partition(b"$")[0]))


def _drop_keys(r: Any, segments: Any) -> None:
    while bgi.kbhit():
        bgi.getch()
    if r.h.al in (1, 7, 8):
        r.h.al = bgi.getche() if r.h.al == 1 else bgi.getch()


def _date(r: Any, segments: Any) -> None:
    r.h.dl, r.h.dh, r.x.cx, r.h.al = dos_date()


def _time(r: Any, segments: Any) -> None:
    r.h.ch, r.h.cl, r.h.dh, r.h.dl = dos_time()


def _get_vector(r: Any, segments: Any) -> None:
    """Programs read the handler's first byte, to see whether a driver is there."""
    segments.es, r.x.bx = divmod(pointer.number_of(_code(bgi.getvect(r.h.al))), SEGMENT)


def _set_vector(r: Any, segments: Any) -> None:
    if not callable(handler := MK_FP(segments.ds, r.x.dx)):
        raise bgi.UnsupportedInterruptError("the handler, at DS:DX, is no function of the program")
    bgi.setvect(r.h.al, handler.function if isinstance(handler, Code) else handler)


def _open(r: Any, segments: Any) -> int:
    return handles.open_file(
        MK_FP(segments.ds, r.x.dx), ACCESSES[r.h.al % 4 % 3] | handles.O_BINARY
    )


def _seek(r: Any, segments: Any) -> int:
    place = handles.lseek(r.x.bx, long(r.x.cx << 16 | r.x.dx), r.h.al)
    r.x.dx = place >> 16
    return place


def _set_palette(r: Any, segments: Any) -> None:
    if screen := machine.graphics_on_show():
        screen.palette[:16] = read_bytes(MK_FP(segments.es, r.x.dx), 16)


def _set_colors(r: Any, segments: Any) -> None:
    bgi.outportb(0x3C8, r.h.bl)
    for level in read_bytes(MK_FP(segments.es, r.x.dx), 3 * r.x.cx):
        bgi.outportb(0x3C9, level)


def _get_colors(r: Any, segments: Any) -> None:
    bgi.outportb(0x3C7, r.h.bl)
    write_bytes(MK_FP(segments.es, r.x.dx), bytes(bgi.inportb(0x3C9) for _ in range(3 * r.x.cx)))


def _load_letters(r: Any, segments: Any) -> None:
    warn("a program cannot load its own letters here, so the PC's are shown")


BY_AX: dict[tuple[int, int], Service] = {
    (VIDEO, 0x1100): _load_letters,
    (VIDEO, 0x1110): _load_letters,
    (VIDEO, 0x1002): _set_palette,
    (VIDEO, 0x1012): _set_colors,
    (VIDEO, 0x1017): _get_colors,
    (MOUSE, 0x0C): set_handler,
    (MOUSE, 0x14): swap_handler,
}
SERVICES: dict[int, Service] = {
    0x01: _into_al(bgi.getche),
    0x02: _put_letter,
    0x07: _into_al(bgi.getch),
    0x08: _into_al(bgi.getch),
    0x09: _put_text,
    0x0B: _into_al(bgi.kbhit),
    0x0C: _drop_keys,
    0x19: _into_al(folders.getdisk),
    0x25: _set_vector,
    0x2A: _date,
    0x2C: _time,
    0x30: lambda r, _: VERSION,
    0x35: _get_vector,
    0x39: _named(folders.mkdir),
    0x3A: _named(folders.rmdir),
    0x3B: _named(folders.chdir),
    0x3C: _named(handles.create_binary),
    0x3D: _open,
    0x3E: lambda r, _: handles.close_file(r.x.bx),
    0x3F: lambda r, s: handles.read_file(r.x.bx, MK_FP(s.ds, r.x.dx), r.x.cx),
    0x40: lambda r, s: handles.write_file(r.x.bx, MK_FP(s.ds, r.x.dx), r.x.cx),
    0x41: _named(folders.remove),
    0x42: _seek,
    0x47: lambda r, s: folders.getcurdir(r.h.dl, MK_FP(s.ds, r.x.si)),
    0x4C: lambda r, _: process.exit(r.h.al),
    0x56: lambda r, s: folders.rename(MK_FP(s.ds, r.x.dx), MK_FP(s.es, r.x.di)),
}
