"""Keys, the mouse, waiting and beeping."""

from collections.abc import Callable
from contextlib import suppress

from retro_maze import bgi
from retro_maze.bgi import waiting
from retro_maze.bgi.bits import int32
from retro_maze.bgi.host.keycodes import SCAN_CODES
from retro_maze.bgi.machine import active_host, machine
from retro_maze.bgi.structs import pointtype

from . import constants as c
from .console import Stream
from .window import active_window, open_window

TURN = 0.03  # seconds; the longest that a loop with no delay is taken to need for one turn
HANDLER_POLL = 0.02
IS_DOWN, WAS_PRESSED = -0x8000, 1
BUTTON_BITS = {c.VK_LBUTTON: 1, c.VK_RBUTTON: 2, c.VK_MBUTTON: 4}
NAMED_KEYS = {
    c.VK_BACK: "Backspace", c.VK_TAB: "Tab", c.VK_RETURN: "Enter", c.VK_ESCAPE: "Esc",
    c.VK_SHIFT: "LShift RShift", c.VK_LSHIFT: "LShift", c.VK_RSHIFT: "RShift", c.VK_MENU: "LAlt",
    c.VK_CONTROL: "LCtrl", c.VK_LCONTROL: "LCtrl", c.VK_RCONTROL: "RCtrl", c.VK_INSERT: "Ins",
    c.VK_DELETE: "Del", c.VK_MULTIPLY: "Pad*", c.VK_ADD: "Pad+", c.VK_SUBTRACT: "Pad-",
    c.VK_DIVIDE: "Pad/",
    **dict(enumerate(("Space", "PgUp", "PgDn", "End", "Home", "Left", "Up", "Right", "Down"), 32)),
    **{c.VK_NUMPAD0 + n: f"Pad{n}" for n in range(10)},
    **{c.VK_F1 + n: f"F{n + 1}" for n in range(12)},
    **{ord(char.upper()): char for char in "abcdefghijklmnopqrstuvwxyz0123456789"},
}  # fmt: skip


def getch() -> int:
    """From the window. With none open, from the terminal, which gives a line at a time."""
    if not (window := open_window()):
        terminal = machine.terminal
        return terminal.read_key() if isinstance(terminal, Stream) else bgi.getch()
    host, inbox = active_host(), window.inbox
    while not inbox.chars:
        host.wait_for_key(HANDLER_POLL)
        inbox.take_clicks(machine.mouse, host.now())
        inbox.take_key(host)
    return inbox.chars.popleft()


def getche() -> int:
    return bgi.putchar(getch())


def kbhit() -> int:
    if not (window := open_window()):
        terminal = machine.terminal
        return int(terminal.has_key() if isinstance(terminal, Stream) else bool(bgi.kbhit()))
    if not window.inbox.chars:
        _look_at_keys(is_new_turn=False)
    return int(bool(window.inbox.chars))


def _look_at_keys(is_new_turn: bool) -> None:
    host, inbox = active_host(), active_window().inbox
    if is_new_turn:
        inbox.tapped.clear()
        inbox.turn_ends = host.now() + TURN
    host.peek_key()
    inbox.take_key(host)
    inbox.take_scan_codes(host)
    inbox.take_clicks(machine.mouse, host.now())


def GetAsyncKeyState(key: int) -> int:
    """A tap that is over before the program looks counts as down for one turn of its loop."""
    if key in BUTTON_BITS:
        _look_at_mouse()
        return IS_DOWN if machine.mouse.buttons & BUTTON_BITS[key] else 0
    inbox = active_window().inbox
    if machine.now() >= inbox.turn_ends:
        _look_at_keys(is_new_turn=True)
    codes = {SCAN_CODES[name] for name in NAMED_KEYS.get(key, "").split()}
    state = IS_DOWN * bool(codes & (inbox.down | inbox.tapped))
    state |= WAS_PRESSED * bool(codes & inbox.unasked)
    inbox.unasked -= codes
    return state


def _look_at_mouse() -> None:
    inbox, host = active_window().inbox, active_host()
    host.poll_mouse()
    inbox.take_clicks(machine.mouse, host.now())


def ismouseclick(kind: int) -> bool:
    _look_at_mouse()
    return bool(active_window().inbox.clicks[kind])


def getmouseclick(kind: int) -> pointtype:
    """Where it was, or twice `NO_CLICK`."""
    is_there = active_window().inbox.clicks[kind] or ismouseclick(kind)
    place = active_window().inbox.clicks[kind].popleft() if is_there else (c.NO_CLICK, c.NO_CLICK)
    return pointtype(*place)


def clearmouseclick(kind: int) -> None:
    with suppress(IndexError):
        active_window().inbox.clicks[kind].popleft()


def setmousequeuestatus(kind: int, is_queued: bool = True) -> None:
    queued = active_window().inbox.queued
    (queued.add if is_queued else queued.discard)(kind)


def registermousehandler(kind: int, handler: Callable[[int, int], object]) -> None:
    """It is called when the program next waits or polls."""
    active_window().inbox.handlers[kind] = handler


def GetCursorPos() -> pointtype:
    """Within the picture, as if that stood in the desktop's corner."""
    _look_at_mouse()
    return pointtype(*active_window().inbox.pointer)


def mousex() -> int:
    return GetCursorPos().x


def mousey() -> int:
    return GetCursorPos().y


def delay(milliseconds: float) -> None:
    end, window = machine.now() + max(int32(milliseconds), 0) / 1000, open_window()
    while window and window.inbox.handlers and machine.now() + HANDLER_POLL < end:
        waiting.pause(HANDLER_POLL)
        _look_at_mouse()
    waiting.pause(max(end - machine.now(), 0))
    if window:
        window.inbox.turn_ends = 0.0
        if window.inbox.handlers:
            _look_at_mouse()


Sleep = delay


def Beep(hertz: int, milliseconds: int) -> int:
    bgi.sound(hertz)
    delay(milliseconds)
    bgi.nosound()
    return 1


def GetTickCount() -> int:
    """Milliseconds, from no time in particular."""
    return int(1000 * machine.now()) & 0x7FFFFFFF
