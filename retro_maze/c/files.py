"""stdio.h's files, with DOS's line ends in text mode."""

import os
from contextlib import suppress
from typing import IO, Any

from retro_maze import bgi
from retro_maze.bgi import EOF
from retro_maze.bgi.formats.scanning import Fields, Source, scan

from .arithmetic import short
from .encoding import decode, encode
from .memory import read_bytes, write_bytes
from .paths import exists, locate, our_font
from .scanning import AtEnd
from .strings import Text, bytes_of, text

SEEK_SET, SEEK_CUR, SEEK_END = 0, 1, 2
CTRL_Z = b"\x1a"


class FILE:
    """Writes go to the disk at once, so a program that never closes its file loses nothing."""

    def __init__(self, file: IO[bytes] | None = None, is_text: bool = True) -> None:
        self.file, self.is_text = file, is_text
        self.unread = b""
        self.is_at_end = self.has_failed = False

    def read(self, size: int) -> bytes:
        data, self.unread = self.unread[:size], self.unread[size:]
        try:
            while len(data) < size and (more := self._read_some(size - len(data))):
                data += more
        except (OSError, ValueError):
            self.has_failed = True
        self.is_at_end |= len(data) < size
        return data

    def _read_some(self, size: int) -> bytes:
        if self.file is None:
            return b""
        if not self.is_text:
            return self.file.read(size)
        while (byte := self.file.read(1)) == b"\r":
            pass
        if byte == CTRL_Z:
            self.file.seek(-1, os.SEEK_CUR)
            return b""
        return byte

    def write(self, data: bytes) -> bool:
        if self.file is None:
            return False
        try:
            if self.unread:
                self.seek(0, SEEK_CUR)
            self.file.write(data.replace(b"\n", b"\r\n") if self.is_text else data)
            self.file.flush()
        except (OSError, ValueError):
            self.has_failed = True
            return False
        return True

    def tell(self) -> int:
        return self.file.tell() - len(self.unread) if self.file else -1

    def seek(self, offset: int, whence: int) -> bool:
        if whence == SEEK_CUR:
            offset, whence = self.tell() + offset, SEEK_SET
        self.unread, self.is_at_end = b"", False
        with suppress(OSError, ValueError):
            if self.file:
                self.file.seek(offset, whence)
                return True
        return False

    def close(self) -> None:
        if self.file:
            self.file.close()
        self.file = None

    __del__ = close


class Screen(FILE):
    def write(self, data: bytes) -> bool:
        bgi.printf("%s", decode(data))
        return True


class Keyboard(FILE):
    def read(self, size: int) -> bytes:
        data, self.unread = self.unread[:size], self.unread[size:]
        return data + bytes(bgi.getchar() for _ in range(size - len(data)))


stdout = stderr = Screen()
KEYBOARD = Keyboard()


def _file(stream: object) -> FILE:
    """Old programs used the NULL of a failed fopen, and found an empty file there."""
    return KEYBOARD if stream is bgi.stdin else stream if isinstance(stream, FILE) else FILE()


def fopen(name: Text, mode: Text) -> FILE | None:
    letters = text(mode).lower()
    if letters[:1] not in ("r", "w", "a"):
        return None
    python_mode = letters[0] + ("+b" if "+" in letters else "b")
    try:
        path = locate(name)
        if letters[0] != "r":
            path.parent.mkdir(parents=True, exist_ok=True)
        elif not exists(path) and (font := our_font(path)):
            path, python_mode = font, "rb"
        return FILE(open(path, python_mode), "b" not in letters)
    except OSError:
        return None


def fclose(stream: FILE | None) -> int:
    _file(stream).close()
    return EOF if stream is None else 0


def fgetc(stream: object) -> int:
    data = _file(stream).read(1)
    return data[0] if data else EOF


def fputc(code: int, stream: object) -> int:
    return code & 0xFF if _file(stream).write(bytes([code & 0xFF])) else EOF


def ungetc(code: int, stream: object) -> int:
    if code != EOF:
        file = _file(stream)
        file.unread, file.is_at_end = bytes([code & 0xFF]) + file.unread, False
    return code


def fgets(buffer: Any, size: int, stream: object) -> Any:
    line = b""
    while len(line) < size - 1 and not line.endswith(b"\n") and (byte := _file(stream).read(1)):
        line += byte
    if not line:
        return None
    write_bytes(buffer, line + b"\0")
    return buffer


def fputs(string: Text, stream: object) -> int:
    return 0 if _file(stream).write(bytes_of(string)) else EOF


def fprintf(stream: object, template: Text, *values: object) -> int:
    data = encode(bgi.sprintf(text(template), *values))
    return len(data) if _file(stream).write(data) else EOF


def fscanf(stream: object, template: Text) -> Fields:
    """Like `scanf`, it returns one item for each conversion."""
    if stream is bgi.stdin:
        return bgi.scanf(text(template))
    file = _file(stream)
    source = Source(lambda: file.read(1).decode("cp437"))
    fields = scan(source, text(template))
    file.unread = source.unread.encode("cp437") + file.unread
    if file.is_at_end and all(value is None for value in fields):
        return AtEnd(fields)
    return tuple(decode(encode(item)) if isinstance(item, str) else item for item in fields)


def fread(destination: Any, size: int, count: int, stream: object) -> int:
    data = _file(stream).read(size * count)
    write_bytes(destination, data)
    return len(data) // size if size else 0


def fwrite(source: Any, size: int, count: int, stream: object) -> int:
    return count if _file(stream).write(read_bytes(source, size * count)) else 0


def getw(stream: object) -> int:
    data = _file(stream).read(2)
    return short.unpack(None, data) if len(data) == 2 else EOF


def putw(value: int, stream: object) -> int:
    return value if _file(stream).write(short.pack(value)) else EOF


def fseek(stream: object, offset: int, whence: int) -> int:
    return 0 if _file(stream).seek(offset, whence) else -1


def ftell(stream: object) -> int:
    return _file(stream).tell()


def rewind(stream: object) -> None:
    clearerr(stream)
    fseek(stream, 0, SEEK_SET)


def feof(stream: object) -> int:
    return int(_file(stream).is_at_end)


def ferror(stream: object) -> int:
    return int(_file(stream).has_failed)


def clearerr(stream: object) -> None:
    file = _file(stream)
    file.is_at_end = file.has_failed = False
