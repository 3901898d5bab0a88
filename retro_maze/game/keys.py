"""Keys, as bioskey gives them."""

from retro_maze.maze import DOWN, LEFT, RIGHT, UP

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
VK_E = 0x1265
VK_F = 0x2166
VK_H = 0x2368
VK_L = 0x266C
VK_M = 0x326D
VK_N = 0x316E
VK_P = 0x1970
VK_T = 0x1474
VK_V = 0x2F76
VK_Y = 0x1579
NO_KEY = 0

# What the mouse does counts as keys too, with codes that no keyboard has.
VK_CLICK = 0x10000  # on nothing in particular; Game.click says where
VK_RIGHT_CLICK = 0x10001  # as Esc, except where that would end the program
VK_DRAG = 0x10002  # with the button down; Game.click says to where
VK_NEWS = 0x10003  # another window has played on; Game.pending_key has any key that came with it
VK_ROW = 0x10100  # plus the number of the row that was clicked
VK_POINT = 0x10200  # plus the number of the row that the pointer has come to
ROWS, POINTS = range(VK_ROW, VK_ROW + 0x100), range(VK_POINT, VK_POINT + 0x100)
GAMEPAD = {"X": "h", "Y": "v", "LB": "Backspace", "RB": "Shift", "Start": "p", "Back": "t"}

SCAN_CODE, CHARACTER = 0xFF00, 0x00FF
FIRST_HALF = 0x9000  # the scan code of a wide character, whose other bytes are the next keys
SHIFT_BITS = 0x03

ARROWS = {VK_LEFT: LEFT, VK_UP: UP, VK_RIGHT: RIGHT, VK_DOWN: DOWN}
COMMON_KEYS = VK_F1, VK_L, VK_M  # those that work on every screen
COMMANDS = VK_E, VK_F, VK_H, VK_L, VK_M, VK_N, VK_P, VK_T, VK_V, VK_Y
LETTERS = {chr(key & CHARACTER): key for key in COMMANDS}
# W, A, S and D go by their scan codes, that is by their places, whatever is printed on them.
PLACES = {0x1100: VK_UP, 0x1E00: VK_LEFT, 0x1F00: VK_DOWN, 0x2000: VK_RIGHT}


def command_of(key: int) -> int:
    """One code for all the ways to give a command: H and h; the arrows, WASD and the number pad."""
    if key >= VK_CLICK:
        return VK_ESC if key == VK_RIGHT_CLICK else key
    if key & SCAN_CODE in ARROWS:
        return key & SCAN_CODE
    if key & CHARACTER < ord(" "):
        return key
    return LETTERS.get(chr(key & CHARACTER).lower()) or PLACES.get(key & SCAN_CODE, key)


def row_of(key: int) -> int:
    return key & 0xFF
