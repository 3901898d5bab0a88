"""From what happened in one frame to the keystrokes of a PC keyboard. No window is needed here.

A host lists a frame's presses in order, and the text that they typed apart. `translate` pairs the
two up again. A key goes by its name in keycodes.KEYS, a modifier's name, or the character on it.
"""

from collections import deque
from collections.abc import Mapping
from typing import NamedTuple

from .keycodes import (
    ALT,
    CTRL,
    KEYS,
    LEFT_SHIFT,
    PAD_KEYS,
    RIGHT_SHIFT,
    SHIFT,
    Keystroke,
    char_code,
    key_code,
)
from .typed_text import strokes_of

MODIFIERS = {
    "RShift": RIGHT_SHIFT,
    "LShift": LEFT_SHIFT,
    "LCtrl": CTRL,
    "RCtrl": CTRL,
    "LAlt": ALT,
    "RAlt": ALT,
    "LSuper": 0,
    "RSuper": 0,
}
SUPER = {"LSuper", "RSuper"}  # also the Windows key and Cmd: what is typed with it is the system's
CTRL_BREAK = 0xFFFF  # no key has this code
LAST_LATIN = "\u024f"
# Where the Russian and the Greek letters stand, for systems that do not tell us a key's place.
PLACES = dict(
    zip("йцукенгшщзхъфывапролджэячсмитьбюё", "qwertyuiop[]asdfghjkl;'zxcvbnm,.`", strict=True)
)
PLACES |= dict(zip("ςερτυθιοπασδφγηξκλζχψωβνμ", "wertyuiopasdfghjklzxcvbnm", strict=True))


class Frame(NamedTuple):
    pressed: tuple[str, ...] = ()  # in order
    text: str = ""  # with Shift and Caps Lock applied, and with the system's repeats
    down: frozenset[str] = frozenset()  # the keys that are down at the frame's end
    was_key_held: bool = False  # the key pressed last was down for some of this frame
    is_latin: bool = True  # false if the layout is known to have no Latin letters
    places: Mapping[str, str] = {}  # for a character's key, the US key in the same place


class TypingState(NamedTuple):
    """What one frame must know of those before it."""

    modifiers: frozenset[str] = frozenset()
    used_modifiers: frozenset[str] = frozenset()  # those that have served a key
    last_char: str = ""  # the one that the system may be repeating


def translate(
    frame: Frame, state: TypingState, by_place: bool = False, any_letter: bool = False
) -> tuple[list[Keystroke], TypingState]:
    """The frame's keystrokes, one for each press of a key that the BIOS has a code for."""
    modifiers, used, last_char = state
    text = _without_repeats(frame, last_char)
    strokes = []
    for name in frame.pressed:
        if name in MODIFIERS:
            modifiers, used = modifiers | {name}, used - {name}
            continue
        # Nobody says when in the frame a modifier was let go. Take it to be after the first key
        # that it served.
        modifiers -= used - frame.down
        used |= modifiers
        char = ""
        if text and _has_typed(name, text[0], modifiers):
            char = last_char = text.popleft()
        bits = shift_state(modifiers)
        code = 0 if modifiers & SUPER else _code(name, char, modifiers, frame.is_latin)
        if by_place and code & 0xFF and frame.places.get(name, name) in KEYS:
            code = KEYS[frame.places.get(name, name)].plain & 0xFF00 | code & 0xFF
        strokes.append(Keystroke(code, bits))
        if any_letter and not (code or modifiers & SUPER):
            strokes += strokes_of(char, any_letter)
    strokes += strokes_of("".join(text), any_letter)  # from a dead key or an input method
    state = TypingState(frame.down.intersection(MODIFIERS), used, last_char)
    return [stroke for stroke in strokes if stroke.code], state


def shift_state(modifiers: frozenset[str]) -> int:
    return sum({MODIFIERS[name] for name in modifiers})


def _types_text(name: str) -> bool:
    return len(name) == 1 or name == "Space" or name.startswith("Pad")


def _without_repeats(frame: Frame, last_char: str) -> deque[str]:
    text = deque(frame.text)
    expected = sum(map(_types_text, frame.pressed))
    is_all_repeats = frame.was_key_held and not expected
    while len(text) > expected and (is_all_repeats or text[0] == last_char):
        text.popleft()
    return text


def _has_typed(name: str, char: str, modifiers: frozenset[str]) -> bool:
    """Whether the next character of the text is this key's."""
    is_alt_graph = "RAlt" in modifiers  # it comes with Ctrl, and types characters in Europe
    if shift_state(modifiers) & CTRL and not is_alt_graph:
        return False
    if name in PAD_KEYS:  # with Num Lock off it is an arrow, and types nothing
        return char in (name[-1], ",")
    return _types_text(name)


def _code(name: str, char: str, modifiers: frozenset[str], is_latin: bool) -> int:
    name, bits = PLACES.get(name, name), shift_state(modifiers)
    if name == "Break":
        return CTRL_BREAK if bits & CTRL else 0
    if len(name) == 1 and name in KEYS and char and (not is_latin or _is_foreign(char)):
        return _code_by_place(name, char, bits)
    if name in PAD_KEYS:
        return KEYS[name].plain if char else key_code(PAD_KEYS[name], bits)
    is_option_sign = "LAlt" in modifiers and not char.isascii()  # a Mac's Option+X types ≈
    is_alt_chord = is_option_sign or (bits & ALT and char.lower() == name)
    if char and not name.startswith("Pad") and not is_alt_chord:
        return char_code(char)
    return key_code(name, bits) if name in KEYS else 0


def _is_foreign(char: str) -> bool:
    return char > LAST_LATIN and char.isalpha()


def _code_by_place(name: str, char: str, bits: int) -> int:
    """As on a PC with no driver for the layout: the key that a US keyboard has in that place."""
    if char.isascii() and not bits & ALT:
        return KEYS[name].plain & 0xFF00 | ord(char)
    is_shifted = char.isupper() or (bits & SHIFT and not char.isalpha())
    return key_code(name, bits | LEFT_SHIFT if is_shifted else bits & ~SHIFT)
