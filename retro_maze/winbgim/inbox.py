"""The keys and the clicks that have come to a window, until the program asks for them."""

from collections import defaultdict, deque
from collections.abc import Callable

from retro_maze.bgi.host import Host
from retro_maze.bgi.host.keycodes import RELEASED
from retro_maze.bgi.pc.mouse import Mouse
from retro_maze.bgi.raster.page import Point

from . import constants as c

KEPT_CHARS = 64  # a program that only asks which keys are down never reads them
DOUBLE_CLICK = 0.5  # seconds
PRESSES = c.WM_LBUTTONDOWN, c.WM_RBUTTONDOWN, c.WM_MBUTTONDOWN  # then come UP and DBLCLK


class Inbox:
    def __init__(self) -> None:
        self.chars: deque[int] = deque(maxlen=KEPT_CHARS)
        self.down: set[int] = set()  # scan codes
        self.tapped: set[int] = set()  # in this turn of the program's loop, however briefly
        self.unasked: set[int] = set()  # pressed since the program last asked for them
        self.turn_ends = 0.0
        self.clicks: dict[int, deque[Point]] = defaultdict(deque)  # by their kind
        self.queued: set[int] = set()  # of the other kinds, only the latest is kept
        self.handlers: dict[int, Callable[[int, int], object]] = {}
        self.pointer: Point = 0, 0
        self._last_press: tuple[int, Point, float] | None = None

    def take_key(self, host: Host) -> None:
        """A key without a character is 0 and then its scan code, as it was under DOS."""
        if host.keys:
            scan_code, char = divmod(host.take_key(), 256)
            self.chars += [char] if char else [0, scan_code]

    def take_scan_codes(self, host: Host) -> None:
        while host.scan_codes:
            code = host.scan_codes.popleft().code
            if code & RELEASED:
                self.down.discard(code - RELEASED)
            else:
                for keys in self.down, self.tapped, self.unasked:
                    keys.add(code)

    def take_clicks(self, mouse: Mouse, now: float) -> None:
        if (mouse.moved_x or mouse.moved_y) and self.pointer != (mouse.x, mouse.y):
            self.pointer = mouse.x, mouse.y
            self._post(c.WM_MOUSEMOVE, self.pointer)
        for kind, presses, releases in zip(PRESSES, mouse.presses, mouse.releases, strict=True):
            while presses.count:
                presses.count -= 1
                self._press(kind, (presses.x, presses.y), now)
            while releases.count:
                releases.count -= 1
                self._post(kind + 1, (releases.x, releases.y))

    def _press(self, kind: int, place: Point, now: float) -> None:
        last = self._last_press
        is_double = last is not None and last[:2] == (kind, place) and now < last[2] + DOUBLE_CLICK
        self._last_press = None if is_double else (kind, place, now)
        self._post(kind + 2 * is_double, place)

    def _post(self, kind: int, place: Point) -> None:
        if kind not in self.queued:
            self.clicks[kind].clear()
        self.clicks[kind].append(place)
        if handler := self.handlers.get(kind):
            handler(*place)
