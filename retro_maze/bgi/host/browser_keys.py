"""From a browser's key events to the frames that the desktop's keyboard makes too."""

from typing import Any

from .keycodes import KEYS
from .translation import Frame

# By KeyboardEvent.code, which names a key's place on a US keyboard.
NAMES = {
    "Escape": "Esc",
    "PageUp": "PgUp",
    "PageDown": "PgDn",
    "Insert": "Ins",
    "Delete": "Del",
    "Pause": "Break",
    "NumpadEnter": "Enter",
    "NumpadDivide": "Pad/",
    "NumpadMultiply": "Pad*",
    "NumpadSubtract": "Pad-",
    "NumpadAdd": "Pad+",
    "NumpadDecimal": "Pad.",
    "ShiftLeft": "LShift",
    "ShiftRight": "RShift",
    "ControlLeft": "LCtrl",
    "ControlRight": "RCtrl",
    "AltLeft": "LAlt",
    "AltRight": "RAlt",
    "Minus": "-",
    "Equal": "=",
    "BracketLeft": "[",
    "BracketRight": "]",
    "Backslash": "\\",
    "IntlBackslash": "\\",
    "Semicolon": ";",
    "Quote": "'",
    "Backquote": "`",
    "Comma": ",",
    "Period": ".",
    "Slash": "/",
    **{f"Arrow{way}": way for way in ("Left", "Up", "Right", "Down")},
    **{f"Key{letter.upper()}": letter for letter in "abcdefghijklmnopqrstuvwxyz"},
    **{f"Digit{n}": str(n) for n in range(10)},
    **{f"Numpad{n}": f"Pad{n}" for n in range(10)},
    **{name: name for name in KEYS},
}


class BrowserKeys:
    def __init__(self) -> None:
        self._down: dict[str, str] = {}  # each key's code, and its name

    def frame_of(self, event: dict[str, Any]) -> Frame:
        kind, code = event["type"], event.get("code", "")
        char = event["key"] if len(event.get("key", "")) == 1 else ""
        place = NAMES.get(code, char)
        # As on the desktop, a letter key goes by the letter that is printed on it.
        name = char.lower() if char.isascii() and char.isalpha() else place
        if kind == "keydown" and name:
            self._down[code] = name
            return Frame((name,), char, frozenset(self._down.values()), places={name: place})
        if kind == "keyup":
            self._down.pop(code, None)
        elif kind == "blur":
            self._down.clear()
        return Frame(down=frozenset(self._down.values()))
