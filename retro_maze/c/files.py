"""stdio.h's files."""

from itertools import count
from typing import Any
from weakref import WeakSet

from retro_maze import bgi
from retro_maze.bgi import EOF
from retro_maze.bgi.formats.scanning import AtEnd, Fields, scan
from retro_maze.bgi.machine import machine

from .arithmetic import INT
from .channels import Channel, Device, in_memory, open_channel
from .disk import Mode
from .encoding import decode, encode
from .errors import fail
from .folders import access
from .handles import channels, handle_for
from .memory import read_bytes, write_bytes
from .storage import warn
from .strings import Text, bytes_of, strcpy, text

SEEK_SET, SEEK_CUR, SEEK_END = 0, 1, 2
ERROR_BIT, END_BIT = 0x10, 0x20  # what ferror and feof give
_slots = count()


class FILE:
    """As in Turbo C, it turns between reading and writing only at a seek, or at the end."""

    def __init__(self, channel: Channel | None = None) -> None:
        self.slot = next(_slots)
        self.start(channel or Channel())

    def start(self, channel: Channel) -> None:
        self.channel = channel
        self.has_failed = self.has_lost_data = self.is_reading = self.is_writing = False

    def can_read(self) -> bool:
        self.has_failed |= not self.channel.mode.reads or self.is_writing
        self.is_reading = not self.has_failed and not self.channel.is_device
        return not self.has_failed

    def read(self, size: int) -> bytes:
        return self.channel.read(size) if self.can_read() else b""

    def is_amid_reading(self) -> bool:
        return self.is_reading and not self.channel.source.is_at_end

    def write(self, data: bytes) -> bool:
        if self.is_amid_reading() and self.channel.mode.writes:
            warn("a write straight after a read is lost, as it was in Turbo C: call fseek between")
            return True
        try:
            self.channel.write(data)
        except OSError as error:
            fail(error)
            self.has_failed, self.has_lost_data = True, self.channel.mode.writes
            return False
        self.is_reading, self.is_writing = False, not self.channel.is_device
        return True


class Unopened(FILE):
    def can_read(self) -> bool:
        warn("this file could not be opened: here nothing is read, and in Turbo C, other data")
        return super().can_read()


_stdin, stdout, stderr, stdprn = (FILE(channels[handle]) for handle in (0, 1, 2, 4))
_opened: WeakSet[FILE] = WeakSet()
_closed: set[FILE] = set()


def _file(stream: object) -> FILE:
    """Old programs used the NULL of a failed fopen, and found a closed file there."""
    return _stdin if stream is bgi.stdin else stream if isinstance(stream, FILE) else Unopened()


def fopen(name: Text, mode: Text) -> FILE | None:
    """It takes the first closed FILE again, so a stale pointer reaches the new file, as in C."""
    if (channel := _open(name, mode)) is None:
        return None
    return _started(min(_closed, key=lambda file: file.slot, default=FILE()), channel)


def _started(file: FILE, channel: Channel) -> FILE:
    file.start(channel)
    _closed.discard(file)
    _opened.add(file)
    return file


def _open(name: Text, mode: Text) -> Channel | None:
    way, rest = text(mode)[:1], text(mode)[1:3]
    if way not in ("r", "w", "a"):
        return None
    both = "+" in rest
    changes = way != "r", way == "w", way == "a"
    try:
        return open_channel(
            name, Mode(way == "r" or both, way != "r" or both, *changes, "b" not in rest)
        )
    except OSError as error:
        fail(error)
        return None


def freopen(name: Text, mode: Text, stream: object) -> object:
    fclose(stream)
    if (channel := _open(name, mode)) is None:
        return None
    if stream is bgi.stdin:
        bgi.fflush(stream)
        machine.input_file = None if isinstance(channel, Device) else channel.source
    elif stream is stdout:
        file = FILE(channel)
        machine.output_file = lambda output: file.write(encode(output))
    else:
        _started(_file(stream), channel)
    return stream


def fdopen(handle: int, mode: Text) -> FILE | None:
    return FILE(channels[handle]) if handle in channels else None


def fileno(stream: object) -> int:
    channel = _file(stream).channel
    known = (handle for handle, other in channels.items() if other is channel)
    return next(known, None) or (0 if stream is bgi.stdin else handle_for(channel))


def tmpfile() -> FILE:
    return FILE(in_memory(b"", Mode(reads=True, writes=True, is_text=False)))


def tmpnam(buffer: Any = None) -> Any:
    name = next(name for number in count(1) if access(name := f"TMP{number}.$$$"))
    return name if buffer is None else strcpy(buffer, name)


def fclose(stream: object) -> int:
    """Also EOF if a write has failed, for a program that only looks here."""
    file = _file(stream)
    channel, is_whole = file.channel, not file.has_lost_data
    if channel.is_device:
        return 0
    was_open, file.channel = channel.is_open, Channel()
    if was_open:
        _closed.add(file)
    try:
        channel.close()
    except OSError as error:
        return fail(error)
    return 0 if was_open and is_whole else EOF


def fcloseall() -> int:
    return sum(fclose(file) == 0 for file in list(_opened))


def flush_file(stream: object) -> int:
    """`fflush` for a file, which may then be read."""
    file = _file(stream)
    file.is_writing = False
    return EOF if file.has_failed else bgi.fflush(stream)


def setvbuf(stream: object, buffer: object, mode: int = 0, size: int = 0) -> int:
    """Nothing is held back, whatever the buffer."""
    return 0


def fgetc(stream: object) -> int:
    data = _file(stream).read(1)
    return data[0] if data else EOF


def fputc(code: int, stream: object) -> int:
    file = _file(stream)
    file.has_failed |= file.is_amid_reading()
    return code & 0xFF if not file.has_failed and file.write(bytes([code & 0xFF])) else EOF


def ungetc(code: int, stream: object) -> int:
    if code != EOF:
        _file(stream).channel.source.give_back(bytes([code & 0xFF]).decode("cp437"))
    return code


def fgets(buffer: Any, size: int, stream: object) -> Any:
    file = _file(stream)
    line = file.channel.source.take_line(size - 1) if size > 1 and file.can_read() else ""
    if not line:
        return None
    write_bytes(buffer, line.encode("cp437") + b"\0")
    return buffer


def gets_into(buffer: Any) -> Any:
    """C's `gets`, for a program that tests its result: None at the end of the input."""
    return strcpy(buffer, bgi.gets()) if bgi.stdin.source.peek() else None


def fputs(string: Text, stream: object) -> int:
    """Gives the last character."""
    data = bytes_of(string)
    return (data[-1] if data else 0) if _file(stream).write(data) else EOF


def fprintf(stream: object, template: Text, *values: object) -> int:
    data = encode(bgi.sprintf(text(template), *values))
    return len(data) if _file(stream).write(data) else EOF


def fscanf(stream: object, template: Text) -> Fields:
    """Like `scanf`, it returns one item for each conversion."""
    file = _file(stream)
    fields = scan((file.channel if file.can_read() else Channel()).source, text(template))
    if isinstance(fields, AtEnd):
        return fields
    return tuple(decode(encode(item)) if isinstance(item, str) else item for item in fields)


def fread(destination: Any, size: int, count: int, stream: object) -> int:
    if data := _file(stream).read(size * count):
        write_bytes(destination, data)
    return len(data) // size if size else 0


def fwrite(source: Any, size: int, count: int, stream: object) -> int:
    return count if size and _file(stream).write(read_bytes(source, size * count)) else 0


def getw(stream: object) -> int:
    data = _file(stream).read(INT.size)
    return int(INT.unpack(data)) if len(data) == INT.size else EOF


def putw(value: int, stream: object) -> int:
    return value if _file(stream).write(INT.pack(value)) else EOF


def fseek(stream: object, offset: int, whence: int) -> int:
    file = _file(stream)
    try:
        file.channel.seek(offset, whence)
    except OSError as error:
        return fail(error)
    file.is_reading = file.is_writing = False
    return 0


def ftell(stream: object) -> int:
    return _file(stream).channel.tell()


def fgetpos(stream: object, place: Any) -> int:
    place.value = ftell(stream)
    return int(place.value < 0)


def fsetpos(stream: object, place: Any) -> int:
    return fseek(stream, place.value, SEEK_SET)


def rewind(stream: object) -> None:
    clearerr(stream)
    fseek(stream, 0, SEEK_SET)


def feof(stream: object) -> int:
    channel = _file(stream).channel
    return END_BIT if channel.source.is_at_end or not channel.is_open else 0


def ferror(stream: object) -> int:
    return ERROR_BIT if _file(stream).has_failed else 0


def clearerr(stream: object) -> None:
    file = _file(stream)
    file.channel.source.is_at_end = file.has_failed = False
