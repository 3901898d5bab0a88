"""iostream.h and fstream.h. `cout << n` works, and `cin >> n` is `n = cin.scan(int, n)`."""

from collections.abc import Callable
from typing import Any, Self

from retro_maze.bgi import EOF
from retro_maze.bgi.formats.scanning import Source, scan
from retro_maze.bgi.formats.typed_lines import type_line

from .arithmetic import Real
from .arrays import Address, kind_of
from .encoding import decode, encode
from .files import FILE, SEEK_END, SEEK_SET, fgetc, fopen, stdout, ungetc
from .manipulators import formatted_number, ios, padded
from .memory import read_bytes, write_bytes
from .strings import Text, bytes_of

NEW_LINE = ord("\n")


class Stream:
    usual_mode = 0

    def __init__(self, name: Text | None = None, mode: int = 0) -> None:
        self.file = FILE()
        self.reset()
        if name is not None:
            self.open(name, mode)

    def reset(self) -> None:
        self.state, self.count, self.file.unread = 0, 0, b""
        self.format_flags, self.next_width, self.filler, self.decimals = 0, 0, ord(" "), 6

    # The file

    def open(self, name: Text, mode: int = 0) -> None:
        mode |= self.usual_mode
        kind = "b" if mode & ios.binary else "t"
        if mode & ios.app:
            ways = ["a+"]
        elif not mode & ios.out:
            ways = ["r"]
        elif mode & (ios.in_ | ios.ate | ios.nocreate) and not mode & ios.trunc:
            ways = ["r+"] if mode & ios.nocreate else ["r+", "w+"]
        else:
            ways = [] if mode & ios.noreplace and fopen(name, "r") else ["w+"]
        file = next(filter(None, (fopen(name, way + kind) for way in ways)), None)
        self.file, self.state = file or FILE(), 0 if file else ios.failbit
        self.file.seek(0, SEEK_END if mode & ios.ate else SEEK_SET)

    def close(self) -> None:
        self.file.close()

    def seekg(self, offset: int, whence: int = ios.beg) -> Self:
        if self and self.file.seek(offset, whence):
            self.state = 0
        return self

    def tellg(self) -> int:
        return self.file.tell()

    seekp, tellp = seekg, tellg

    # The state

    def __bool__(self) -> bool:
        return not self.fail()

    def fail(self) -> int:
        return self.state & ios.failbit

    def bad(self) -> int:
        return self.state & ios.badbit

    def eof(self) -> int:
        return self.state & ios.eofbit

    def good(self) -> int:
        return int(not self.state)

    def clear(self, state: int = 0) -> None:
        self.state = state

    # Writing

    def __lshift__(self, value: "Text | float | Callable[[Stream], object] | None") -> Self:
        if callable(value):  # endl, setw and their like
            value(self)
            return self
        if isinstance(value, int | float):
            value = formatted_number(value, self.format_flags, self.decimals)
        data = b"\0" if value == "\0" else bytes_of(value or "")
        width, self.next_width = self.next_width, 0
        return self._send(padded(data, width, self.filler, self.format_flags))

    def put(self, code: int) -> Self:
        return self._send(bytes([code & 0xFF]))

    def write(self, source: Any, size: int) -> Self:
        return self._send(read_bytes(source, size))

    def flush(self) -> Self:
        return self

    def _send(self, data: bytes) -> Self:
        if self and not self.file.write(data):
            self.state |= ios.failbit
        return self

    def width(self, width: int) -> None:
        self.next_width = width

    def fill(self, code: int) -> None:
        self.filler = code

    def precision(self, decimals: int) -> None:
        self.decimals = decimals

    def setf(self, flags: int, group: int = 0) -> None:
        for rivals in ios.adjustfield, ios.basefield, ios.floatfield:
            group |= rivals if flags & rivals else 0
        self.format_flags = self.format_flags & ~group | flags

    def unsetf(self, flags: int) -> None:
        self.format_flags &= ~flags

    # Reading

    def scan(self, item: Any, old_value: Any) -> Any:
        """A number or a char of that type. If there is none, the old value."""
        kind = kind_of(item)
        value = self._scan(" %c" if kind.size == 1 else "%f" if isinstance(kind, Real) else "%d")
        return old_value if value is None else kind.stored(None, value)

    def scan_word(self, old_value: Text) -> Text:
        word = self._scan("%s")
        return old_value if word is None else decode(encode(word))

    def _scan(self, template: str) -> Any:
        source = Source(lambda: self._take(1).decode("cp437"))
        (value,) = scan(source, template)
        self.file.unread = source.unread.encode("cp437") + self.file.unread
        if value is None:
            self.state |= ios.failbit
        return value

    def _take(self, size: int) -> bytes:
        data = self.file.read(size) if self.good() else b""
        if self and len(data) < size:
            self.state |= ios.eofbit
        return data

    def get(self, old_value: int = EOF) -> int:
        """The next character, spaces too."""
        data = self._take(1)
        self.state |= 0 if data else ios.failbit
        return data[0] if data else old_value

    def peek(self) -> int:
        return ungetc(fgetc(self.file), self.file)

    def putback(self, code: int) -> Self:
        ungetc(code, self.file)
        return self

    def get_text(self, size: int, end: int = NEW_LINE) -> str:
        """C++'s `get(buffer, size)`, which leaves the line's end unread."""
        line = b""
        while len(line) < size - 1 and (byte := self._take(1)):
            if byte[0] == end & 0xFF:
                self.putback(end)
                return decode(line)
            line += byte
        self.state |= 0 if line else ios.failbit
        return decode(line)

    def getline(self, size: int, end: int = NEW_LINE) -> str:
        line = self.get_text(size, end)
        if self.good() and self.peek() == end & 0xFF:
            self.get()
        return line

    def ignore(self, count: int = 1, end: int = EOF) -> Self:
        for _ in range(count):
            if (byte := self._take(1)) == b"" or byte[0] == end:
                break
        return self

    def read(self, destination: Address, size: int) -> Self:
        data = self._take(size)
        write_bytes(destination, data)
        self.count = len(data)
        self.state |= ios.failbit if len(data) < size else 0
        return self

    def gcount(self) -> int:
        return self.count


class fstream(Stream):
    pass


class ifstream(Stream):
    usual_mode = ios.in_


class ofstream(Stream):
    usual_mode = ios.out


class TypedLines(FILE):
    """cin keeps its own line, so what it leaves is not there for `gets`."""

    def read(self, size: int) -> bytes:
        while len(self.unread) < size:
            self.unread += encode(type_line())
        return super().read(size)


cin, cout = Stream(), Stream()
cin.file, cout.file = TypedLines(), stdout
