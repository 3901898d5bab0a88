"""The words of a headless script."""

import re
from typing import NamedTuple

from .keycodes import ALT, CTRL, KEYS, LEFT_SHIFT, RELEASED, Keystroke, char_code, key_code

MODIFIERS = {"shift+": LEFT_SHIFT, "ctrl+": CTRL, "alt+": ALT}
KEY_NAMES = {name.lower(): name for name in KEYS}
BUTTON_NAMES = {"": 0, ":left": 0, ":right": 1, ":middle": 2}


class KeyScriptError(ValueError):
    pass


class Wait(NamedTuple):
    seconds: float


class Move(NamedTuple):
    x: int
    y: int


class Button(NamedTuple):
    number: int
    is_down: bool


class Hold(NamedTuple):
    scan_code: int


Event = Keystroke | Wait | Move | Button | Hold


def parse_word(word: str | int) -> list[Event]:
    if isinstance(word, int):
        return [Keystroke(word)]
    if match := re.fullmatch(r"wait:(\d+)", word):
        return [Wait(int(match[1]) / 1000)]
    if match := re.fullmatch(r"(move|click):(\d+),(\d+)", word):
        click = [Button(0, True), Button(0, False)] if match[1] == "click" else []
        return [Move(int(match[2]), int(match[3])), *click]
    if match := re.fullmatch(r"(press|release)(|:left|:right|:middle)", word):
        return [Button(BUTTON_NAMES[match[2]], match[1] == "press")]
    if match := re.fullmatch(r"(down|up):(.+)", word):
        return [Hold(parse_key(match[2]).code >> 8 | (RELEASED if match[1] == "up" else 0))]
    return [parse_key(word)]


def parse_key(word: str) -> Keystroke:
    """A character or a key's name, after any of Shift+, Ctrl+ and Alt+."""
    name, shift_state = word, 0
    while prefix := next((p for p in MODIFIERS if name.lower().startswith(p)), None):
        name, shift_state = name[len(prefix) :], shift_state | MODIFIERS[prefix]
    code = 0
    if len(word) == 1:
        code = char_code(word)
    elif name.lower() in KEY_NAMES:
        code = key_code(KEY_NAMES[name.lower()], shift_state)
    if not code:
        raise KeyScriptError(f"key script: there is no key {word!r}")
    return Keystroke(code, shift_state)
