"""The function that a program gives the mouse driver, which tells it each event in registers."""

from dataclasses import astuple, dataclass
from typing import Any

from retro_maze import bgi
from retro_maze.bgi.interrupts.mouse import reported_place
from retro_maze.bgi.machine import machine
from retro_maze.bgi.pc.mouse import MouseEvent

from .addresses import MK_FP
from .registers import registers


@dataclass
class FarFunction:
    segment: int
    offset: int

    def __call__(self, event: MouseEvent) -> None:
        interrupted, mouse, x = bgi.REGS.from_buffer_copy(registers), machine.mouse, registers.x
        x.ax, x.bx, x.si, x.di = event.bit, event.buttons, mouse.moved_x, mouse.moved_y
        x.cx, x.dx = reported_place(event.x, event.y)
        MK_FP(self.segment, self.offset)()
        registers.x = interrupted.x


def set_handler(r: Any, segments: Any) -> None:
    if r.x.cx and not callable(MK_FP(segments.es, r.x.dx)):
        cause = "the mouse's handler, at ES:DX, is no function of the program"
        raise bgi.UnsupportedInterruptError(cause)
    machine.mouse.set_handler(r.x.cx, FarFunction(segments.es, r.x.dx))


def swap_handler(r: Any, segments: Any) -> None:
    mask, old = machine.mouse.event_mask, machine.mouse.handler
    set_handler(r, segments)
    r.x.cx = mask
    segments.es, r.x.dx = astuple(old) if isinstance(old, FarFunction) else (0, 0)
