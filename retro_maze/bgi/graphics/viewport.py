"""The viewport and the current position."""

from .. import pace
from ..constants import grError
from ..machine import active_screen, latest_screen, machine
from ..raster.page import make_brush
from ..structs import viewporttype


def setviewport(left: float, top: float, right: float, bottom: float, clip: int) -> None:
    """void setviewport(int left, int top, int right, int bottom, int clip)

    In screen coordinates, and wholly on the screen, or `grError`. Moves the position to (0, 0).
    """
    screen = active_screen()
    view = viewporttype(
        machine.to_int(left),
        machine.to_int(top),
        machine.to_int(right),
        machine.to_int(bottom),
        machine.to_int(clip),
    )
    page = screen.page
    if 0 <= view.left <= view.right < page.width and 0 <= view.top <= view.bottom < page.height:
        screen.set_viewport(view)
    else:
        machine.error = grError


def getviewsettings() -> viewporttype:
    """void getviewsettings(struct viewporttype *viewport)"""
    return latest_screen().viewport


def clearviewport() -> None:
    """void clearviewport(void)

    Fills it with colour 0 and moves the position to (0, 0).
    """
    screen = active_screen()
    screen.page.fill(*screen.viewport[:4], make_brush(bytes(8), 0, screen.page.width))
    moveto(0, 0)
    if machine.is_paced:
        pace.cleared_viewport()


def cleardevice() -> None:
    """void cleardevice(void)

    Fills the active page with colour 0 and moves the position to (0, 0).
    """
    active_screen().page.clear()
    moveto(0, 0)
    if machine.is_paced:
        pace.spend(pace.CLEARDEVICE)


def moveto(x: float, y: float) -> None:
    """void moveto(int x, int y)"""
    screen = active_screen()
    screen.x, screen.y = machine.to_int(x), machine.to_int(y)


def moverel(dx: float, dy: float) -> None:
    """void moverel(int dx, int dy)"""
    moveto(getx() + machine.to_int(dx), gety() + machine.to_int(dy))


def getx() -> int:
    """int getx(void)"""
    return latest_screen().x


def gety() -> int:
    """int gety(void)"""
    return latest_screen().y
