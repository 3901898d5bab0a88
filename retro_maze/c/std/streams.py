"""iostream, fstream and sstream, where today's differ from Turbo C++'s."""

import math
from operator import methodcaller
from typing import Any, Self

from retro_maze.bgi import EOF
from retro_maze.bgi.stdio import write_output, write_screen

from .. import file_streams, streams
from ..arrays import Address
from ..channels import Channel, Device
from ..encoding import decode, encode
from ..kinds import kind_of
from ..manipulators import Manipulator, formatted_number, ios, padded
from ..strings import bytes_of

BOOLALPHA = 1 << 15
USUAL_FLAGS, USUAL_DIGITS = ios.skipws | ios.dec, 6


def _setting(flags: int, group: int = 0) -> Manipulator:
    return methodcaller("setf", flags, group or flags)


left, right, internal = (_setting(f, ios.adjustfield) for f in (ios.left, ios.right, ios.internal))
fixed, scientific, defaultfloat = (
    _setting(f, ios.floatfield) for f in (ios.fixed, ios.scientific, 0)
)
boolalpha, showpoint, showpos = map(_setting, (BOOLALPHA, ios.showpoint, ios.showpos))
noboolalpha, noshowpoint, noshowpos = (
    _setting(0, f) for f in (BOOLALPHA, ios.showpoint, ios.showpos)
)
uppercase, skipws, noskipws = _setting(ios.uppercase), _setting(ios.skipws), _setting(0, ios.skipws)


class truth(int):
    """A `bool`, which `boolalpha` shows as a word."""


class Stream(streams.Stream):
    def __init__(self, channel: Channel | None = None) -> None:
        super().__init__(channel, USUAL_FLAGS)
        self.decimals = USUAL_DIGITS

    def __lshift__(self, value: Any) -> Self:
        if callable(value):
            value(self)
            return self
        data = padded(*self._spelt(value), self.width(0), self.filler, self.format_flags)
        return self._send(data) if self else self

    def _spelt(self, value: Any) -> tuple[bytes, bytes]:
        """The sign, and the rest."""
        flags = self.format_flags
        if isinstance(value, truth) and flags & BOOLALPHA:
            return b"", b"true" if value else b"false"
        if value is None or isinstance(value, str | Address):
            return b"", encode(value) if isinstance(value, str) else bytes_of(value)
        if isinstance(value, int):
            sign, digits = formatted_number(int(value), flags, 0)
            return (sign or "+" * bool(flags & ios.showpos)).encode(), digits.encode()
        style = {ios.fixed: "f", ios.scientific: "e"}.get(flags & ios.floatfield, "g")
        digits = f"%{'#' * bool(flags & ios.showpoint)}.{self.decimals}{style}" % abs(float(value))
        is_negative = math.copysign(1, value) < 0 and value == value
        sign = "-" if is_negative else "+" * bool(flags & ios.showpos)
        return sign.encode(), (digits.upper() if flags & ios.uppercase else digits).encode()

    def _is_ready(self) -> bool:
        self.state |= ios.failbit if self.state else 0
        return super()._is_ready()

    def scan(self, item: Any, old_value: Any) -> Any:
        """What is no number gives 0. At the end of the input, the old value stays."""
        kind: Any = kind_of(item)
        if not self._is_ready():
            return old_value
        if item is str:
            value: Any = self.scan_word()
        elif item is bool:
            value = bool(super().scan("int32", 0))
        else:
            value = super().scan(kind, kind.blank())
        self.state |= ios.eofbit if self.channel.source.is_at_end and kind.size > 1 else 0
        return value

    def read_line(self, old_value: str, end: int = streams.NEW_LINE) -> str:
        """`getline(stream, text)`"""
        if self.state:
            self.state |= ios.failbit
            return old_value
        source, stop = self.channel.source, decode(bytes([end & 0xFF]))
        line = source.take_while(lambda text: text[-1] != stop)
        if not source.take():
            self.state |= ios.eofbit | (0 if line else ios.failbit)
        return line

    def get(self, old_value: int | None = None) -> int:
        code = super().get(old_value)
        self.state |= ios.failbit if code == EOF and self.state else 0
        return code

    def seekg(self, offset: int, whence: int = ios.beg) -> Self:
        self.state &= ~ios.eofbit
        return super().seekg(offset, whence)


class fstream(Stream, file_streams.fstream):
    usual_mode = 0

    def __init__(self, name: Any = None, mode: int = 0) -> None:
        streams.Stream.__init__(self, None, USUAL_FLAGS)
        self.decimals = USUAL_DIGITS
        if name is not None:
            self.open(name, mode)

    def open(self, name: Any, mode: int = 0, protection: int = 0) -> None:
        """A file that is to be read must be there, unless it is to be emptied or added to."""
        mode = mode | self.usual_mode or ios.in_ | ios.out
        is_needed = mode & ios.in_ and not mode & (ios.trunc | ios.app)
        super().open(name, mode | (ios.nocreate if is_needed else 0))
        self.state = ios.failbit if self.state else 0


class ifstream(fstream):
    usual_mode = ios.in_


class ofstream(fstream):
    usual_mode = ios.out


class stringstream(Stream):
    def __init__(self, text: str = "") -> None:
        super().__init__()
        self.str(text)

    def str(self, text: str | None = None) -> Any:
        if text is None:
            return decode(self.channel.written)  # type: ignore[attr-defined]
        self.channel = file_streams.Buffer(None, 0)
        self.channel.written = encode(text)
        return None


istringstream = ostringstream = stringstream
cin = Stream(Device(write_screen))  # it shares the typed line with scanf
cout, cerr, bgiout = Stream(Device(write_output)), Stream(Device(write_screen)), stringstream()
