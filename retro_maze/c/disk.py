"""A program's disk. The rule: one DOS path never harms the file of another.

A path that has no file of its own may borrow one: the file packed with the program, or, for a
full path, the one of that name in the current folder. A borrowed file is only ever read. Changing
it changes a copy, and removing it leaves a mark that hides it from that path.
"""

import atexit
import errno
import io
import os
import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import IO, NamedTuple
from weakref import WeakSet

from retro_maze.bgi import packed
from retro_maze.bgi.filenames import names_in, short_name
from retro_maze.bgi.fonts import FOLDER as FONTS
from retro_maze.bgi.machine import machine

from .losses import Refusals
from .paths import HOME, DosPath, in_projects, packed_places, parse, under_current_folder
from .strings import Text

OUR_FONTS = {"hzk16": "chinese-16.bin", "asc16": "bios-16.bin"}


class Mode(NamedTuple):
    reads: bool = False
    writes: bool = False
    creates: bool = False
    truncates: bool = False
    appends: bool = False
    is_text: bool = True


class OpenFile:
    """Writes are not held back, so a program that never closes its file loses nothing."""

    def __init__(self, data: IO[bytes], path: Path | None = None) -> None:
        self.data, self.path = data, path
        self.was_opened_empty = False

    def read(self, size: int = -1) -> bytes:
        return b"" if self.path in disk.to_empty else self.data.read(size)

    def size(self) -> int:
        place, size = self.data.tell(), self.data.seek(0, os.SEEK_END)
        self.data.seek(place)
        return 0 if self.path in disk.to_empty else size

    def write(self, data: bytes) -> None:
        if data:
            disk.empty_if_due(self.path)
            with disk.refusals.writing(self.path):
                write_all(self.data, data)

    def resize(self, size: int) -> None:
        disk.empty_if_due(self.path)
        if self.path and size < self.size():
            disk.refusals.check_discarding("shortens", self.path)
        with disk.refusals.writing(self.path):
            self.data.truncate(size)

    def close(self) -> None:
        if self.was_opened_empty and not self.data.closed:
            disk.empty_if_due(self.path)
        with disk.refusals.writing(self.path):
            self.data.close()

    def __del__(self) -> None:
        self.data.close()


class Disk:
    def __init__(self) -> None:
        self.current = HOME
        self._open_files: WeakSet[OpenFile] = WeakSet()
        self.refusals = Refusals()
        # The program takes these for empty. They keep their old content until it writes to them,
        # closes them or comes to its end, so a window that is closed before then loses nothing.
        self.to_empty: set[Path] = set()

    def empty_if_due(self, own: Path | None) -> None:
        if own in self.to_empty:
            self.refusals.check_discarding("empties", own)
            self.to_empty.remove(own)
            with self.refusals.writing(own):
                os.truncate(own, 0)

    def end_program(self, is_own_end: bool = True) -> None:
        try:
            while is_own_end and self.to_empty:
                self.empty_if_due(min(self.to_empty))
        finally:
            self.to_empty.clear()

    def size_of(self, file: Path) -> int:
        return 0 if file in self.to_empty else file.stat().st_size

    def path(self, name: Text) -> DosPath:
        return parse(name, self.current)

    def find(self, path: DosPath) -> Path | None:
        """The file that reading gives."""
        own = under_current_folder(path.place)
        return own if own.is_file() else next(self._borrowed(path), None)

    def _borrowed(self, path: DosPath) -> Iterator[Path]:
        if not path.place or self._is_removed(path.place):
            return
        places = [path.place]
        if not path.is_at_home:
            # Without the drive, or without any of the folders.
            within = [part for part in path.parts if part not in HOME.parts]
            places += [tuple(within[first:]) for first in range(len(within))]
        for place in places:
            own = under_current_folder(place)
            files = [own, *(own.with_name(name) for name in _long_names(own))]
            if not self._is_removed(place):
                files += packed_places(place)
            yield from (file for file in files if file.is_file() and not file.is_symlink())
        if font := OUR_FONTS.get(path.place[-1].lower()):
            yield FONTS / font

    def _is_removed(self, place: tuple[str, ...]) -> bool:
        return packed.removal_mark(under_current_folder(place)).exists()

    def is_folder(self, path: DosPath) -> bool:
        is_packed = any(place.is_dir() for place in packed_places(path.place))
        return under_current_folder(path.place).is_dir() or is_packed

    def names(self, folder: DosPath) -> list[str]:
        """What a folder holds, by the names that DOS would have given."""
        places = [under_current_folder(folder.place)]
        places += [*in_projects(folder.place), *packed_places(folder.place)]
        found = set()
        for name in {name for place in places for name in names_in(place)}:
            try:
                path = parse(name, folder)
                if self.is_folder(path) or self.find(path):
                    found.add(short_name(name).upper())
            except OSError:
                pass
        return sorted(found)

    def _made_ready(self, path: DosPath) -> Path:
        """The path's own place. The old PC had the folders that a full path names."""
        own = under_current_folder(path.place)
        if path.is_at_home and not (path.place and self.is_folder(path.parent)):
            raise OSError(errno.ENOENT, "no such folder", str(path))
        with self.refusals.writing(own):
            own.parent.mkdir(parents=True, exist_ok=True)
        return own

    def open(self, path: DosPath, mode: Mode) -> OpenFile:
        own, found = under_current_folder(path.place), self.find(path)
        if not (found or mode.creates):
            raise OSError(errno.ENOENT, "no such file", str(path))
        if found and found != own and not mode.writes:
            return OpenFile(io.BytesIO(b"" if found in self.to_empty else found.read_bytes()))
        if found != own:
            with suppress(FileExistsError):  # another run has made it just now
                self._create(path, b"" if mode.truncates or not found else found.read_bytes())
        elif mode.truncates and mode.writes:
            self.refusals.check_discarding("empties", own)
        # Only the system's own appending keeps two runs from writing over each other.
        way = "rb" if not mode.writes else "a+b" if mode.appends else "r+b"
        with self.refusals.writing(own if mode.writes else None):
            file = OpenFile(own.open(way, buffering=0), own)
        if mode.truncates and mode.writes and file.size():
            self.to_empty.add(own)
        file.was_opened_empty = mode.truncates
        file.data.seek(0)
        self._open_files.add(file)
        return file

    def _create(self, path: DosPath, data: bytes) -> None:
        own = self._made_ready(path)
        with self.refusals.writing(own), own.open("xb", buffering=0) as file:
            try:
                write_all(file, data)
            except OSError:  # a part of a copy must not hide the whole
                file.close()
                own.unlink()
                raise
        self.refusals.made.add(own)
        packed.removal_mark(own).unlink(missing_ok=True)

    def remove(self, path: DosPath) -> None:
        own, found = under_current_folder(path.place), self.find(path)
        if not found:
            raise OSError(errno.ENOENT, "no such file", str(path))
        self.refusals.check_discarding("removes", found)
        if found == own:
            self._let_go(own)
            with self.refusals.writing(own):
                own.unlink()
            self.to_empty.discard(own)
        self._hide(path)

    def rename(self, old: DosPath, new: DosPath) -> None:
        """As on DOS, it fails if the new name is taken."""
        own, found = under_current_folder(old.place), self.find(old)
        is_packed = new.is_at_home and self.find(new)
        if not found and not own.is_dir():
            raise OSError(errno.ENOENT, "no such file", str(old))
        if is_packed or under_current_folder(new.place).exists() or not old.place:
            raise OSError(errno.EACCES, "the name is taken", str(new))
        self.refusals.check("renames", own)
        self.empty_if_due(own)
        if found and found != own:
            self._create(new, found.read_bytes())
        else:
            target = self._made_ready(new)
            held = self._let_go(own)
            try:
                with self.refusals.writing(own):
                    own = own.rename(target)
            finally:
                for file, mode in held:
                    place, file.data, file.path = file.data.tell(), own.open(mode, 0), own
                    file.data.seek(place)
            packed.removal_mark(target).unlink(missing_ok=True)
        self._hide(old)

    def _let_go(self, own: Path) -> list[tuple[OpenFile, str]]:
        """DOS let an open file be removed or renamed, and Windows does not."""
        held = [(f, f.data.mode) for f in self._open_files if f.path == own and not f.data.closed]
        for file, _ in held:
            with file.data as real:
                file.data, file.path = io.BytesIO(own.read_bytes()), None
                file.data.seek(real.tell())
        return held

    def _hide(self, path: DosPath) -> None:
        if next(self._borrowed(path), None):
            packed.removal_mark(self._made_ready(path)).touch()

    def make_folder(self, path: DosPath) -> None:
        if self.is_folder(path):
            raise OSError(errno.EACCES, "the name is taken", str(path))
        own = self._made_ready(path)
        with self.refusals.writing(own):
            own.mkdir()


def _long_names(file: Path) -> list[str]:
    """Those that DOS would have cut to this file's name."""
    return [n for n in names_in(file.parent) if short_name(n).lower() == file.name.lower()]


def write_all(file: IO[bytes], data: bytes) -> None:
    """A disk that is nearly full takes a part, and only then fails."""
    while data:
        data = data[file.write(data) :]


disk = Disk()


@atexit.register
def _end_with_python() -> None:
    """Neither a fault nor a window that was closed is the program's own end."""
    is_cut_short = hasattr(sys, "last_value") or (machine.host and machine.host.is_closing())
    disk.end_program(is_own_end=not is_cut_short)
