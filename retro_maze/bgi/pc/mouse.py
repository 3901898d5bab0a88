"""The mouse driver's state. Places are in its own units: pixels, or in text eight to a row."""

BUTTONS = 3  # left, right and middle are bits 0, 1 and 2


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
        self.fit_screen(width, height)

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

    def set_button(self, button: int, is_down: bool) -> None:
        if is_down != bool(self.buttons & 1 << button):
            self.buttons ^= 1 << button
            tally = (self.presses if is_down else self.releases)[button]
            tally.count, tally.x, tally.y = tally.count + 1, self.x, self.y
