"""Opening and closing windows."""

from retro_maze.bgi.bits import int32
from retro_maze.bgi.fonts.bitmap import as_str
from retro_maze.bgi.machine import active_host, machine
from retro_maze.bgi.modes import DRIVER_MODES, VGA_MODES
from retro_maze.bgi.structs import DriverAndMode

from . import constants as c
from .settings import cleardevice
from .window import Window, active_window

LONGEST_SIDE = 2048
DESKTOP = 1366, 768  # on every machine, so that a picture is the same on all
BORDER, CAPTION = 3, 19


def initwindow(
    width: float,
    height: float,
    title: str = "Windows BGI",
    left: int = 0,
    top: int = 0,
    is_buffered: bool = False,
    may_close: bool = True,
) -> int:
    """Gives the window's number. With `is_buffered`, drawing starts on the hidden page."""
    width, height = int32(width), int32(height)
    if not (0 < width <= LONGEST_SIDE and 0 < height <= LONGEST_SIDE):
        raise ValueError(f"initwindow: a side is from 1 to {LONGEST_SIDE}, not {width}x{height}")
    window = Window(width, height, as_str(title or ""), bool(is_buffered))
    if isinstance(machine.display, Window):
        window.siblings = machine.display.siblings
        window.siblings.append(window)
    _show(window)
    return len(window.siblings) - 1


def _show(window: Window) -> None:
    machine.display = window
    machine.mouse.fit_screen(window.page.width, window.page.height)
    active_host().set_title(window.title)


def initgraph(driver: int = c.DETECT, mode: int = 0, path: object = "") -> DriverAndMode:
    """A window as large as that mode's screen was."""
    driver, mode = (c.VGA, c.VGAHI) if driver == c.DETECT else (driver, mode)
    modes = DRIVER_MODES.get(driver, ())
    chosen = modes[mode] if 0 <= mode < len(modes) else VGA_MODES[-1]
    initwindow(chosen.width, chosen.height)
    return DriverAndMode(driver, mode)


def closegraph(number: int = c.ALL_WINDOWS) -> None:
    """Its picture stays on show until the program ends, or opens another."""
    if isinstance(current := machine.display, Window):
        for index, window in enumerate(current.siblings):
            if number in (c.ALL_WINDOWS, index) or (
                number == c.CURRENT_WINDOW and window is current
            ):
                window.is_open = False


def getcurrentwindow() -> int:
    return active_window().siblings.index(active_window())


def setcurrentwindow(number: int) -> None:
    if isinstance(machine.display, Window) and 0 <= number < len(machine.display.siblings):
        _show(machine.display.siblings[number])


def graphdefaults() -> None:
    active_window().set_defaults()


def setgraphmode(mode: int) -> None:
    graphdefaults()
    cleardevice()


def GetSystemMetrics(index: int) -> int:
    sizes = (*DESKTOP, DESKTOP[0], DESKTOP[1] - CAPTION)
    known = c.SM_CXSCREEN, c.SM_CYSCREEN, c.SM_CXFULLSCREEN, c.SM_CYFULLSCREEN
    return dict(zip(known, sizes, strict=True)).get(index, 0)


def getmaxwidth() -> int:
    return DESKTOP[0] - 2 * BORDER


def getmaxheight() -> int:
    return DESKTOP[1] - 2 * BORDER - CAPTION


def getwindowwidth() -> int:
    return active_window().page.width + 2 * BORDER


def getwindowheight() -> int:
    return active_window().page.height + 2 * BORDER + CAPTION
