"""The mouse driver's state. Places are in its own units: pixels, or in text eight to a row."""

from collections import deque
from collections.abc import Callable
from typing import NamedTuple

BUTTONS = 3  # left, right and middle are bits 0, 1 and 2
MOVED, PRESSED, RELEASED = 1, 2, 4  # bits of an event; each further button's lie two higher


class MouseEvent(NamedTuple):
    bit: int
    buttons: int
    x: int
    y: int


class Tally:
    """How often a button went down, or up, since the program last asked, and where it last did."""

    def __init__(self) -> None:
        self.count = self.x = self.y = 0


class Mouse:
    def __init__(self) -> None:
        self.buttons = 0
        self.is_finger = False  # which needs no arrow to show where it is
        self.hand: tuple[int, int] | None = None  # the last place reported, before any limits
        self.reset(640, 200)

    def reset(self, width: int, height: int) -> None:
        self.hides = 1
        self.presses = [Tally() for _ in range(BUTTONS)]
        self.releases = [Tally() for _ in range(BUTTONS)]
        self.moved_x = self.moved_y = 0
        self.set_handler(0, None)
        self.fit_screen(width, height)

    def set_handler(self, event_mask: int, handler: Callable[[MouseEvent], None] | None) -> None:
        self.event_mask, self.handler = event_mask, handler
        self.events: deque[MouseEvent] = deque()  # that the handler has yet to be given

    def fit_screen(self, width: int, height: int) -> None:
        self.width, self.height = width, height
        self.x_limits, self.y_limits = (0, width - 1), (0, height - 1)
        self.x, self.y = width // 2, height // 2

    @property
    def is_on_show(self) -> bool:
        return not (self.hides or self.is_finger)

    def place(self, x: int, y: int) -> None:
        self.x = min(max(x, self.x_limits[0]), self.x_limits[1])
        self.y = min(max(y, self.y_limits[0]), self.y_limits[1])

    def move(self, x: int, y: int) -> None:
        """The hand has moved the mouse."""
        from_x, from_y = self.hand or (self.x, self.y)
        self.moved_x += x - from_x
        self.moved_y += y - from_y
        self.hand = x, y
        self.place(x, y)
        if (x, y) != (from_x, from_y):
            self._report(MOVED)

    def set_button(self, button: int, is_down: bool) -> None:
        if is_down != bool(self.buttons & 1 << button):
            self.buttons ^= 1 << button
            tally = (self.presses if is_down else self.releases)[button]
            tally.count, tally.x, tally.y = tally.count + 1, self.x, self.y
            self._report((PRESSED if is_down else RELEASED) << 2 * button)

    def _report(self, bit: int) -> None:
        if bit == MOVED and self.events and self.events[-1].bit == MOVED:
            self.events.pop()  # or a slow handler would fall ever further behind the hand
        if bit & self.event_mask:
            self.events.append(MouseEvent(bit, self.buttons, self.x, self.y))
