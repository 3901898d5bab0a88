"""What lies behind a FILE, a handle and a stream alike: a file on the disk, or a device."""

import errno
import io
import os
from collections.abc import Callable

from retro_maze.bgi.formats.source import Source
from retro_maze.bgi.formats.typed_lines import CTRL_Z, read_input
from retro_maze.bgi.machine import machine
from retro_maze.bgi.stdio import stdin, write_output, write_screen

from .disk import Mode, OpenFile, disk
from .encoding import decode
from .storage import warn
from .strings import Text, text

BUFFER_SIZE = 512
PRINTOUT = "PRINTOUT.PRN"


class DosText(Source):
    """Text mode: a carriage return is skipped, and Ctrl+Z ends the file."""

    def peek(self) -> str:
        while (char := super().peek()) == "\r":
            self._next += 1
        self.is_at_end |= char == CTRL_Z
        return "" if char == CTRL_Z else char

    def take(self, size: int = 1) -> str:
        chars: list[str] = []
        while len(chars) < size and (char := self.peek()):
            chars.append(char)
            self._next += 1
        self.count += len(chars)
        return "".join(chars)


class Channel:
    """This one is closed. A failure is an OSError. Characters stand for bytes, by code page 437."""

    is_open = is_device = False
    mode = Mode()

    @property
    def source(self) -> Source:
        return Source(lambda: "")

    def read(self, size: int) -> bytes:
        return self.source.take(size).encode("cp437")

    def write(self, data: bytes) -> None:
        raise OSError(errno.EBADF, "not open for writing")

    def seek(self, offset: int, whence: int) -> None:
        raise OSError(errno.EBADF, "not open")

    def tell(self) -> int:
        return -1

    def close(self) -> None:
        self.is_open = False


class FileChannel(Channel):
    def __init__(self, file: OpenFile, mode: Mode) -> None:
        self.file, self.mode, self.is_open = file, mode, True
        self._source = (DosText if mode.is_text else Source)(
            lambda: file.read(BUFFER_SIZE).decode("cp437") if mode.reads else ""
        )

    @property
    def source(self) -> Source:
        return self._source

    def write(self, data: bytes) -> None:
        """It lands after all that was read ahead, unless a seek came first."""
        if not self.mode.writes:
            raise OSError(errno.EACCES, "not open for writing")
        self._source.drop()
        if self.mode.appends:
            self.file.data.seek(0, os.SEEK_END)
        self.file.write(data.replace(b"\n", b"\r\n") if self.mode.is_text else data)

    def seek(self, offset: int, whence: int) -> None:
        size = self.file.size()
        place = offset + {os.SEEK_CUR: self.tell(), os.SEEK_END: size}.get(whence, 0)
        self._source.drop()
        self.file.data.seek(place if place >= 0 else size)  # as DOSBox has it

    def tell(self) -> int:
        return self.file.data.tell() - self._source.waiting

    def close(self) -> None:
        self.is_open = False
        self.file.close()


class Device(Channel):
    is_open = is_device = True
    mode = Mode(reads=True, writes=True)

    def __init__(self, show: Callable[[str], object], source: Source | None = None) -> None:
        self._show, self._source = show, source

    @property
    def source(self) -> Source:
        return self._source or stdin.source

    def write(self, data: bytes) -> None:
        self._show(decode(data))

    def seek(self, offset: int, whence: int) -> None:
        self.source.drop()
        machine.has_input_ended = False

    def tell(self) -> int:
        return 0

    def close(self) -> None:
        pass


def print_out(output: str) -> None:
    warn(f"there is no printer: what the program prints is added to {PRINTOUT}")
    mode = Mode(writes=True, creates=True, appends=True)
    open_channel(PRINTOUT, mode).write(output.encode("cp437", "replace"))


def standard_output() -> Device:
    return Device(write_output)


def console() -> Device:
    """With a typed line of its own, so what it leaves is not there for `gets`."""
    return Device(write_screen, Source(read_input))


def in_memory(data: bytes, mode: Mode) -> FileChannel:
    return FileChannel(OpenFile(io.BytesIO(data)), mode)


def open_channel(name: Text, mode: Mode) -> Channel:
    device = text(name).strip().upper().rstrip(":")
    if device == "CON":
        return console()
    if device in ("NUL", "PRN", "LPT1"):
        return Device(len if device == "NUL" else print_out, Source(lambda: ""))
    return FileChannel(disk.open(disk.path(name), mode), mode)
