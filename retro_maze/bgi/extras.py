"""What Turbo C did not have: calls for tests, pictures and the window."""

from collections.abc import Iterable, Mapping

from .host.headless import Headless
from .host.keycodes import GAMEPAD_KEYS, KEYS
from .machine import active_host, machine
from .structs import Snapshot


def snapshot() -> Snapshot:
    """The visible page as `.pixels`, one colour index a byte, and its 16 colours as `.palette`.

    The text screen is 640×400. The cursor and the mouse pointer are left out.
    """
    return machine.snapshot()


def feed_keys(script: str | Iterable[str | int]) -> None:
    """Headless only: adds words such as `"Enter Shift+Up a wait:500 click:9,9"` to the script."""
    host = active_host()
    if not isinstance(host, Headless):
        raise RuntimeError("feed_keys needs RETRO_MAZE_HEADLESS=1")
    host.feed(script.split() if isinstance(script, str) else script)


def set_window_title(title: str) -> None:
    """Names the window."""
    active_host().set_title(title)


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
