"""The little that we ask of SDL itself. Only on Linux is pyxel's copy of it within reach."""

import ctypes
import sys

VIDEO = 0x20
KEY_DOWN, KEY_UP, END_OF_POLL = 0x300, 0x301, 0x7F00
ADD, TAKE = 0, 2
# pyxel restarts the program on Alt+R and takes pictures on Alt+digit. It is told of these two
# keys, which no keyboard has, in place of the Alt keys.
ALTS = 0x400000E2, 0x400000E6
ALT_STAND_INS = 0x400000A3, 0x400000A4
# A US keyboard's characters, by SDL's numbers for the keys' places.
US_KEYS = dict(enumerate("abcdefghijklmnopqrstuvwxyz1234567890", 4))
US_KEYS |= dict(enumerate("-=[]\\\\;'`,./", 45))
PLACE_OF_A, LAST_LATIN = 4, 0x24F

_sdl = ctypes.CDLL(None) if sys.platform == "linux" else None


class KeyEvent(ctypes.Structure):
    _fields_ = [
        ("type", ctypes.c_uint32),
        ("before", ctypes.c_uint8 * 12),
        ("place", ctypes.c_int32),
        ("key", ctypes.c_int32),
        ("after", ctypes.c_uint8 * 32),
    ]


_events = (KeyEvent * 1024)()


def lacks_display() -> bool:
    """SDL falls back on a window that nobody can see."""
    if _sdl is None:
        return False
    _sdl.SDL_GetCurrentVideoDriver.restype = ctypes.c_char_p
    return _sdl.SDL_GetCurrentVideoDriver() in (None, b"offscreen", b"dummy", b"evdev")


def screen_size(is_wayland: bool) -> tuple[int, int] | None:
    mode = (ctypes.c_int * 8)()  # format, width, height, and more
    if _sdl is None or _sdl.SDL_InitSubSystem(VIDEO) != 0:
        return None
    is_known = _sdl.SDL_GetCurrentDisplayMode(0, mode) == 0
    if is_wayland:  # pyxel chooses its own video driver there
        _sdl.SDL_QuitSubSystem(VIDEO)
    return (mode[1], mode[2]) if is_known else None


def has_latin_layout() -> bool:
    return _sdl is None or bool(_sdl.SDL_GetKeyFromScancode(PLACE_OF_A) <= LAST_LATIN)


def place_of(char: str) -> str | None:
    """The US key that stands where this layout has the character."""
    return US_KEYS.get(_sdl.SDL_GetScancodeFromKey(ord(char))) if _sdl else None


def prepare_events() -> None:
    """Before each frame: hide Alt, and in a layout without Latin letters name keys by place."""
    if _sdl is None:
        return
    _sdl.SDL_PumpEvents()
    count = max(_sdl.SDL_PeepEvents(_events, len(_events), TAKE, KEY_DOWN, KEY_UP), 0)
    for event in _events[:count]:
        if event.key in ALTS:
            event.key = ALT_STAND_INS[ALTS.index(event.key)]
        elif event.place in US_KEYS and not has_latin_layout():
            event.key = ord(US_KEYS[event.place])
    _sdl.SDL_PeepEvents(_events, count, ADD, 0, 0)
    # With this in the queue, pyxel takes what is before it, and fetches nothing that we missed.
    _sdl.SDL_FlushEvent(END_OF_POLL)
    _sdl.SDL_PeepEvents(ctypes.byref(KeyEvent(END_OF_POLL)), 1, ADD, 0, 0)
