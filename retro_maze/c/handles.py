"""io.h: files by number. `open`, `read`, `write` and `close` have `_file` added to their names."""

import os
from itertools import count
from typing import Any

from retro_maze.bgi.formats.source import Source
from retro_maze.bgi.stdio import write_screen

from .channels import Channel, Device, FileChannel, open_channel, print_out, standard_output
from .disk import Mode, disk
from .errors import EACCES, EBADF, EEXIST, fail
from .memory import read_bytes, write_bytes
from .strings import Text

O_RDONLY, O_WRONLY, O_RDWR = 1, 2, 4
O_CREAT, O_TRUNC, O_EXCL, O_APPEND, O_TEXT, O_BINARY = 0x100, 0x200, 0x400, 0x800, 0x4000, 0x8000
FIRST_HANDLE = 5  # DOS opened five for every program
channels: dict[int, Channel] = {
    0: standard_output(),
    1: standard_output(),
    2: Device(write_screen),
    4: Device(print_out, Source(lambda: "")),
}


def handle_for(channel: Channel) -> int:
    handle = next(n for n in count(FIRST_HANDLE) if n not in channels or not channels[n].is_open)
    channels[handle] = channel
    return handle


def open_file(name: Text, flags: int, permissions: int = 0) -> int:
    writes = bool(flags & (O_WRONLY | O_RDWR))
    changes = (bool(flags & flag) for flag in (O_CREAT, O_TRUNC, O_APPEND))
    mode = Mode(not flags & O_WRONLY, writes, *changes, is_text=not flags & O_BINARY)  # type: ignore[misc]
    try:
        if flags & O_EXCL and flags & O_CREAT and disk.find(disk.path(name)):
            return fail(EEXIST)
        return handle_for(open_channel(name, mode))
    except OSError as error:
        return fail(error)


def creat(name: Text, permissions: int = 0) -> int:
    return open_file(name, O_RDWR | O_CREAT | O_TRUNC)


def create_binary(name: Text) -> int:
    """As DOS itself does, which knows no text files."""
    return open_file(name, O_RDWR | O_CREAT | O_TRUNC | O_BINARY)


def dup(handle: int) -> int:
    return handle_for(channels[handle]) if handle in channels else fail(EBADF)


def close_file(handle: int) -> int:
    if handle not in channels:
        return fail(EBADF)
    if handle >= FIRST_HANDLE and (channel := channels.pop(handle)) not in channels.values():
        channel.close()
    return 0


def _channel(handle: int) -> Channel:
    channel = channels.get(handle)
    return channel if channel and channel.is_open else Channel()


def read_file(handle: int, destination: Any, size: int) -> int:
    """In text mode the size counts the carriage returns too."""
    channel = _channel(handle)
    if not channel.mode.reads:
        return fail(EACCES if channel.is_open else EBADF)
    if channel.is_device:
        data = channel.source.take_line(size).encode("cp437")
    else:
        data, stop = b"", channel.tell() + size
        while channel.tell() < stop and (more := channel.read(1 if channel.mode.is_text else size)):
            data += more
    write_bytes(destination, data)
    return len(data)


def write_file(handle: int, source: Any, size: int) -> int:
    channel = _channel(handle)
    try:
        if not channel.is_device:
            channel.seek(0, os.SEEK_CUR)
        channel.write(read_bytes(source, size))
    except OSError as error:
        return fail(error)
    return size


def lseek(handle: int, offset: int, whence: int) -> int:
    try:
        _channel(handle).seek(offset, whence)
    except OSError as error:
        return fail(error)
    return tell(handle)


def tell(handle: int) -> int:
    return _channel(handle).tell()


def filelength(handle: int) -> int:
    channel = _channel(handle)
    return channel.file.size() if isinstance(channel, FileChannel) else fail(EBADF)


def eof(handle: int) -> int:
    length = filelength(handle)
    return length if length < 0 else int(tell(handle) >= length)


def chsize(handle: int, size: int) -> int:
    channel = _channel(handle)
    if not (isinstance(channel, FileChannel) and channel.mode.writes):
        return fail(EACCES)
    try:
        channel.seek(0, os.SEEK_CUR)
        channel.file.resize(size)
    except OSError as error:
        return fail(error)
    return 0


def isatty(handle: int) -> int:
    return int(_channel(handle).is_device)
