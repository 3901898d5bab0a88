"""fstream.h and strstrea.h."""

import errno
from typing import Any

from retro_maze.bgi.formats.source import Source

from .arithmetic import CHAR
from .arrays import Address
from .channels import Channel, in_memory, open_channel
from .disk import Mode
from .errors import fail
from .folders import access
from .manipulators import ios
from .memory import read_bytes
from .pointers import cast, chars
from .streams import Stream
from .strings import Text, bytes_of


class fstream(Stream, size=108):
    usual_mode = 0

    def __init__(self, name: Text | None = None, mode: int = 0, protection: int = 0) -> None:
        super().__init__()
        if name is not None:
            self.open(name, mode)

    def open(self, name: Text, mode: int = 0, protection: int = 0) -> None:
        """On a stream that is open it fails, and leaves both files alone."""
        if self.channel.is_open:
            self.state = ios.failbit
            return
        mode |= self.usual_mode
        writes, self.state = bool(mode & (ios.out | ios.app)), ios.badbit
        if not (writes or mode & ios.in_) or (writes and mode & ios.noreplace and not access(name)):
            return
        keeps = mode & (ios.in_ | ios.ate | ios.app) and not mode & ios.trunc
        changes = writes and not mode & ios.nocreate, writes and not keeps, bool(mode & ios.app)
        try:
            self.channel = open_channel(
                name, Mode(bool(mode & ios.in_), writes, *changes, not mode & ios.binary)
            )
        except OSError as error:
            fail(error)
            return
        self.state = 0
        if mode & ios.ate:
            self.seekg(0, ios.end)

    def is_open(self) -> int:
        return int(self.channel.is_open)

    def close(self) -> None:
        """A write that failed is still reported afterwards, as if it had waited until now."""
        has_lost = self.bad() and self.channel.mode.writes
        self.state = 0 if self.channel.is_open and not has_lost else self.state | ios.failbit
        channel, self.channel = self.channel, Channel()
        channel.close()


class ifstream(fstream, size=104):
    usual_mode = ios.in_


class ofstream(fstream, size=104):
    usual_mode = ios.out


class istrstream(Stream):
    def __init__(self, text: Text, size: int = 0) -> None:
        data = read_bytes(text, size) if size > 0 else bytes_of(text)
        super().__init__(in_memory(data, Mode(reads=True, is_text=False)))


class Buffer(Channel):
    """Characters that are written to an array, or that pile up, and can then be read."""

    is_open = True

    def __init__(self, array: Address | None, size: int) -> None:
        self.array, self.size, self.written = array, size, b""
        self._read = 0
        self._source = Source(self._unread)

    def _unread(self) -> str:
        start, self._read = self._read, len(self.written)
        return self.written[start:].decode("cp437")

    @property
    def source(self) -> Source:
        return self._source

    def write(self, data: bytes) -> None:
        wanted = self.written + data
        self.written = wanted if self.array is None else wanted[: self.size]
        if self.array is not None:
            self.array.array.write_at(self.array.index, self.written)
        if self.written != wanted:
            raise OSError(errno.ENOSPC, "the array is full")

    def seek(self, offset: int, whence: int) -> None:
        self.written, self._read = self.written[:offset], 0
        self._source.drop()

    def tell(self) -> int:
        return len(self.written)


class strstream(Stream):
    def __init__(self, array: Any = None, size: int = 0, mode: int = 0) -> None:
        self.buffer = Buffer(cast(array, CHAR), size)
        super().__init__(self.buffer)

    def pcount(self) -> int:
        return self.buffer.tell()

    def str(self) -> Address:
        return self.buffer.array or chars(self.buffer.written)


class ostrstream(strstream):
    pass
