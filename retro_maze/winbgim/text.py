"""Text. Its whole box is painted, in the background colour."""

from typing import Any

from retro_maze.bgi.bits import int32
from retro_maze.bgi.fonts.bitmap import as_str
from retro_maze.bgi.structs import textsettingstype

from . import constants as c
from .images import paste
from .letters import BASELINE, Face, face_of, lettered, system_face
from .settings import getx, gety, moveto
from .window import Window, active_window


def outtextxy(x: float, y: float, text: str | bytes) -> None:
    window = active_window()
    line, (x, y) = lettered(as_str(text), _face(window)), window.place(x, y)
    _, direction, _, along, down = window.text_settings
    along, down = (down, along) if direction else (along, down)
    before = {c.CENTER_TEXT: line.width // 2, c.RIGHT_TEXT: line.width}.get(along, 0)
    above = {c.BOTTOM_TEXT: line.height, c.CENTER_TEXT: int(BASELINE * line.height)}.get(down, 0)
    inks = bytes.maketrans(b"\0\1", bytes([window.palette.index_of(window.background), window.ink]))
    if window.font and direction:
        top = y + before - line.width
        paste(window.page, x - above, top, line.height, line.rows_turned().translate(inks))
    elif line.width:
        paste(window.page, x - before, y - above, line.width, line.rows().translate(inks))


def outtext(text: str | bytes) -> None:
    outtextxy(getx(), gety(), text)
    settings = gettextsettings()
    if settings.direction == c.HORIZ_DIR and settings.horiz == c.LEFT_TEXT:
        moveto(getx() + textwidth(text), gety())


def outstreamxy(x: float, y: float, stream: Any) -> None:
    """Draws what has been written to a string stream, line under line, and empties it."""
    for number, line in enumerate(stream.str().split("\n")):
        moveto(x, int32(y) + number * textheight("X"))
        outtext(line)
    stream.str("")


def outstream(stream: Any) -> None:
    outstreamxy(getx(), gety(), stream)


def textwidth(text: str | bytes) -> int:
    return lettered(as_str(text), _face(active_window())).width


def textheight(text: str | bytes) -> int:
    return _face(active_window()).height


def settextstyle(font: int, direction: int, size: int) -> None:
    window = active_window()
    settings = textsettingstype(int32(font), int32(direction), int32(size), *gettextsettings()[3:])
    window.font = window.text_settings = settings


def settextjustify(across: int, down: int) -> None:
    active_window().text_settings = gettextsettings()._replace(
        horiz=int32(across), vert=int32(down)
    )


def setusercharsize(multx: int, divx: int, multy: int, divy: int) -> None:
    """The size 0 then has these whole multiples of the size 4."""
    active_window().user_scale = multx // divx, multy // divy


def gettextsettings() -> textsettingstype:
    return active_window().text_settings


def _face(window: Window) -> Face:
    font = window.font
    return face_of(font.font, font.charsize, window.user_scale) if font else system_face()
