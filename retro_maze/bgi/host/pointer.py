"""From the real mouse, or a finger, to the PC's mouse."""

from typing import NamedTuple

from ..pc.mouse import BUTTONS, Mouse

# A touchpad's tap can be over within a frame. It is held as long as a finger would hold a
# button, or a program that asks only now and then would miss it.
SHORTEST_CLICK = 0.08


class Hand(NamedTuple):
    """A place in the 640×480 picture, and the left, right and middle buttons."""

    x: int
    y: int
    pressed: tuple[bool, ...]  # since the last report
    down: tuple[bool, ...]


class Pointer:
    """`rows` are those of the picture that the screen covers."""

    def __init__(self) -> None:
        self._place: tuple[int, int] | None = None
        self._held_until = [0.0] * BUTTONS

    def read_frame(self, hand: Hand, mouse: Mouse, rows: range, now: float) -> None:
        place = hand.x, hand.y
        is_first, has_moved, self._place = self._place is None, place != self._place, place
        for number, is_pressed in enumerate(hand.pressed):
            is_tap_over = self._held_until[number] and (has_moved or now > self._held_until[number])
            if is_pressed or is_tap_over:
                self._held_until[number] = 0.0
                mouse.set_button(number, not is_pressed and hand.down[number])
        x, y = hand.x, (hand.y - rows.start) * mouse.height // len(rows)
        if is_first:
            mouse.hand = x, y
        if (has_moved and not is_first) or any(hand.pressed):
            mouse.move(x, y)
        for number, is_pressed in enumerate(hand.pressed):
            if is_pressed:
                self._held_until[number] = now + SHORTEST_CLICK
            mouse.set_button(number, hand.down[number] or now < self._held_until[number])

    def warp(self, mouse: Mouse, rows: range) -> tuple[int, int]:
        """Where the real pointer must go, to follow the PC's."""
        row = rows.start - (-mouse.y * len(rows) // mouse.height)  # rounded up
        self._place, mouse.hand = (mouse.x, row), (mouse.x, mouse.y)
        return self._place
