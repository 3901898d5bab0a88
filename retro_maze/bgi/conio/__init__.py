"""conio.h: keys, and the text screen. Columns and rows count from 1."""

from .blocks import gettext, movetext, puttext
from .colors import highvideo, lowvideo, normvideo, textattr, textbackground, textcolor
from .keys import cgets, cscanf, getch, getche, getpass, kbhit, ungetch
from .output import clreol, clrscr, cprintf, cputs, delline, insline, putch
from .settings import (
    _setcursortype,
    gettextinfo,
    gotoxy,
    set_directvideo,
    set_wscroll,
    textmode,
    wherex,
    wherey,
    window,
)

# fmt: off
__all__ = [
    "getch", "getche", "kbhit", "ungetch", "cgets", "getpass", "cscanf",
    "cprintf", "cputs", "putch", "clrscr", "clreol", "delline", "insline",
    "textcolor", "textbackground", "textattr", "highvideo", "lowvideo", "normvideo",
    "textmode", "window", "gotoxy", "wherex", "wherey", "gettextinfo", "_setcursortype",
    "set_directvideo", "set_wscroll", "gettext", "puttext", "movetext",
]
# fmt: on
