"""The mouse driver's services, on interrupt 0x33."""

from .. import waiting
from ..machine import active_host, machine
from ..pc.monitor import MOUSE_ROW, WIDTH
from ..pc.mouse import BUTTONS, Tally
from ..raster.page import signed
from .registers import REGS

INSTALLED = 0xFFFF
VERSION, PS2_MOUSE, SENSITIVITY = 0x0805, 0x0400, 50  # as DOSBox's driver gives them


def reset(r: REGS) -> None:
    machine.mouse.reset(machine.mouse.width, machine.mouse.height)
    r.x.ax, r.x.bx = INSTALLED, 2


def show(r: REGS) -> None:
    active_host()
    machine.mouse.hides = max(machine.mouse.hides - 1, 0)


def hide(r: REGS) -> None:
    machine.mouse.hides += 1


def get_state(r: REGS) -> None:
    _poll()
    r.x.bx = machine.mouse.buttons
    r.x.cx, r.x.dx = reported_place(machine.mouse.x, machine.mouse.y)


def set_place(r: REGS) -> None:
    active_host().pause(0)
    machine.mouse.place(signed(r.x.cx), signed(r.x.dx))
    active_host().warp_mouse()


def get_presses(r: REGS) -> None:
    _take_tally(r, machine.mouse.presses)


def get_releases(r: REGS) -> None:
    _take_tally(r, machine.mouse.releases)


def limit_x(r: REGS) -> None:
    mouse = machine.mouse
    mouse.x_limits = _limits(r, mouse.width)
    mouse.place(mouse.x, mouse.y)


def limit_y(r: REGS) -> None:
    mouse = machine.mouse
    mouse.y_limits = _limits(r, mouse.height)
    mouse.place(mouse.x, mouse.y)


def get_movement(r: REGS) -> None:
    _poll()
    mouse = machine.mouse
    r.x.cx, r.x.dx = mouse.moved_x, mouse.moved_y
    mouse.moved_x = mouse.moved_y = 0


def remove_handler(r: REGS) -> None:
    machine.mouse.set_handler(0, None)


def get_sensitivity(r: REGS) -> None:
    r.x.bx = r.x.cx = r.x.dx = SENSITIVITY


def get_version(r: REGS) -> None:
    r.x.bx, r.x.cx = VERSION, PS2_MOUSE


def keep_look_and_speed(r: REGS) -> None:
    """The pointer stays an arrow over any page, and moves as fast as the desktop's."""


def _poll() -> None:
    waiting.serve_timer()
    active_host().poll_mouse()
    waiting.serve_mouse(is_up_to_date=True)


def _take_tally(r: REGS, tallies: list[Tally]) -> None:
    _poll()
    tally = tallies[min(r.x.bx, BUTTONS - 1)]
    r.x.ax, r.x.bx = machine.mouse.buttons, tally.count
    r.x.cx, r.x.dx = reported_place(tally.x, tally.y)
    tally.count = 0


def reported_place(x: int, y: int) -> tuple[int, int]:
    """On the text screen, the corner of the cell."""
    if machine.graphics_on_show():
        return x, y
    return x - x % (WIDTH // machine.text.columns), y - y % MOUSE_ROW


def _limits(r: REGS, size: int) -> tuple[int, int]:
    low, high = sorted(min(max(signed(word), 0), size - 1) for word in (r.x.cx, r.x.dx))
    return low, high


SERVICES = {
    0: reset,
    1: show,
    2: hide,
    3: get_state,
    4: set_place,
    5: get_presses,
    6: get_releases,
    7: limit_x,
    8: limit_y,
    9: keep_look_and_speed,
    0x0A: keep_look_and_speed,
    0x0B: get_movement,
    0x0C: remove_handler,
    0x0F: keep_look_and_speed,
    0x10: keep_look_and_speed,
    0x13: keep_look_and_speed,
    0x1A: keep_look_and_speed,
    0x1B: get_sensitivity,
    0x1D: keep_look_and_speed,
    0x21: reset,
    0x24: get_version,
}
