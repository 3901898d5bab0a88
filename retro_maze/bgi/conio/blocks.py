"""Saving and moving rectangles of cells. They count from the screen's corner, not the window's."""

from math import trunc

from ..machine import machine
from ..pc.cells import Cell
from ..raster.page import Box


class SavedText(bytes):
    """Bytes that also know which pairs were Chinese, which the codes alone cannot tell."""

    cells: list[Cell]


def gettext(left: int, top: int, right: int, bottom: int) -> bytes:
    """int gettext(int left, int top, int right, int bottom, void *destin)

    Returns a character and its attribute for each cell; nothing if the box is off the screen.
    """
    box = screen_box(left, top, right, bottom)
    cells = machine.text.read_box(box) if machine.text.holds(box) else []
    saved = SavedText(byte for cell in cells for byte in (cell.code, cell.attribute))
    saved.cells = cells
    return saved


def puttext(left: int, top: int, right: int, bottom: int, source: bytes | bytearray) -> int:
    """int puttext(int left, int top, int right, int bottom, void *source)

    0 if the box is off the screen. Too few bytes raise `ValueError`.
    """
    box = screen_box(left, top, right, bottom)
    if not machine.text.holds(box):
        return 0
    count = (box[2] - box[0] + 1) * (box[3] - box[1] + 1)
    if len(source) < 2 * count:
        raise ValueError(f"puttext: {count} cells take {2 * count} bytes, not {len(source)}")
    if isinstance(source, SavedText):
        cells = source.cells
    else:
        cells = list(map(Cell, bytes(source)[0::2], bytes(source)[1::2]))
    machine.text.write_box(box, cells)
    machine.is_text_laid_out = True
    return 1


def movetext(left: int, top: int, right: int, bottom: int, destleft: int, desttop: int) -> int:
    """int movetext(int left, int top, int right, int bottom, int destleft, int desttop)

    Copies; the two boxes may overlap. 0 if either is off the screen.
    """
    saved = gettext(left, top, right, bottom)
    if not saved:
        return 0
    return puttext(destleft, desttop, destleft + right - left, desttop + bottom - top, saved)


def screen_box(left: int, top: int, right: int, bottom: int) -> Box:
    return trunc(left) - 1, trunc(top) - 1, trunc(right) - 1, trunc(bottom) - 1
