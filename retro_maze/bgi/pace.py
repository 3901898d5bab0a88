"""What each call cost on a PC of the period, and the waiting that makes it cost as much here.

Old programs were paced by the time that drawing took. The costs are in microseconds, fitted to
Turbo C++ 3.0's library under DOSBox at 20,000 cycles. A call pays after it has drawn, so that what
it drew is on show meanwhile.
"""

from collections.abc import Iterable

from . import waiting
from .constants import GOTHIC_FONT, SANS_SERIF_FONT, SMALL_FONT
from .machine import active_screen, machine
from .raster.page import Point

PUTPIXEL, GETPIXEL, CLEARDEVICE, SETFILLSTYLE, NEW_FONT = 11, 14, 937, 17, 720
KBHIT, BIOSKEY, INT86, GOTOXY = 16, 1, 6, 5
INT_TURN, LONG_TURN = 0.143, 0.35  # of an empty loop, by its counter's type
INSTRUCTION = 0.05
STROKED_LETTERS = {SMALL_FONT: 160, SANS_SERIF_FONT: 600, GOTHIC_FONT: 730}
SHORTEST_WAIT = 0.001  # seconds; smaller debts add up
# The time that Python itself takes counts toward the costs, as long as it is not this far behind.
LONGEST_LAG = 0.02


def spend(microseconds: float) -> None:
    _advance(microseconds / 1e6 / machine.speed)
    if (ahead := machine.busy_until - machine.now()) > SHORTEST_WAIT:
        waiting.work(ahead)


def delay(seconds: float) -> None:
    """The same at any speed. It makes up for a lag, but not so far that a picture is missed."""
    _advance(seconds)
    waiting.pause(max(machine.busy_until - machine.now(), seconds / 2))


def _advance(seconds: float) -> None:
    machine.busy_until = max(machine.busy_until, machine.now() - LONGEST_LAG) + seconds


def _extent(one: Point, other: Point) -> tuple[int, int]:
    """Across and down, of as much as lies in the clip box."""
    left, top, right, bottom = active_screen().page.clip
    xs, ys = sorted((one[0], other[0])), sorted((one[1], other[1]))
    across, down = min(xs[1], right) - max(xs[0], left), min(ys[1], bottom) - max(ys[0], top)
    return (across + 1, down + 1) if min(across, down) >= 0 else (0, 0)


def lines(sides: Iterable[tuple[Point, Point]]) -> None:
    extents = (_extent(*side) for side in sides)
    thin = sum(18 + 0.6 * across + 0.5 * down if across else 9 for across, down in extents)
    spend(thin * (3.5 if active_screen().pen.thick else 1))


def bar(corner: Point, opposite: Point) -> None:
    width, height = _extent(corner, opposite)
    spend(4 + height * (6.3 + 0.005 * width))


def cleared_viewport() -> None:
    view = active_screen().viewport
    spend(26 * (view.bottom - view.top + 1))


def polygon_inside(corners: list[Point]) -> None:
    ys = [y for _, y in corners]
    spend(32 * min(max(ys, default=0) - min(ys, default=0), active_screen().page.height))


def _whole_ellipse(xradius: int, yradius: int) -> float:
    return 60 + 26 * max(xradius, yradius) + 11 * min(xradius, yradius)


def arc(xradius: int, yradius: int, degrees: int) -> None:
    if active_screen().pen.thick:
        spend(66 * degrees)
    else:
        spend(_whole_ellipse(xradius, yradius) * (0.28 + 0.72 * degrees / 360))


def ellipse_inside(xradius: int, yradius: int) -> None:
    spend(1.67 * _whole_ellipse(xradius, yradius))


def sector(xradius: int, yradius: int, degrees: int) -> None:
    spend(100 + 0.27 * degrees * min(max(xradius, yradius), 320) ** 1.4)


def flood(runs: int, pixels: int) -> None:
    spend(30 + 66 * runs + 0.13 * pixels)


def image_taken(width: int, height: int) -> None:
    spend(height * (6 + 0.27 * width))


def image_put(width: int, height: int) -> None:
    spend(height * (8 + 0.9 * width))


def text(letters: int) -> None:
    screen = active_screen()
    if screen.stroked_font:
        spend(letters * STROKED_LETTERS.get(screen.text_settings.font, 800))
    else:
        spend(letters * (29 + 74 * min(screen.bitmap_size, 10) ** 2))


def printing(letters: int) -> None:
    spend(12 + letters * (70 if machine.graphics_on_show() else 4.5))
