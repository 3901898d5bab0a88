"""How lines and fills look."""

from collections.abc import Sequence

from .. import constants as c
from .. import pace
from ..machine import active_screen, latest_screen, machine
from ..raster.page import make_brush
from ..structs import fillsettingstype, linesettingstype

DASHES = (0xFFFF, 0xCCCC, 0xFC78, 0xF8F8)
FILL_PATTERNS = {
    c.EMPTY_FILL: bytes.fromhex("00 00 00 00 00 00 00 00"),
    c.SOLID_FILL: bytes.fromhex("ff ff ff ff ff ff ff ff"),
    c.LINE_FILL: bytes.fromhex("ff ff 00 00 ff ff 00 00"),
    c.LTSLASH_FILL: bytes.fromhex("01 02 04 08 10 20 40 80"),
    c.SLASH_FILL: bytes.fromhex("e0 c1 83 07 0e 1c 38 70"),
    c.BKSLASH_FILL: bytes.fromhex("f0 78 3c 1e 0f 87 c3 e1"),
    c.LTBKSLASH_FILL: bytes.fromhex("a5 d2 69 b4 5a 2d 96 4b"),  # not light at all, but Borland's
    c.HATCH_FILL: bytes.fromhex("ff 88 88 88 ff 88 88 88"),
    c.XHATCH_FILL: bytes.fromhex("81 42 24 18 18 24 42 81"),
    c.INTERLEAVE_FILL: bytes.fromhex("cc 33 cc 33 cc 33 cc 33"),
    c.WIDE_DOT_FILL: bytes.fromhex("80 00 08 00 80 00 08 00"),
    c.CLOSE_DOT_FILL: bytes.fromhex("88 00 22 00 88 00 22 00"),
}


def setlinestyle(linestyle: int, upattern: int, thickness: int) -> None:
    """void setlinestyle(int linestyle, unsigned upattern, int thickness)

    `upattern` is read from its lowest bit. Thickness 3 is thick, less is thin, more is `grError`.
    """
    screen = active_screen()
    style = linesettingstype(
        machine.to_int(linestyle), machine.to_int(upattern) & 0xFFFF, machine.to_int(thickness)
    )
    if not (0 <= style.linestyle <= c.USERBIT_LINE and 0 <= style.thickness <= c.THICK_WIDTH):
        machine.error = c.grError
        return
    dashes = style.upattern if style.linestyle == c.USERBIT_LINE else DASHES[style.linestyle]
    screen.line_settings = style
    screen.pen = screen.pen._replace(dashes=dashes, thick=style.thickness == c.THICK_WIDTH)


def getlinesettings() -> linesettingstype:
    """void getlinesettings(struct linesettingstype *lineinfo)"""
    return latest_screen().line_settings


def setwritemode(mode: int) -> None:
    """void setwritemode(int mode)

    `XOR_PUT` affects all that is made of lines: not pixels, thin curves, fills or bitmap text.
    """
    screen = active_screen()
    screen.pen = screen.pen._replace(xor=bool(machine.to_int(mode) & c.XOR_PUT))


def setfillstyle(pattern: int, color: int) -> None:
    """void setfillstyle(int pattern, int color)

    `USER_FILL` is `grError`: only `setfillpattern` chooses that.
    """
    if machine.is_paced:
        pace.spend(pace.SETFILLSTYLE)
    pattern = machine.to_int(pattern)
    if pattern in FILL_PATTERNS:
        _use_fill(pattern, FILL_PATTERNS[pattern], machine.to_int(color))
    else:
        active_screen()
        machine.error = c.grError


def setfillpattern(rows: Sequence[int], color: int) -> None:
    """void setfillpattern(char *upattern, int color)

    Eight rows, the leftmost pixel in the top bit.
    """
    if len(rows) < 8:
        raise ValueError(f"setfillpattern: a pattern has 8 rows, and this one has {len(rows)}")
    active_screen().user_pattern = bytes(machine.to_int(row) & 0xFF for row in rows[:8])
    _use_fill(c.USER_FILL, getfillpattern(), machine.to_int(color))


def getfillsettings() -> fillsettingstype:
    """void getfillsettings(struct fillsettingstype *fillinfo)"""
    return latest_screen().fill_settings


def getfillpattern() -> bytes:
    """void getfillpattern(char *pattern)

    The eight rows last given to `setfillpattern`.
    """
    return latest_screen().user_pattern


def _use_fill(pattern: int, rows: bytes, color: int) -> None:
    screen = active_screen()
    screen.fill_settings = fillsettingstype(pattern, color)
    if screen.mode.colors == 4:  # the CGA's driver swaps the halves of each row
        rows = bytes(row * 0x101 >> 4 & 0xFF for row in rows)
    screen.brush = make_brush(rows, screen.ink(color), screen.page.width)
