"""Saving and moving rectangles of cells. They count from the screen's corner, not the window's."""

from math import trunc

from ..machine import machine
from ..pc.cells import Cell
from ..raster.page import Box

MOST_CELLS = 256  # along a side: Turbo C counted them in a byte


class SavedText(bytes):
    """Bytes that also know which pairs were Chinese, which the codes alone cannot tell."""

    cells: list[Cell]


def gettext(left: int, top: int, right: int, bottom: int) -> bytes:
    """int gettext(int left, int top, int right, int bottom, void *destin)

    Returns a character and its attribute for each cell. As in video memory, the next row lies
    past a row's end.
    """
    cells = list(map(machine.text.cell_at, _places(left, top, right, bottom)))
    saved = SavedText(byte for cell in cells for byte in (cell.code, cell.attribute))
    saved.cells = cells
    return saved


def puttext(left: int, top: int, right: int, bottom: int, source: bytes | bytearray) -> int:
    """int puttext(int left, int top, int right, int bottom, void *source)

    What lies past the last row is not seen. Too few bytes raise `ValueError`.
    """
    places = _places(left, top, right, bottom)
    if len(source) < 2 * len(places):
        needed = f"{len(places)} cells take {2 * len(places)} bytes"
        raise ValueError(f"puttext: {needed}, not {len(source)}")
    if isinstance(source, SavedText):
        cells = source.cells
    else:
        cells = list(map(Cell, bytes(source)[0::2], bytes(source)[1::2]))
    for place, cell in zip(places, cells, strict=False):
        machine.text.put_at(place, cell)
    machine.is_text_laid_out = True
    return 1


def movetext(left: int, top: int, right: int, bottom: int, destleft: int, desttop: int) -> int:
    """int movetext(int left, int top, int right, int bottom, int destleft, int desttop)

    Copies; the two boxes may overlap. 0 if either is off the screen.
    """
    target = destleft, desttop, destleft + right - left, desttop + bottom - top
    if not all(
        machine.text.holds(screen_box(*box)) for box in ((left, top, right, bottom), target)
    ):
        return 0
    return puttext(*target, gettext(left, top, right, bottom))


def _places(left: int, top: int, right: int, bottom: int) -> list[int]:
    left, top, right, bottom = screen_box(left, top, right, bottom)
    rows, columns = range(top, bottom + 1)[:MOST_CELLS], range(left, right + 1)[:MOST_CELLS]
    return [row * machine.text.columns + column for row in rows for column in columns]


def screen_box(left: int, top: int, right: int, bottom: int) -> Box:
    return trunc(left) - 1, trunc(top) - 1, trunc(right) - 1, trunc(bottom) - 1
