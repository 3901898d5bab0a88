"""The codes that the BIOS gave the keys of a US keyboard: scan code, then character."""

from typing import NamedTuple

RIGHT_SHIFT, LEFT_SHIFT, CTRL, ALT = 1, 2, 4, 8
SHIFT = RIGHT_SHIFT | LEFT_SHIFT
RELEASED = 0x80


class Keystroke(NamedTuple):
    code: int
    shift_state: int = 0


class ScanCode(NamedTuple):
    """A key's press, or with RELEASED added its release, as port 0x60 reports it."""

    code: int
    time: float


class Key(NamedTuple):
    """0 stands for a combination that the BIOS ignores."""

    plain: int
    shift: int
    ctrl: int
    alt: int


KEYS = {
    "Esc": Key(0x011B, 0x011B, 0x011B, 0x0100),
    "Backspace": Key(0x0E08, 0x0E08, 0x0E7F, 0x0E00),
    "Tab": Key(0x0F09, 0x0F00, 0x9400, 0xA500),
    "Enter": Key(0x1C0D, 0x1C0D, 0x1C0A, 0x1C00),
    "Space": Key(0x3920, 0x3920, 0x3920, 0x3920),
    "Home": Key(0x4700, 0x4700, 0x7700, 0x9700),
    "Up": Key(0x4800, 0x4800, 0x8D00, 0x9800),
    "PgUp": Key(0x4900, 0x4900, 0x8400, 0x9900),
    "Left": Key(0x4B00, 0x4B00, 0x7300, 0x9B00),
    "Center": Key(0x4C00, 0x4C00, 0x8F00, 0),
    "Right": Key(0x4D00, 0x4D00, 0x7400, 0x9D00),
    "End": Key(0x4F00, 0x4F00, 0x7500, 0x9F00),
    "Down": Key(0x5000, 0x5000, 0x9100, 0xA000),
    "PgDn": Key(0x5100, 0x5100, 0x7600, 0xA100),
    "Ins": Key(0x5200, 0x5200, 0x9200, 0xA200),
    "Del": Key(0x5300, 0x5300, 0x9300, 0xA300),
    "F11": Key(0x8500, 0x8700, 0x8900, 0x8B00),
    "F12": Key(0x8600, 0x8800, 0x8A00, 0x8C00),
    "Pad/": Key(0x352F, 0x352F, 0x9500, 0xA400),
    "Pad*": Key(0x372A, 0x372A, 0x9600, 0x3700),
    "Pad-": Key(0x4A2D, 0x4A2D, 0x8E00, 0x4A00),
    "Pad+": Key(0x4E2B, 0x4E2B, 0x9000, 0x4E00),
}
KEYS |= {
    f"F{n + 1}": Key(0x3B00 + 256 * n, 0x5400 + 256 * n, 0x5E00 + 256 * n, 0x6800 + 256 * n)
    for n in range(10)
}

# What each key of the number pad is with Num Lock off. On, it types its character.
PAD_KEYS = {
    "Pad" + char: name
    for char, name in zip(
        "0123456789.",
        ("Ins", "End", "Down", "PgDn", "Left", "Center", "Right", "Home", "Up", "PgUp", "Del"),
        strict=True,
    )
}
for _pad_key, _name in PAD_KEYS.items():
    _key = KEYS[_name]
    KEYS[_pad_key] = Key(_key.plain | ord(_pad_key[-1]), _key.plain, _key.ctrl, 0)

# The typewriter's rows: the scan code of the first key, the plain and the shifted characters.
ROWS = (
    (0x02, "1234567890-=", "!@#$%^&*()_+"),
    (0x10, "qwertyuiop[]", "QWERTYUIOP{}"),
    (0x1E, "asdfghjkl;'`", 'ASDFGHJKL:"~'),
    (0x2B, "\\zxcvbnm,./", "|ZXCVBNM<>?"),
)
CTRL_CHARS = {"2": 0x00, "6": 0x1E, "-": 0x1F, "[": 0x1B, "\\": 0x1C, "]": 0x1D}
CHAR_CODES = {" ": KEYS["Space"].plain}
for _first, _plain_row, _shifted_row in ROWS:
    for _scan, (_plain, _shifted) in enumerate(zip(_plain_row, _shifted_row, strict=True), _first):
        _high = _scan << 8
        _control = ord(_plain) & 0x1F if _plain.isalpha() else CTRL_CHARS.get(_plain)
        CHAR_CODES |= {_plain: _high | ord(_plain), _shifted: _high | ord(_shifted)}
        KEYS[_plain] = Key(
            CHAR_CODES[_plain],
            CHAR_CODES[_shifted],
            0 if _control is None else _high | _control,
            _high + 0x7600 if _first == 0x02 else _high,  # Alt gives the top row new scan codes
        )


GAMEPAD_KEYS = {name: name for name in ("Up", "Down", "Left", "Right")}
GAMEPAD_KEYS |= {"A": "Enter", "B": "Esc", "X": "Space"}
GAMEPAD_KEYS |= dict.fromkeys(("Y", "LB", "RB", "Start", "Back"), "")


SCAN_CODES = {name: key.plain >> 8 for name, key in KEYS.items()} | {"F11": 0x57, "F12": 0x58}
SCAN_CODES |= {"LShift": 42, "RShift": 54, "LCtrl": 29, "RCtrl": 29, "LAlt": 56, "RAlt": 56}


def key_code(name: str, shift_state: int) -> int:
    """As in the BIOS, Alt outranks Ctrl, and Ctrl outranks Shift."""
    key = KEYS[name]
    if shift_state & ALT:
        return key.alt
    if shift_state & CTRL:
        return key.ctrl
    return key.shift if shift_state & SHIFT else key.plain


def char_code(char: str) -> int:
    """A typed character. One beyond ASCII has no scan code, as if entered with Alt and digits.

    An input method's full-width digits and signs count as the plain ones.
    """
    if "！" <= char <= "～":
        char = chr(ord(char) - ord("！") + ord("!"))
    char = {"×": "x", "。": ".", "\u3000": " "}.get(char, char)
    return CHAR_CODES.get(char) or int.from_bytes(char.encode("cp437", errors="ignore"))
