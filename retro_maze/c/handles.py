"""io.h: files by number. `open`, `read`, `write` and `close` have `_file` added to their names."""

from typing import Any

from .files import FILE, SEEK_END, SEEK_SET, fclose, fopen, fread, fseek, ftell, fwrite
from .strings import Text

O_RDONLY, O_WRONLY, O_RDWR = 1, 2, 4
O_CREAT, O_TRUNC, O_APPEND, O_TEXT, O_BINARY = 0x100, 0x200, 0x800, 0x4000, 0x8000
FIRST_HANDLE = 5  # DOS opened five for every program
_files: dict[int, FILE] = {}


def open_file(name: Text, flags: int, permissions: int = 0) -> int:
    kind = "b" if flags & O_BINARY else "t"
    mode = "w+" if flags & O_TRUNC else "a+" if flags & O_APPEND else "r+"
    file = fopen(name, (mode if flags & (O_WRONLY | O_RDWR) else "r") + kind)
    if file is None and flags & O_CREAT:
        file = fopen(name, "w+" + kind)
    if file is None:
        return -1
    handle = max(_files, default=FIRST_HANDLE - 1) + 1
    _files[handle] = file
    return handle


def close_file(handle: int) -> int:
    return fclose(_files.pop(handle, None))


def read_file(handle: int, destination: Any, size: int) -> int:
    return fread(destination, 1, size, _files[handle]) if handle in _files else -1


def write_file(handle: int, source: Any, size: int) -> int:
    return fwrite(source, 1, size, _files[handle]) if handle in _files else -1


def lseek(handle: int, offset: int, whence: int) -> int:
    return fseek(_files.get(handle), offset, whence) or ftell(_files.get(handle))


def filelength(handle: int) -> int:
    place, length = ftell(_files.get(handle)), lseek(handle, 0, SEEK_END)
    lseek(handle, place, SEEK_SET)
    return length
