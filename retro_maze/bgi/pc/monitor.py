"""From video memory to the 640×480 picture in the window, with the cursor and the mouse pointer.

Both are drawn on the picture alone, so a program can never read them back.
"""

from .. import constants as c
from .cells import FOREGROUND_BITS
from .mouse import Mouse
from .text_screen import HEIGHT as TEXT_HEIGHT
from .text_screen import TextScreen

WIDTH, HEIGHT = 640, 480
TEXT_TOP = (HEIGHT - TEXT_HEIGHT) // 2  # Text keeps a border: stretched, its letters would warp.
MOUSE_ROW = 8  # the driver's units to a row of text
# Seconds lit, and then as long dark: 16 and 8 frames of the VGA's 70 a second.
TEXT_BLINK, CURSOR_BLINK = 16 / 70, 8 / 70
UNDERLINE_HEIGHT = 2
INVERTED = bytes(color ^ 7 for color in range(256))  # as the driver's mask left brightness alone
ARROW_COLORS = {"#": c.BLACK, "o": c.WHITE}
ARROW = (
    "##",
    "#o#",
    "#oo#",
    "#ooo#",
    "#oooo#",
    "#ooooo#",
    "#oooooo#",
    "#ooooooo#",
    "#oooooooo#",
    "#ooooo#####",
    "#oo#oo#",
    "#o# #oo#",
    "##  #oo#",
    "     #oo#",
    "     #oo#",
    "      ###",
)


def graphics_picture(pixels: bytes, width: int, mouse: Mouse) -> bytes:
    if width < WIDTH:
        doubled = bytearray(2 * len(pixels))
        doubled[0::2] = doubled[1::2] = pixels
        pixels = bytes(doubled)
    if mouse.is_on_show:
        pixels = with_arrow(pixels, WIDTH, mouse.x, mouse.y)
    height = len(pixels) // WIDTH
    if height == HEIGHT:
        return pixels
    # A monitor stretched every mode to its full height.
    starts = (y * height // HEIGHT * WIDTH for y in range(HEIGHT))
    return b"".join([pixels[start : start + WIDTH] for start in starts])


def text_picture(text: TextScreen, mouse: Mouse, seconds: float) -> bytes:
    pixels = bytearray(text.pixels(_is_lit(seconds, TEXT_BLINK)))
    column, row = min(text.column, text.columns - 1), text.row
    if text.cursor_type != c._NOCURSOR and _is_lit(seconds, CURSOR_BLINK):
        color = text.cells[row][column].attribute & FOREGROUND_BITS
        lines = _lines_of_cell(text, column, row)
        for line in lines if text.cursor_type == c._SOLIDCURSOR else lines[-UNDERLINE_HEIGHT:]:
            pixels[line] = bytes([color]) * (line.stop - line.start)
    if mouse.is_on_show:
        for line in _lines_of_cell(text, mouse.x * text.columns // WIDTH, mouse.y // MOUSE_ROW):
            pixels[line] = pixels[line].translate(INVERTED)
    border = bytes(WIDTH * TEXT_TOP)
    return border + pixels + border


def _is_lit(seconds: float, half_period: float) -> bool:
    return seconds % (2 * half_period) < half_period


def _lines_of_cell(text: TextScreen, column: int, row: int) -> list[slice]:
    width, height = WIDTH // text.columns, text.cell_height
    starts = (y * WIDTH + column * width for y in range(row * height, (row + 1) * height))
    return [slice(start, start + width) for start in starts]


def with_arrow(pixels: bytes, width: int, tip_x: int, tip_y: int) -> bytes:
    picture, height = bytearray(pixels), len(pixels) // width
    for y, row in enumerate(ARROW, tip_y):
        for x, mark in enumerate(row, tip_x):
            if mark in ARROW_COLORS and 0 <= x < width and 0 <= y < height:
                picture[y * width + x] = ARROW_COLORS[mark]
    return bytes(picture)
