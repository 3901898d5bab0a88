"""The text mode, the window and the cursor."""

from math import trunc

from .. import constants as c
from .. import pace
from ..machine import machine
from ..pc.cells import NORMAL
from ..pc.text_screen import SIZES
from ..structs import text_info
from .blocks import screen_box


def textmode(newmode: int) -> None:
    """void textmode(int newmode)

    `C80`, `C40` or `C4350`. Resets the window and the attribute. The screen is cleared, except for
    the same mode and for `C4350`. `LASTMODE` is the text mode set last.
    """
    old, was_on_show = machine.text, machine.console is machine.text
    mode = old.mode if newmode == c.LASTMODE else trunc(newmode)
    if mode not in SIZES:
        mode = c.C80
    if mode != old.mode or not was_on_show:
        machine.show_text(mode)
        new = machine.text
        if mode == c.C4350 and old.columns == new.columns and was_on_show:  # only the font changes
            new.write_box(old.whole, old.read_box(old.whole))
            new.column, new.row = old.column, old.row
    machine.window.box, machine.window.attribute = machine.text.whole, NORMAL


def window(left: int, top: int, right: int, bottom: int) -> None:
    """void window(int left, int top, int right, int bottom)

    Moves the cursor to its corner. A window off the screen is ignored.
    """
    box = screen_box(left, top, right, bottom)
    if machine.text.holds(box):
        machine.window.box = box
        gotoxy(1, 1)


def gotoxy(x: float, y: float) -> None:
    """void gotoxy(int x, int y)

    Counts from the window's corner. A place outside it is ignored, as are rows 26 to 30 of `VGAHI`.
    Only the low byte counts, so 296 is column 40.
    """
    console = machine.console
    left, top, right, bottom = machine.window.box_on(console)
    column, row = (left + trunc(x) - 1) & 0xFF, (top + trunc(y) - 1) & 0xFF
    if left <= column <= right and top <= row <= bottom:
        console.column, console.row = column, row
    machine.is_text_laid_out = True
    if machine.is_paced:
        pace.spend(pace.GOTOXY)


def wherex() -> int:
    """int wherex(void)"""
    return machine.console.column - machine.window.box[0] + 1


def wherey() -> int:
    """int wherey(void)"""
    return machine.console.row - machine.window.box[1] + 1


def gettextinfo() -> text_info:
    """void gettextinfo(struct text_info *r)"""
    text, attribute = machine.text, machine.window.attribute
    left, top, right, bottom = (edge + 1 for edge in machine.window.box)
    size = text.mode, text.rows, text.columns
    return text_info(left, top, right, bottom, attribute, NORMAL, *size, wherex(), wherey())


def _setcursortype(cur_t: int) -> None:
    """void _setcursortype(int cur_t)

    `_NOCURSOR`, `_SOLIDCURSOR` or `_NORMALCURSOR`.
    """
    if cur_t in (c._NOCURSOR, c._SOLIDCURSOR, c._NORMALCURSOR):
        machine.text.cursor_type = cur_t


def set_directvideo(value: int) -> None:
    """directvideo = value

    With 0, direct output goes through the BIOS, and so shows on the graphics screen, in colour.
    """
    machine.window.directvideo = bool(value)


def set_wscroll(value: int) -> None:
    """_wscroll = value

    With 0, text that reaches the window's right edge goes on at the start of the same row.
    """
    machine.window.wscroll = 1 if value else 0
