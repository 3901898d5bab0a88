"""From pyxel's mouse to the PC's."""

import pyxel

from ..pc.mouse import Mouse

BUTTONS = pyxel.MOUSE_BUTTON_LEFT, pyxel.MOUSE_BUTTON_RIGHT, pyxel.MOUSE_BUTTON_MIDDLE
# A touchpad's tap can be over within a frame. It is held as long as a finger would hold a
# button, or a program that asks only now and then would miss it.
SHORTEST_CLICK = 0.08


class Pointer:
    """pyxel gives places in the picture's pixels at any window size. `rows` are the screen's."""

    def __init__(self) -> None:
        self._place: tuple[int, int] | None = None
        self._held_until = [0.0] * len(BUTTONS)

    def read_frame(self, mouse: Mouse, rows: range, now: float) -> None:
        place = pyxel.mouse_x, pyxel.mouse_y
        is_first, has_moved, self._place = self._place is None, place != self._place, place
        pressed = [pyxel.btnp(button) for button in BUTTONS]
        for number, is_pressed in enumerate(pressed):
            is_tap_over = self._held_until[number] and (has_moved or now > self._held_until[number])
            if is_pressed or is_tap_over:
                self._held_until[number] = 0.0
                mouse.set_button(number, not is_pressed and pyxel.btn(BUTTONS[number]))
        x, y = place[0], (place[1] - rows.start) * mouse.height // len(rows)
        if is_first:
            mouse.hand = x, y
        if (has_moved and not is_first) or any(pressed):
            mouse.move(x, y)
        for number, button in enumerate(BUTTONS):
            if pressed[number]:
                self._held_until[number] = now + SHORTEST_CLICK
            is_down = pyxel.btn(button) and not pyxel.btnr(button)
            mouse.set_button(number, is_down or now < self._held_until[number])

    def warp(self, mouse: Mouse, rows: range) -> None:
        """The real pointer follows, unless it is busy outside the window."""
        if 0 <= pyxel.mouse_x < pyxel.width and 0 <= pyxel.mouse_y < pyxel.height:
            row = rows.start - (-mouse.y * len(rows) // mouse.height)  # rounded up
            pyxel.set_mouse_pos(mouse.x, row)
            self._place, mouse.hand = (mouse.x, row), (mouse.x, mouse.y)
