"""The BIOS's services: video (0x10), keys (0x16) and the clock (0x1A)."""

from .. import constants as c
from ..bios import bioskey, biostime
from ..fonts.bitmap import as_char
from ..host.keycodes import Keystroke
from ..machine import active_host, machine
from ..modes import BIOS_MODES, CGA_BRIGHT
from ..pc.cells import Cell
from ..screen import Screen
from .registers import REGS, ZERO_FLAG

VIDEO_MODES = c.BW40, c.C40, c.BW80, c.C80, *BIOS_MODES
XOR = 0x80
CURSOR_OFF = 0x20  # a bit of the cursor's first line
CURSOR_SHAPES = {c._NOCURSOR: 0x2000, c._SOLIDCURSOR: 0x0007, c._NORMALCURSOR: 0x0607}


def set_video_mode(r: REGS) -> None:
    number = r.h.al & 0x7F
    if number in BIOS_MODES:
        active_host()
        machine.show_graphics(Screen(BIOS_MODES[number]))
    else:
        size = machine.text.whole
        machine.show_text(number)
        if machine.text.whole != size:
            machine.window.box = machine.text.whole


def get_video_mode(r: REGS) -> None:
    screen = machine.graphics_on_show()
    text_mode = c.C80 if machine.text.mode == c.C4350 else machine.text.mode
    r.h.al = screen.mode.number if screen else text_mode
    r.h.ah, r.h.bh = machine.console.columns, 0


def set_cursor_shape(r: REGS) -> None:
    """CH and CL are its first and last lines. The nearest of conio.h's three shapes is shown."""
    first, last = r.h.ch, r.h.cl
    if first & CURSOR_OFF or first > last:
        machine.text.cursor_type = c._NOCURSOR
    else:
        machine.text.cursor_type = c._SOLIDCURSOR if last - first > 3 else c._NORMALCURSOR


def set_cursor(r: REGS) -> None:
    console = machine.console
    console.column, console.row = min(r.h.dl, console.columns - 1), min(r.h.dh, console.rows - 1)
    machine.is_text_laid_out = True


def get_cursor(r: REGS) -> None:
    r.h.dl, r.h.dh = machine.console.column, machine.console.row
    r.x.cx = CURSOR_SHAPES[machine.text.cursor_type]


def write_character(r: REGS) -> None:
    """AL, CX times from the cursor on, in attribute BL. The cursor stays."""
    console = machine.console
    start = console.row * console.columns + console.column
    for place in range(start, min(start + r.x.cx, console.rows * console.columns)):
        console.put(place % console.columns, place // console.columns, Cell(r.h.al, r.h.bl))
    machine.is_text_laid_out = True


def write_plain_character(r: REGS) -> None:
    """The same, but each cell keeps its colours."""
    r.h.bl = machine.console.printing_attribute(r.h.bl)
    write_character(r)


def read_character(r: REGS) -> None:
    console = machine.console
    cell = machine.text.cell_at(console.row * console.columns + console.column)
    r.h.al, r.h.ah = (0, 0) if machine.graphics_on_show() else cell[:2]


def set_colors(r: REGS) -> None:
    """AL is 0 for a palette entry, 1 for the border, and 3 for blinking.

    0x10 sets a colour of the DAC, and 0x15 reads one.
    """
    screen = machine.graphics_on_show()
    if r.h.al == 3:
        machine.text.blinks = bool(r.h.bl)
    elif screen and r.h.al == 0 and r.h.bl < len(screen.palette):
        screen.palette[r.h.bl] = r.h.bh
    elif screen and r.h.al == 0x10:
        screen.dac[r.h.bl] = r.h.dh & 63, r.h.ch & 63, r.h.cl & 63
    elif screen and r.h.al == 0x15:
        r.h.dh, r.h.ch, r.h.cl = screen.dac[r.h.bl]


def set_cga_colors(r: REGS) -> None:
    """With BH at 0, BL is the background and the brightness. At 1, it is the set of inks."""
    if (screen := machine.graphics_on_show()) and screen.mode.is_cga:
        background, first_ink = screen.palette[:2]
        if r.h.bh:
            screen.set_cga_colors(0, bool(first_ink & CGA_BRIGHT), bool(r.h.bl & 1))
            screen.palette[0] = background
        else:
            screen.set_cga_colors(r.h.bl, bool(r.h.bl & CGA_BRIGHT), bool(first_ink & 1))


def show_page(r: REGS) -> None:
    if (screen := machine.graphics_on_show()) and r.h.al < len(screen.pages):
        screen.visual_page = screen.pages[r.h.al]


def get_adapter(r: REGS) -> None:
    """A VGA with a colour monitor."""
    r.h.al, r.x.bx = 0x1A, 8


def write_pixel(r: REGS) -> None:
    """Colour AL at CX, DX, whatever the viewport. Its top bit asks for XOR."""
    if (screen := machine.graphics_on_show()) and _is_on(screen, r):
        pixels, place = screen.page.pixels, r.x.dx * screen.page.width + r.x.cx
        is_xor = r.h.al & XOR & ~screen.top_color
        pixels[place] = (r.h.al ^ (pixels[place] if is_xor else 0)) & screen.top_color


def read_pixel(r: REGS) -> None:
    r.h.al = 0
    if (screen := machine.graphics_on_show()) and _is_on(screen, r):
        r.h.al = screen.page.pixels[r.x.dx * screen.page.width + r.x.cx]


def _is_on(screen: Screen, r: REGS) -> bool:
    return bool(r.x.cx < screen.page.width and r.x.dx < screen.page.height)


def keep_rate(r: REGS) -> None:
    """Keys repeat at one rate."""


def teletype(r: REGS) -> None:
    machine.console.write(as_char(r.h.al), r.h.bl)
    machine.is_text_laid_out = True


def scroll(r: REGS) -> None:
    """AH is 6 for up and 7 for down. AL lines of the box from CX to DX; 0 lines clear it."""
    console = machine.console
    box = r.h.cl, r.h.ch, min(r.h.dl, console.columns - 1), min(r.h.dh, console.rows - 1)
    if box[0] <= box[2] and box[1] <= box[3]:
        for _ in range(r.h.al or console.rows):
            (console.scroll_up if r.h.ah == 6 else console.scroll_down)(box, r.h.bh)
    machine.is_text_laid_out = True


def read_key(r: REGS) -> None:
    r.x.ax = bioskey(0)


def peek_key(r: REGS) -> None:
    r.x.ax = bioskey(1)
    r.x.flags = r.x.flags & ~ZERO_FLAG if r.x.ax else r.x.flags | ZERO_FLAG


def store_key(r: REGS) -> None:
    active_host().keys.append(Keystroke(r.x.cx))
    r.h.al = 0


def get_shift_state(r: REGS) -> None:
    r.h.al = bioskey(2)


def get_ticks(r: REGS) -> None:
    r.x.cx, r.x.dx = divmod(biostime(0), 0x10000)
    r.h.al = 0


def set_ticks(r: REGS) -> None:
    biostime(1, r.x.cx << 16 | r.x.dx)


SERVICES = {
    0x10: {
        0: set_video_mode,
        1: set_cursor_shape,
        2: set_cursor,
        3: get_cursor,
        5: show_page,
        6: scroll,
        7: scroll,
        8: read_character,
        9: write_character,
        10: write_plain_character,
        11: set_cga_colors,
        12: write_pixel,
        13: read_pixel,
        14: teletype,
        15: get_video_mode,
        16: set_colors,
        26: get_adapter,
    },
    0x16: {0: read_key, 1: peek_key, 2: get_shift_state, 3: keep_rate, 5: store_key}
    | {0x10: read_key, 0x11: peek_key, 0x12: get_shift_state},
    0x1A: {0: get_ticks, 1: set_ticks},
}
