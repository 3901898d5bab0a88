"""From pyxel's report of a frame to the keystrokes of a PC keyboard."""

from collections import deque

import pyxel

from .keycodes import (
    ALT,
    CTRL,
    KEYS,
    LEFT_SHIFT,
    PAD_KEYS,
    RIGHT_SHIFT,
    Keystroke,
    char_code,
    key_code,
)

REPEAT_DELAY = 0.25
REPEAT_INTERVAL = 0.03  # every second frame

MODIFIERS = {
    pyxel.KEY_RSHIFT: RIGHT_SHIFT,
    pyxel.KEY_LSHIFT: LEFT_SHIFT,
    pyxel.KEY_LCTRL: CTRL,
    pyxel.KEY_RCTRL: CTRL,
    pyxel.KEY_LALT: ALT,
    pyxel.KEY_RALT: ALT,
}
NAMES = {
    pyxel.KEY_ESCAPE: "Esc",
    pyxel.KEY_BACKSPACE: "Backspace",
    pyxel.KEY_TAB: "Tab",
    pyxel.KEY_RETURN: "Enter",
    pyxel.KEY_KP_ENTER: "Enter",
    pyxel.KEY_SPACE: "Space",
    pyxel.KEY_HOME: "Home",
    pyxel.KEY_END: "End",
    pyxel.KEY_PAGEUP: "PgUp",
    pyxel.KEY_PAGEDOWN: "PgDn",
    pyxel.KEY_INSERT: "Ins",
    pyxel.KEY_DELETE: "Del",
    pyxel.KEY_LEFT: "Left",
    pyxel.KEY_UP: "Up",
    pyxel.KEY_RIGHT: "Right",
    pyxel.KEY_DOWN: "Down",
    pyxel.KEY_KP_DIVIDE: "Pad/",
    pyxel.KEY_KP_MULTIPLY: "Pad*",
    pyxel.KEY_KP_MINUS: "Pad-",
    pyxel.KEY_KP_PLUS: "Pad+",
    pyxel.KEY_KP_PERIOD: "Pad.",
    **{getattr(pyxel, f"KEY_KP_{n}"): f"Pad{n}" for n in range(10)},
    **{getattr(pyxel, f"KEY_F{n}"): f"F{n}" for n in range(1, 13)},
    **{ord(name): name for name in KEYS if len(name) == 1},  # pyxel numbers these by character
}


class Keyboard:
    """pyxel lists a frame's presses in order and its typed text apart; this pairs them up again.

    pyxel does not repeat arrows, so every key is repeated here, and the system's repeats of
    letters are dropped.
    """

    def __init__(self, buffer: deque[Keystroke]) -> None:
        self._buffer = buffer
        self._modifiers_down: set[int] = set()
        self._modifiers_used: set[int] = set()
        self._held_key = pyxel.KEY_NONE
        self._held_stroke = Keystroke(0)
        self._last_char = ""  # the one that the system may be repeating
        self._repeat_time = 0.0
        self._unread_repeat: Keystroke | None = None
        self._is_fullscreen = False

    @property
    def shift_state(self) -> int:
        return sum({MODIFIERS[key] for key in self._modifiers_down})

    def read_frame(self, now: float) -> None:
        pressed = list(pyxel.input_keys)
        if pressed or not _is_down(self._held_key):
            self._withdraw_repeat()
        text = self._without_repeats(pyxel.input_text, pressed)
        for key in pressed:
            if key in MODIFIERS:
                self._modifiers_down.add(key)
                self._modifiers_used.discard(key)
            elif key in NAMES or _types_text(key):
                self._press(key, text, now)
        for char in text:  # from a dead key or an input method
            self._push(Keystroke(char_code(char)))
        self._modifiers_down = {key for key in MODIFIERS if _is_down(key)}
        if self.shift_state & ALT:
            # Hidden from pyxel, which would restart on Alt+R and take pictures on Alt+digit.
            pyxel.set_btn(pyxel.KEY_ALT, False)
        self._repeat(now)

    def _without_repeats(self, typed: str, pressed: list[int]) -> deque[str]:
        text = deque(typed)
        expected = sum(map(_types_text, pressed))
        is_held = pyxel.btn(self._held_key) or pyxel.btnr(self._held_key)
        while len(text) > expected and (text[0] == self._last_char or is_held and not expected):
            text.popleft()
        return text

    def _press(self, key: int, text: deque[str], now: float) -> None:
        # pyxel does not say when in the frame a modifier was let go. Take it to be after the
        # first key that it served.
        self._modifiers_down -= {used for used in self._modifiers_used if not _is_down(used)}
        self._modifiers_used |= self._modifiers_down
        state, name = self.shift_state, NAMES.get(key, "")
        if name == "Enter" and state == ALT:
            self._toggle_fullscreen()
            return
        is_alt_graph = pyxel.KEY_RALT in self._modifiers_down  # it types characters in Europe
        char = ""
        if text and _types_text(key) and (not state & CTRL or is_alt_graph):
            is_pad_arrow = name in PAD_KEYS and text[0] not in (name[-1], ",")
            char = self._last_char = "" if is_pad_arrow else text.popleft()

        if name in PAD_KEYS:
            code = KEYS[name].plain if char else key_code(PAD_KEYS[name], state)
        elif char and not name.startswith("Pad") and (not state & ALT or char.lower() != name):
            code = char_code(char)
        else:
            code = key_code(name, state) if name else 0
        self._held_key, self._held_stroke = key, Keystroke(code, state)
        self._repeat_time = now + REPEAT_DELAY
        self._push(self._held_stroke)

    def _push(self, stroke: Keystroke) -> None:
        if stroke.code:
            self._buffer.append(stroke)

    def _repeat(self, now: float) -> None:
        """Repeats never pile up in the buffer, so a slow program stops when the key is let go."""
        if not _is_down(self._held_key):
            self._held_key = pyxel.KEY_NONE
        elif now >= self._repeat_time and not self._buffer:
            self._repeat_time = now + REPEAT_INTERVAL
            self._unread_repeat = Keystroke(self._held_stroke.code, self.shift_state)
            self._push(self._unread_repeat)

    def keep_repeat(self) -> None:
        """The program has seen a key waiting, so its next read must find it."""
        self._unread_repeat = None

    def _withdraw_repeat(self) -> None:
        if self._buffer and self._buffer[0] is self._unread_repeat:
            self._buffer.popleft()

    def _toggle_fullscreen(self) -> None:
        self._is_fullscreen = not self._is_fullscreen
        pyxel.fullscreen(self._is_fullscreen)


def _is_down(key: int) -> bool:
    """A key tapped within one frame counts for pyxel as both down and released."""
    return pyxel.btn(key) and not pyxel.btnr(key)


def _types_text(key: int) -> bool:
    is_character = ord(" ") <= key < 0x10000 and key != pyxel.KEY_DELETE
    return is_character or NAMES.get(key, "").startswith("Pad")
