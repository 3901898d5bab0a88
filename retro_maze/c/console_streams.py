"""constrea.h: streams that write as conio.h does. Each has its own window, colours and cursor."""

from collections.abc import Callable
from typing import Any

from retro_maze import bgi
from retro_maze.bgi.machine import machine

from .channels import Device
from .manipulators import Manipulator, ios
from .streams import Stream

IS_CONSOLE = 0x20000  # among the flags


def _when_active(call: Callable[..., Any]) -> Callable[..., Any]:
    def method(buffer: "conbuf", *numbers: int) -> Any:
        buffer.activate()
        return call(*numbers)

    return method


class conbuf(Device):
    """conio.h holds the settings of the one that was used last, and the others keep their own."""

    active: "conbuf | None" = None

    def __init__(self) -> None:
        super().__init__(self._put_text)
        self._keep_settings()

    def _keep_settings(self) -> None:
        self._settings, self._cursor_type = bgi.gettextinfo(), machine.text.cursor_type

    def activate(self) -> None:
        if conbuf.active is not self:
            if conbuf.active:
                conbuf.active._keep_settings()
            conbuf.active, own = self, self._settings
            bgi.window(own.winleft, own.wintop, own.winright, own.winbottom)
            bgi.textattr(own.attribute)
            bgi.gotoxy(own.curx, own.cury)
            machine.text.cursor_type = self._cursor_type

    def _put_text(self, text: str) -> None:
        if text:
            self.activate()
            bgi.cputs(text.replace("\n", "\r\n"))

    clreol, clrscr = _when_active(bgi.clreol), _when_active(bgi.clrscr)
    delline, insline = _when_active(bgi.delline), _when_active(bgi.insline)
    highvideo, lowvideo = _when_active(bgi.highvideo), _when_active(bgi.lowvideo)
    normvideo, textattr = _when_active(bgi.normvideo), _when_active(bgi.textattr)
    textcolor, textbackground = _when_active(bgi.textcolor), _when_active(bgi.textbackground)
    gotoxy, window = _when_active(bgi.gotoxy), _when_active(bgi.window)
    wherex, wherey = _when_active(bgi.wherex), _when_active(bgi.wherey)
    setcursortype, textmode = _when_active(bgi._setcursortype), staticmethod(bgi.textmode)


class constream(Stream, size=95):
    def __init__(self) -> None:
        self.buffer = conbuf()
        super().__init__(self.buffer, ios.skipws | ios.unitbuf | IS_CONSOLE)

    def rdbuf(self) -> conbuf:
        return self.buffer

    def clrscr(self) -> None:
        self.buffer.clrscr()

    def window(self, left: int, top: int, right: int, bottom: int) -> None:
        self.buffer.window(left, top, right, bottom)

    def textmode(self, mode: int) -> None:
        self.buffer.textmode(mode)


def on_console(call: Callable[..., object], *numbers: int) -> Manipulator:
    """A call of conio.h as a manipulator, which any other kind of stream passes over."""
    return lambda stream: (
        isinstance(stream, constream) and _when_active(call)(stream.buffer, *numbers)
    )


def setclr(color: int) -> Manipulator:
    return on_console(bgi.textcolor, color)


def setbk(color: int) -> Manipulator:
    return on_console(bgi.textbackground, color)


def set_attribute(attribute: int) -> Manipulator:
    """`setattr`, whose name Python has taken."""
    return on_console(bgi.textattr, attribute)


def setxy(x: int, y: int) -> Manipulator:
    return on_console(bgi.gotoxy, x, y)


def setcrsrtype(shape: int) -> Manipulator:
    return on_console(bgi._setcursortype, shape)
