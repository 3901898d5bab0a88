"""What Turbo C did not have: calls for tests, pictures and the window."""

from collections.abc import Iterable, Mapping
from functools import partial
from math import inf

from .bits import short
from .fonts.bitmap import CODES, console_glyph, is_chinese
from .formats.styles import SIXTEEN_BITS
from .host.headless import Headless
from .host.keycodes import GAMEPAD_KEYS, KEYS
from .machine import active_host, machine
from .structs import Snapshot

SLOWEST, FASTEST, SPEED_STEP = 0.01, 100, 2**0.5


def snapshot() -> Snapshot:
    """The visible page as `.pixels`, one colour index a byte, and its colours as `.palette`.

    The text screen is 640×400. The cursor and the mouse pointer are left out.
    """
    return machine.snapshot()


def feed_keys(script: str | Iterable[str | int]) -> None:
    """Headless only: adds words such as `"Enter Shift+Up a wait:500 click:9,9"` to the script."""
    host = active_host()
    if not isinstance(host, Headless):
        raise RuntimeError("feed_keys needs RETRO_MAZE_HEADLESS=1")
    host.feed(script.split() if isinstance(script, str) else script)


def use_16_bits() -> None:
    """From now on the library cuts numbers as Turbo C's did, in drawing, `printf` and `scanf`.

    So `printf("%d", 40000)` shows -25536, and a line to x = 65546 ends at 10.
    """
    machine.numbers = SIXTEEN_BITS
    machine.to_int = short


def use_period_clock(speed: float | str = 1) -> None:
    """From now on each call takes as long as it did on a PC of the period, such as a fast 386.

    `speed` multiplies that PC's, and `"max"` drops the costs. Ctrl+F11 and Ctrl+F12 change it.
    """
    if not (speed == "max" or SLOWEST <= float(speed) <= FASTEST):
        raise ValueError(f"use_period_clock: the speed must be from {SLOWEST} to {FASTEST}, or max")
    machine.is_paced, machine.speed = True, inf if speed == "max" else float(speed)
    machine.busy_until = machine.now()
    machine.hotkeys[KEYS["F11"].ctrl] = partial(_change_speed, 1 / SPEED_STEP)
    machine.hotkeys[KEYS["F12"].ctrl] = partial(_change_speed, SPEED_STEP)


def _change_speed(factor: float) -> None:
    machine.speed = min(max(machine.speed * factor, SLOWEST), FASTEST)
    active_host().announce(f"speed {machine.speed:.3g}")


def set_window_title(title: str) -> None:
    """Names the window."""
    active_host().set_title(title)


def configure_window(
    *, whole_frames: bool = False, keys_by_place: bool = False, any_letter: bool = False
) -> None:
    """With `whole_frames`, the window shows the screen only while the program waits or polls.

    So no screen is seen half drawn. With `keys_by_place`, the scan code in a key's high byte tells
    where the key stands on the keyboard, whatever character the layout gives it. With `any_letter`,
    a typed letter that the fonts lack comes as its bytes in GB 18030, as Chinese does.
    """
    host = active_host()
    host.shows_whole_frames, host.has_keys_by_place = whole_frames, keys_by_place
    host.takes_any_letter = any_letter


def glyph_pixels(char: str) -> bytes | None:
    """A character as `printf` shows it: 16 rows, with a byte of 0 or 1 for each pixel.

    A row has 8 pixels, or 16 for Chinese. It is `None` for a character that the fonts lack.
    """
    return console_glyph(char, 16).rows() if char in CODES or is_chinese(char) else None


def use_gamepad(keys: Mapping[str, str] | None = None) -> None:
    """A gamepad's buttons act as keys: the pad as the arrows, A as Enter, B as Esc, X as Space.

    `keys` adds to that or changes it, as in `{"Y": "F1", "RB": "Shift", "B": ""}`. The buttons are
    `Up Down Left Right A B X Y LB RB Start Back`.
    """
    chosen = {**GAMEPAD_KEYS, **(keys or {})}
    for button, key in chosen.items():
        if button not in GAMEPAD_KEYS:
            raise ValueError(f"use_gamepad: there is no button {button!r}")
        if key not in (*KEYS, "Shift", ""):
            raise ValueError(f"use_gamepad: there is no key {key!r}")
    active_host().gamepad_keys.update(chosen)
