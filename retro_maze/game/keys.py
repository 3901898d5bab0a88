"""Keys, as bioskey gives them."""

from retro_maze.bgi import *
from retro_maze.maze import DOWN, LEFT, RIGHT, UP, Direction

VK_LEFT = 0x4B00
VK_RIGHT = 0x4D00
VK_UP = 0x4800
VK_DOWN = 0x5000
VK_HOME = 0x4700
VK_END = 0x4F00
VK_ESC = 0x011B
VK_ENTER = 0x1C0D
VK_SPACE = 0x3920
VK_BACKSPACE = 0x0E08
VK_TAB = 0x0F09
VK_SHIFT_TAB = 0x0F00
VK_F1 = 0x3B00
VK_F2 = 0x3C00
VK_CTRL_C = 0x2E03

SHIFT_BITS = 0x03
POLL_MS = 8

ARROWS = {VK_LEFT: LEFT, VK_UP: UP, VK_RIGHT: RIGHT, VK_DOWN: DOWN}
WASD = {"a": LEFT, "w": UP, "d": RIGHT, "s": DOWN}


def read_key() -> int:
    key = bioskey(0)
    if key == VK_CTRL_C:
        raise KeyboardInterrupt
    return key


def key_within(milliseconds: int) -> bool:
    """Wait that long, or until a key is there to be read."""
    for _ in range(max(milliseconds // POLL_MS, 1)):
        if bioskey(1):
            return True
        delay(POLL_MS)
    return bool(bioskey(1))


def is_shift_down() -> bool:
    return bool(bioskey(2) & SHIFT_BITS)


def letter_of(key: int) -> str:
    return chr(key & 0xFF).lower()


def direction_of(key: int) -> Direction | None:
    """Going by the scan code lets the number pad steer with Num Lock on, too."""
    return ARROWS.get(key & 0xFF00) or WASD.get(letter_of(key))
