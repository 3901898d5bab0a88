"""Text: a str, or bytes in code page 437."""

import os

from .. import constants as c
from .. import pace
from ..fonts.bitmap import as_str
from ..fonts.stroked import InvalidFontError
from ..machine import active_screen, latest_screen, machine
from ..raster.text import BitmapFace, StrokedFace
from ..screen import Screen
from ..structs import textsettingstype

# What the sizes 1 to 10 multiply a stroked font by.
STROKE_SCALES = ((3, 5), (2, 3), (3, 4), (1, 1), (4, 3), (5, 3), (2, 1), (5, 2), (3, 1), (4, 1))


def outtextxy(x: float, y: float, text: str | bytes) -> None:
    """void outtextxy(int x, int y, char *textstring)

    Chinese draws in the 16×16 font, and a character that no font has as `?`.
    """
    screen, text = active_screen(), as_str(text)
    face, settings = _face(screen), screen.text_settings
    vertical = settings.direction != c.HORIZ_DIR
    if screen.stroked_font is None:
        vertical = settings.direction == c.VERT_DIR
    across, down = face.width(text), face.height(text)
    if vertical:
        across, down = down, across
    left, top = machine.to_int(x) + screen.left, machine.to_int(y) + screen.top
    if settings.horiz == c.CENTER_TEXT:
        left -= across // 2 - 1  # one pixel right of centre
    elif settings.horiz == c.RIGHT_TEXT or (vertical and settings.font == c.DEFAULT_FONT):
        left -= across  # Upright text in the default font treats LEFT_TEXT as RIGHT_TEXT.
    if settings.vert == c.CENTER_TEXT:
        top -= down - down // 2
    elif settings.vert == c.BOTTOM_TEXT:
        top -= down
    face.draw(screen.page, left, top, text, settings.direction, screen.pen)
    if machine.is_paced:
        pace.text(len(text))


def outtext(text: str | bytes) -> None:
    """void outtext(char *textstring)

    The position moves on only after horizontal, left-justified text.
    """
    screen = active_screen()
    outtextxy(screen.x, screen.y, text)
    settings = screen.text_settings
    if settings.direction == c.HORIZ_DIR and settings.horiz == c.LEFT_TEXT:
        screen.x += textwidth(text)


def textwidth(text: str | bytes) -> int:
    """int textwidth(char *textstring)"""
    return _face(active_screen()).width(as_str(text))


def textheight(text: str | bytes) -> int:
    """int textheight(char *textstring)

    At size 1, a text with Chinese in it is 16 pixels high.
    """
    return _face(active_screen()).height(as_str(text))


def settextstyle(font: int, direction: int, charsize: int) -> None:
    """void settextstyle(int font, int direction, int charsize)

    A number that no font has is `grInvalidFontNum`, and gives the default font, horizontal, at
    size 1. A missing file is `grFontNotFound`, and a damaged one `grInvalidFont`.
    """
    screen, font = active_screen(), machine.to_int(font)
    if not 0 <= font <= len(machine.fonts.names):
        settextstyle(c.DEFAULT_FONT, c.HORIZ_DIR, 1)
        machine.error = c.grInvalidFontNum
        return
    try:
        screen.stroked_font = None if font == c.DEFAULT_FONT else machine.fonts.load(font)
    except OSError:
        machine.error = c.grFontNotFound
    except InvalidFontError:
        machine.error = c.grInvalidFont
    else:
        if machine.is_paced and font not in (c.DEFAULT_FONT, screen.text_settings.font):
            pace.spend(pace.NEW_FONT)
        screen.bitmap_size = max(machine.to_int(charsize), 1)
        justification = screen.text_settings[3:]
        screen.text_settings = textsettingstype(
            font, machine.to_int(direction), machine.to_int(charsize), *justification
        )


def settextjustify(horiz: int, vert: int) -> None:
    """void settextjustify(int horiz, int vert)"""
    screen, horiz, vert = active_screen(), machine.to_int(horiz), machine.to_int(vert)
    if c.LEFT_TEXT <= horiz <= c.RIGHT_TEXT and c.BOTTOM_TEXT <= vert <= c.TOP_TEXT:
        screen.text_settings = textsettingstype(*screen.text_settings[:3], horiz, vert)
    else:
        machine.error = c.grError


def setusercharsize(multx: int, divx: int, multy: int, divy: int) -> None:
    """void setusercharsize(int multx, int divx, int multy, int divy)

    Scales the stroked fonts at once, and whenever the size is `USER_CHAR_SIZE`.
    """
    screen = active_screen()
    if not (machine.to_int(divx) and machine.to_int(divy)):
        machine.error = c.grError
        return
    screen.user_scale = (
        (machine.to_int(multx), machine.to_int(divx)),
        (machine.to_int(multy), machine.to_int(divy)),
    )
    screen.text_settings = screen.text_settings._replace(charsize=c.USER_CHAR_SIZE)


def gettextsettings() -> textsettingstype:
    """void gettextsettings(struct textsettingstype *texttypeinfo)"""
    return latest_screen().text_settings


def installuserfont(name: str | bytes | os.PathLike[str]) -> int:
    """int installuserfont(char *name)

    Gives a `.CHR` file a font number, from 11 to 20. `settextstyle` reads the file.
    """
    number = machine.fonts.install(os.fsdecode(name))
    if number is None:
        machine.error = c.grError
    return number or c.grError


def _face(screen: Screen) -> BitmapFace | StrokedFace:
    size = screen.text_settings.charsize
    if screen.stroked_font is None:
        return BitmapFace(screen.bitmap_size)
    if size <= c.USER_CHAR_SIZE:
        return StrokedFace(screen.stroked_font, *screen.user_scale, BitmapFace(2))
    scale = STROKE_SCALES[min(size, len(STROKE_SCALES)) - 1]
    return StrokedFace(screen.stroked_font, scale, scale, BitmapFace(size))
