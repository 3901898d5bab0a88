"""The one PC that a program runs on. C kept these in globals too."""

import os
from functools import cache

from .constants import grOk
from .fonts.catalog import FontCatalog
from .host import Host
from .screen import Screen
from .structs import Snapshot


class GraphicsNotInitializedError(RuntimeError):
    def __init__(self) -> None:
        super().__init__("graphics not initialized: call initgraph first")


class Machine:
    def __init__(self) -> None:
        self.screen: Screen | None = None
        self.host: Host | None = None
        self.error = grOk
        self.fonts = FontCatalog()
        self.pending_char: int | None = None  # what the next getch returns, before any key


machine = Machine()


def active_screen() -> Screen:
    if machine.screen is None:
        raise GraphicsNotInitializedError
    return machine.screen


def active_host() -> Host:
    """The window or its headless stand-in, opened when first needed."""
    if machine.host is None:
        if os.environ.get("RETRO_MAZE_HEADLESS", "0") in ("", "0"):
            machine.host = _window()
        else:
            from .host.headless import Headless

            machine.host = Headless(os.environ.get("RETRO_MAZE_KEYS", "").split())
    return machine.host


@cache  # pyxel can open only one window in the life of a process
def _window() -> Host:
    from .host.window import Window

    return Window(_picture)


def _picture() -> Snapshot | None:
    return machine.screen.snapshot() if machine.screen else None
