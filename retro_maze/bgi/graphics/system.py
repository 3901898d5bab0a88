"""Starting and stopping, modes, pages and errors."""

import os
import re
from math import trunc

from .. import constants as c
from ..dos import nosound
from ..fonts.catalog import is_folder
from ..machine import active_host, active_screen, machine, warn_once
from ..modes import DRIVER_MODES
from ..screen import Screen
from ..structs import DriverAndMode, ModeRange

DOS_PATH = r"^[A-Za-z]:|\\"
MODE_RANGES = {
    c.CGA: ModeRange(0, 4),
    c.MCGA: ModeRange(0, 5),
    c.EGA: ModeRange(0, 1),
    c.EGA64: ModeRange(0, 1),
    c.EGAMONO: ModeRange(3, 3),
    c.IBM8514: ModeRange(0, 1),
    c.HERCMONO: ModeRange(0, 0),
    c.ATT400: ModeRange(0, 5),
    c.VGA: ModeRange(0, 2),
    c.PC3270: ModeRange(0, 0),
}
ERROR_MESSAGES = {
    c.grOk: "No error",
    c.grNoInitGraph: "(BGI) graphics not installed",
    c.grNotDetected: "Graphics hardware not detected",
    c.grFileNotFound: "Device driver file not found",
    c.grInvalidDriver: "Invalid device driver file",
    c.grNoLoadMem: "Not enough memory to load driver",
    c.grNoScanMem: "Out of memory in scan fill",
    c.grNoFloodMem: "Out of memory in flood fill",
    c.grFontNotFound: "Font file not found",
    c.grNoFontMem: "Not enough memory to load font",
    c.grInvalidMode: "Invalid graphics mode for selected driver",
    c.grError: "Graphics error",
    c.grIOerror: "Graphics I/O error",
    c.grInvalidFont: "Invalid font file",
    c.grInvalidFontNum: "Invalid font number",
    c.grInvalidVersion: "Invalid File Version Number",
}


def initgraph(
    driver: int = c.DETECT, mode: int = 0, path: str | bytes | os.PathLike[str] | None = ""
) -> DriverAndMode:
    """void initgraph(int *graphdriver, int *graphmode, char *pathtodriver)

    Takes `DETECT`, `VGA`, `EGA`, `EGA64`, `MCGA` or `CGA`. Returns what C left in the two ints: on
    failure the driver is the error code. `.CHR` files in `path` replace the built-in fonts; a DOS
    path is harmless.
    """
    driver, mode = detectgraph() if trunc(driver) == c.DETECT else (trunc(driver), trunc(mode))
    if driver not in DRIVER_MODES:
        machine.error = c.grNotDetected if driver in MODE_RANGES else c.grInvalidDriver
    elif not 0 <= mode <= MODE_RANGES[driver].himode:
        machine.error = c.grInvalidMode
    else:
        active_host().set_graphics_open(True)
        folder = os.fsdecode(path or "")
        if folder.strip() and not is_folder(folder) and not re.search(DOS_PATH, folder):
            warn_once(f"initgraph: there is no folder {folder!r}; the built-in fonts are used")
        machine.fonts.use_folder(folder)
        machine.show_graphics(Screen(DRIVER_MODES[driver][mode], driver, mode))
        machine.error = c.grOk
    failure = f"initgraph({driver}, {mode}) failed: {grapherrormsg(machine.error)}"
    machine.initgraph_failure = f"{failure}; DETECT always works" if machine.error else ""
    return DriverAndMode(machine.error or driver, mode)


def closegraph() -> None:
    """void closegraph(void)

    Back to a cleared text screen. The window stays open until the program ends.
    """
    if machine.screen is None:
        machine.error = c.grNoInitGraph
    nosound()
    restorecrtmode()
    if machine.host:
        machine.host.set_graphics_open(False)
    machine.screen = None


def detectgraph() -> DriverAndMode:
    """void detectgraph(int *graphdriver, int *graphmode)

    Always finds `VGA` and `VGAHI`.
    """
    return DriverAndMode(c.VGA, c.VGAHI)


def graphdefaults() -> None:
    """void graphdefaults(void)

    Resets viewport, position, palette, colours, line, fill and text. The picture stays.
    """
    active_screen().set_defaults()


def setgraphmode(mode: int) -> None:
    """void setgraphmode(int mode)

    Clears the screen and resets every setting.
    """
    if 0 <= trunc(mode) <= getmaxmode():
        driver = active_screen().driver
        machine.show_graphics(Screen(DRIVER_MODES[driver][trunc(mode)], driver, trunc(mode)))
    else:
        machine.error = c.grInvalidMode


def restorecrtmode() -> None:
    """void restorecrtmode(void)

    Shows a cleared text screen, until `setgraphmode`. After `closegraph` it does nothing.
    """
    if machine.screen:
        machine.show_text(machine.text.mode)


def getgraphmode() -> int:
    """int getgraphmode(void)

    Without graphics it is `grNoInitGraph`.
    """
    if machine.screen is None:
        machine.error = c.grNoInitGraph
    return machine.screen.mode_number if machine.screen else c.grNoInitGraph


def getmaxmode() -> int:
    """int getmaxmode(void)"""
    return MODE_RANGES[active_screen().driver].himode


def getmoderange(graphdriver: int) -> ModeRange:
    """void getmoderange(int graphdriver, int *lomode, int *himode)

    Both are -1 for an unknown driver.
    """
    driver = active_screen().driver if graphdriver == c.CURRENT_DRIVER else trunc(graphdriver)
    return MODE_RANGES.get(driver, ModeRange(-1, -1))


def getmodename(mode_number: int) -> str:
    """char *getmodename(int mode_number)

    Empty for an unknown mode.
    """
    modes = DRIVER_MODES[active_screen().driver]
    return modes[trunc(mode_number)].name if 0 <= trunc(mode_number) < len(modes) else ""


def getdrivername() -> str:
    """char *getdrivername(void)"""
    return "CGA" if machine.screen and machine.screen.driver in (c.CGA, c.MCGA) else "EGAVGA"


def getmaxx() -> int:
    """int getmaxx(void)

    0 before `initgraph`.
    """
    return machine.last_pixel[0]


def getmaxy() -> int:
    """int getmaxy(void)"""
    return machine.last_pixel[1]


def setactivepage(page: int) -> None:
    """void setactivepage(int page)

    `VGALO` has four pages, `VGAMED` two and `VGAHI` one. Any other page number is ignored.
    """
    screen = active_screen()
    if 0 <= trunc(page) < len(screen.pages):
        screen.page = screen.pages[trunc(page)]


def setvisualpage(page: int) -> None:
    """void setvisualpage(int page)"""
    screen = active_screen()
    if 0 <= trunc(page) < len(screen.pages):
        screen.visual_page = screen.pages[trunc(page)]


def graphresult() -> int:
    """int graphresult(void)

    The last error. Reading it resets it to `grOk`.
    """
    error, machine.error = machine.error, c.grOk
    return error


def grapherrormsg(errorcode: int) -> str:
    """char *grapherrormsg(int errorcode)

    A message about a file does not name it.
    """
    return ERROR_MESSAGES.get(trunc(errorcode), f"Graphics error ({trunc(errorcode)})")
