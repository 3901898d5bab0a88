"""Reading pyxel's keyboard and gamepad each frame, and repeating the key that is held."""

from collections import deque

import pyxel

from . import sdl
from .keycodes import ALT, KEYS, Keystroke
from .translation import Frame, TypingState, shift_state, translate

REPEAT_DELAY = 0.25
REPEAT_INTERVAL = 0.03  # every second frame
ALT_ENTER = KEYS["Enter"].alt

MODIFIERS = {
    pyxel.KEY_RSHIFT: "RShift",
    pyxel.KEY_LSHIFT: "LShift",
    pyxel.KEY_LCTRL: "LCtrl",
    pyxel.KEY_RCTRL: "RCtrl",
    pyxel.KEY_LALT: "LAlt",
    pyxel.KEY_RALT: "RAlt",
    **dict(zip(sdl.ALT_STAND_INS, ("LAlt", "RAlt"), strict=True)),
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
}
GAMEPAD = {
    "Up": pyxel.GAMEPAD1_BUTTON_DPAD_UP,
    "Down": pyxel.GAMEPAD1_BUTTON_DPAD_DOWN,
    "Left": pyxel.GAMEPAD1_BUTTON_DPAD_LEFT,
    "Right": pyxel.GAMEPAD1_BUTTON_DPAD_RIGHT,
    "A": pyxel.GAMEPAD1_BUTTON_A,
    "B": pyxel.GAMEPAD1_BUTTON_B,
    "X": pyxel.GAMEPAD1_BUTTON_X,
    "Y": pyxel.GAMEPAD1_BUTTON_Y,
    "LB": pyxel.GAMEPAD1_BUTTON_LEFTSHOULDER,
    "RB": pyxel.GAMEPAD1_BUTTON_RIGHTSHOULDER,
    "Start": pyxel.GAMEPAD1_BUTTON_START,
    "Back": pyxel.GAMEPAD1_BUTTON_BACK,
}


class Keyboard:
    """pyxel does not repeat arrows, so every key is repeated here, at one rate."""

    def __init__(self, buffer: deque[Keystroke], gamepad_keys: dict[str, str]) -> None:
        self._buffer, self._gamepad_keys = buffer, gamepad_keys
        self._state = TypingState()
        self._held_key = pyxel.KEY_NONE
        self._held_code = 0
        self._repeat_time = 0.0
        self._unread_repeat: Keystroke | None = None
        self._is_fullscreen = False

    @property
    def shift_state(self) -> int:
        return shift_state(self._state.modifiers)

    def read_frame(self, now: float) -> None:
        buttons = {GAMEPAD[button]: name for button, name in self._gamepad_keys.items() if name}
        modifiers = MODIFIERS | {key: "LShift" for key, name in buttons.items() if name == "Shift"}
        names = NAMES | buttons | modifiers
        keys = [key for key in pyxel.input_keys if key in names or _is_character(key)]
        pressed = [key for key in buttons if pyxel.btnp(key) and key not in keys] + keys
        if pressed or not _is_down(self._held_key):
            self._withdraw_repeat()
        frame = Frame(
            tuple(names.get(key) or chr(key) for key in pressed),
            pyxel.input_text,
            frozenset(name for key, name in modifiers.items() if _is_down(key)),
            pyxel.btn(self._held_key) or pyxel.btnr(self._held_key),
            sdl.has_latin_layout(),
        )
        strokes, self._state = translate(frame, self._state)
        for stroke in strokes:
            if stroke.code == ALT_ENTER:
                self._toggle_fullscreen()
            else:
                self._buffer.append(stroke)
        if keys := [key for key in pressed if key not in modifiers]:
            self._held_key, self._repeat_time = keys[-1], now + REPEAT_DELAY
            self._held_code = strokes[-1].code if strokes else 0
        if self.shift_state & ALT:
            # Where sdl.py cannot hide Alt from pyxel, this does, though a frame late.
            pyxel.set_btn(pyxel.KEY_ALT, False)
        self._repeat(now)

    def keep_repeat(self) -> None:
        """The program has seen a key waiting, so its next read must find it."""
        self._unread_repeat = None

    def _repeat(self, now: float) -> None:
        """Repeats never pile up in the buffer, so a slow program stops when the key is let go."""
        if not _is_down(self._held_key):
            self._held_key = pyxel.KEY_NONE
        elif (
            now >= self._repeat_time and not self._buffer and self._held_code not in (0, ALT_ENTER)
        ):
            self._repeat_time = now + REPEAT_INTERVAL
            self._unread_repeat = Keystroke(self._held_code, self.shift_state)
            self._buffer.append(self._unread_repeat)

    def _withdraw_repeat(self) -> None:
        if self._buffer and self._buffer[0] is self._unread_repeat:
            self._buffer.popleft()

    def _toggle_fullscreen(self) -> None:
        self._is_fullscreen = not self._is_fullscreen
        pyxel.fullscreen(self._is_fullscreen)


def _is_character(key: int) -> bool:
    """pyxel numbers such a key by its character."""
    return ord(" ") <= key < 0x10000


def _is_down(key: int) -> bool:
    """A key tapped within one frame counts for pyxel as both down and released."""
    return pyxel.btn(key) and not pyxel.btnr(key)
