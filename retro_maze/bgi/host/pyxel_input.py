"""What pyxel reports of the keyboard, the gamepad and the mouse in one frame."""

import sys

import pyxel

from . import desktop, sdl
from .pointer import Hand
from .translation import Frame

BUTTONS = pyxel.MOUSE_BUTTON_LEFT, pyxel.MOUSE_BUTTON_RIGHT, pyxel.MOUSE_BUTTON_MIDDLE
MODIFIERS = {
    pyxel.KEY_RSHIFT: "RShift",
    pyxel.KEY_LSHIFT: "LShift",
    pyxel.KEY_LCTRL: "LCtrl",
    pyxel.KEY_RCTRL: "RCtrl",
    pyxel.KEY_LALT: "LAlt",
    pyxel.KEY_RALT: "LAlt" if sys.platform == "darwin" else "RAlt",  # a Mac has no AltGr
    pyxel.KEY_LGUI: "LSuper",
    pyxel.KEY_RGUI: "RSuper",
    **dict(zip(sdl.ALT_STAND_INS, ("LAlt", "RAlt"), strict=True)),
}
NAMES = {
    pyxel.KEY_ESCAPE: "Esc",
    pyxel.KEY_BACKSPACE: "Backspace",
    pyxel.KEY_TAB: "Tab",
    pyxel.KEY_RETURN: "Enter",
    pyxel.KEY_KP_ENTER: "Enter",
    pyxel.KEY_SPACE: "Space",
    pyxel.KEY_PAUSE: "Break",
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


class KeyReader:
    def __init__(self, gamepad_keys: dict[str, str]) -> None:
        self._gamepad_keys = gamepad_keys
        self._down: set[int] = set()

    def read_frame(self) -> Frame:
        buttons = {GAMEPAD[button]: name for button, name in self._gamepad_keys.items() if name}
        modifiers = MODIFIERS | {key: "LShift" for key, name in buttons.items() if name == "Shift"}
        names = NAMES | buttons | modifiers
        keys = [key for key in pyxel.input_keys if key in names or _is_character(key)]
        pressed = [key for key in buttons if pyxel.btnp(key) and key not in keys] + keys
        self._down = set(filter(_is_down, {*self._down, *pressed, *modifiers}))
        down = frozenset(names.get(key) or chr(key) for key in self._down)
        if down & {"LAlt", "RAlt"}:
            # Where sdl.py cannot hide Alt from pyxel, this does, though a frame late.
            pyxel.set_btn(pyxel.KEY_ALT, False)
        return Frame(
            tuple(names.get(key) or chr(key) for key in pressed),
            pyxel.input_text,
            down,
            is_latin=sdl.has_latin_layout(),
            places={chr(key): _place_of(chr(key)) for key in pressed if key not in names},
        )


def read_hand() -> Hand:
    """pyxel gives places in the picture's pixels at any window size."""
    pressed = tuple(map(pyxel.btnp, BUTTONS))
    return Hand(pyxel.mouse_x, pyxel.mouse_y, pressed, tuple(map(_is_down, BUTTONS)))


def _place_of(char: str) -> str:
    return sdl.place_of(char) or desktop.place_of(char) or char


def _is_character(key: int) -> bool:
    """pyxel numbers such a key by its character."""
    return ord(" ") <= key < 0x10000


def _is_down(key: int) -> bool:
    """A key tapped within one frame counts for pyxel as both down and released."""
    return pyxel.btn(key) and not pyxel.btnr(key)
