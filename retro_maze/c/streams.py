"""iostream.h. `cout << n` works, and `cin >> n` is `n = cin.scan(int, n)`.

The state bits are set as Turbo C++ 3.0 set them, which is not always as later C++ does.
"""

import re
from typing import Any, Self

from retro_maze.bgi import EOF
from retro_maze.bgi.formats.scanning import REAL_START
from retro_maze.bgi.formats.source import SPACES, Source
from retro_maze.bgi.formats.typed_lines import read_input
from retro_maze.bgi.stdio import write_output, write_screen

from .arithmetic import char
from .arrays import Address
from .channels import Channel, Device
from .encoding import decode, encode
from .kinds import KINDS, kind_of
from .manipulators import Letter, formatted_number, ios, padded
from .memory import read_bytes, write_bytes
from .strings import Text, bytes_of, strcpy
from .structs import Opaque

NEW_LINE = ord("\n")
# For each base: what could still grow into a number, and its radix. With none, the number says.
INTEGERS = {
    ios.dec: (r"[-+]?[0-9]*", 10),
    ios.oct: (r"[-+]?[0-7]*", 8),
    ios.hex: (r"(?i)[-+]?(0x)?[0-9a-f]*", 16),
    0: (r"(?i)[-+]?(0x[0-9a-f]*|0[0-7]*|[1-9][0-9]*)?", 0),
}


class Stream:
    def __init_subclass__(cls, size: int = 0) -> None:
        KINDS[cls] = Opaque(cls, size or KINDS[cls.__base__].size)

    def __init__(self, channel: Channel | None = None, flags: int = ios.skipws) -> None:
        self.channel, self.format_flags = channel or Channel(), flags
        self.state = self.count = self.next_width = self.decimals = 0
        self.filler = ord(" ")

    # The state

    def __bool__(self) -> bool:
        return not self.fail()

    def fail(self) -> int:
        return self.state & (ios.failbit | ios.badbit)

    def bad(self) -> int:
        return self.state & ios.badbit

    def eof(self) -> int:
        return self.state & ios.eofbit

    def good(self) -> int:
        return int(not self.state)

    def rdstate(self) -> int:
        return self.state

    def clear(self, state: int = 0) -> None:
        self.state = state

    # The format. Each call gives the setting that was.

    def _exchange(self, name: str, value: int | None) -> int:
        old: int = getattr(self, name)
        setattr(self, name, old if value is None else value)
        return old

    def width(self, width: int | None = None) -> int:
        return self._exchange("next_width", width)

    def fill(self, code: int | None = None) -> int:
        return self._exchange("filler", code)

    def precision(self, decimals: int | None = None) -> int:
        return self._exchange("decimals", decimals)

    def flags(self, flags: int | None = None) -> int:
        return self._exchange("format_flags", flags)

    def setf(self, flags: int, group: int = 0) -> int:
        rivals = (ios.adjustfield, ios.basefield, ios.floatfield)
        cleared = group or sum(rival for rival in rivals if flags & rival)
        return self.flags(self.format_flags & ~cleared | flags & (group or flags))

    def unsetf(self, flags: int) -> int:
        return self.flags(self.format_flags & ~flags)

    # The place

    def seekg(self, offset: int, whence: int = ios.beg) -> Self:
        if self.bad() or not self.channel.is_open:
            self.state |= ios.failbit
        else:
            self.channel.seek(offset, whence)
        return self

    def tellg(self) -> int:
        return -1 if self.bad() else self.channel.tell()

    seekp, tellp = seekg, tellg

    # Writing

    def __lshift__(self, value: Any) -> Self:
        if isinstance(value, Letter):
            return self.put_letter(value)
        if callable(value):  # endl, setw and their like
            value(self)
            return self
        if value is None or isinstance(value, str | Address):
            prefix, body = b"", bytes_of(value or "")
        else:
            prefix, body = map(encode, formatted_number(value, self.format_flags, self.decimals))
        data = padded(prefix, body, self.width(0), self.filler, self.format_flags)
        return self._send(data) if self else self

    def put_letter(self, text: str) -> Self:
        return self._send(encode(text)) if self else self

    def put(self, code: int) -> Self:
        return self._send(bytes([code & 0xFF]))

    def write(self, source: Any, size: int) -> Self:
        return self._send(read_bytes(source, size)) if self else self

    def flush(self) -> Self:
        return self

    def _send(self, data: bytes) -> Self:
        try:
            self.channel.write(data)
        except OSError:
            self.state |= ios.badbit
        return self

    # Reading. Once any bit of the state is set, a read does nothing, and sets no further bit.

    def __rshift__(self, target: Any) -> Self:
        """A manipulator, or a char array."""
        if callable(target):
            target(self)
        else:
            strcpy(target, self.scan_word())
        return self

    def skip_spaces(self) -> None:
        if self.good():
            self.channel.source.skip_spaces()
            self.state |= 0 if self.channel.source.peek() else ios.eofbit

    def _is_ready(self) -> bool:
        if self.good() and self.format_flags & ios.skipws:
            self.skip_spaces()
            self.state |= ios.failbit if self.eof() else 0
        return not self.state

    def scan(self, item: Any, old_value: Any) -> Any:
        """A number or a char of that type. If there is none, the old value."""
        kind: Any = kind_of(item)
        if not self._is_ready():
            return old_value
        if kind.size == 1:
            return kind.convert(self.get(EOF))
        source = self.channel.source
        start, radix = INTEGERS.get(self.format_flags & ios.basefield, INTEGERS[0])
        is_integer = isinstance(kind.blank(), int)
        text = source.take_while(re.compile(start if is_integer else REAL_START).fullmatch)
        digits = text.lstrip("+-").lower()
        radix = radix or (16 if digits[:2] == "0x" else 8 if digits[:1] == "0" else 10)
        try:
            return kind.convert(int(text, radix) if is_integer else float(text))
        except ValueError:
            self.state |= ios.badbit if digits == "0x" else ios.failbit
            self.state |= ios.eofbit if source.is_at_end else 0
            return old_value

    def scan_word(self, old_value: Text = "") -> str:
        """If there is none, "": Turbo C++ did not keep the old value."""
        if not self._is_ready():
            return ""
        source, width = self.channel.source, self.width(0)
        word = source.take_while(lambda text: text[-1] not in SPACES, max(width - 1, 0))
        self.state |= ios.eofbit if source.is_at_end else 0
        return decode(word.encode("cp437"))

    def get(self, old_value: int | None = None) -> int:
        """The next character, spaces too. `get(c)` is `c = get(c)`, which fails at the end."""
        if self.state:
            return EOF if old_value is None else old_value
        data = self.channel.read(1)
        self.count = len(data)
        if not data:
            self.state |= ios.eofbit if old_value is None else ios.eofbit | ios.failbit
            return EOF
        return data[0] if old_value is None else char(data[0])

    def peek(self) -> int:
        found = "" if self.state else self.channel.source.peek()
        return found.encode("cp437")[0] if found else EOF

    def putback(self, code: int) -> Self:
        self.channel.source.give_back(bytes([code & 0xFF]).decode("cp437"))
        return self

    def _line(self, size: int, end: int, takes_end: bool) -> str:
        if self.state:
            return ""
        source, stop = self.channel.source, bytes([end & 0xFF]).decode("cp437")
        line = source.take_while(lambda text: text[-1] != stop, size - 1) if size > 1 else ""
        self.count = len(line)
        if len(line) < size - 1 and not source.peek():
            self.state |= ios.eofbit if line else ios.eofbit | ios.failbit
        elif len(line) < size - 1 and takes_end:
            self.count += len(source.take())
        return decode(line.encode("cp437"))

    def get_text(self, size: int, end: int = NEW_LINE) -> str:
        """C++'s `get(buffer, size)`, which leaves the line's end unread."""
        return self._line(size, end, takes_end=False)

    def getline(self, size: int, end: int = NEW_LINE) -> str:
        return self._line(size, end, takes_end=True)

    def ignore(self, count: int = 1, end: int = EOF) -> Self:
        taken = 0
        while taken < count and (code := self.get()) != EOF:
            taken += 1
            if code == end:
                break
        self.count = taken
        return self

    def read(self, destination: Any, size: int) -> Self:
        if self.good():
            data = self.channel.read(size)
            write_bytes(destination, data)
            self.count = len(data)
            self.state |= ios.eofbit | ios.failbit if len(data) < size else 0
        return self

    def gcount(self) -> int:
        return self.count

    def sync(self) -> int:
        self.channel.source.drop()
        return 0


KINDS[Stream] = Opaque(Stream, 48)

# cin keeps its own line, so what it leaves is not there for `gets`.
cin = Stream(Device(write_screen, Source(read_input)))
cout = Stream(Device(write_output), ios.skipws | ios.unitbuf)
