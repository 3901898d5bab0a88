"""A program's disk. The rule: one DOS path never harms the file of another.

A path that has no file of its own may borrow one: the file packed with the program, or, for a
full path, the one of that name in the current folder. A borrowed file is only ever read. Changing
it changes a copy, and removing it leaves a mark that hides it from that path.
"""

import errno
import io
import os
from collections.abc import Iterator
from pathlib import Path
from typing import IO
from weakref import WeakSet

from retro_maze.bgi import packed
from retro_maze.bgi.filenames import names_in, short_name
from retro_maze.bgi.fonts import FOLDER as FONTS

from .paths import HOME, DosPath, parse, spelt_in, under_current_folder
from .strings import Text

OUR_FONTS = {"hzk16": "chinese-16.bin", "asc16": "bios-16.bin"}


class OpenFile:
    """Writes are not held back, so a program that never closes its file loses nothing."""

    def __init__(self, data: IO[bytes], path: Path | None = None) -> None:
        self.data, self.path = data, path

    def read(self) -> bytes:
        return self.data.read()

    def __del__(self) -> None:
        self.data.close()


class Disk:
    def __init__(self) -> None:
        self.current = HOME
        self._open_files: WeakSet[OpenFile] = WeakSet()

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
                files += [spelt_in(folder, place) for folder in packed.folders]
            yield from (file for file in files if file.is_file() and not file.is_symlink())
        if font := OUR_FONTS.get(path.place[-1].lower()):
            yield FONTS / font

    def _is_removed(self, place: tuple[str, ...]) -> bool:
        return packed.removal_mark(under_current_folder(place)).exists()

    def is_folder(self, path: DosPath) -> bool:
        is_packed = any(spelt_in(folder, path.place).is_dir() for folder in packed.folders)
        return under_current_folder(path.place).is_dir() or is_packed

    def names(self, folder: DosPath) -> list[str]:
        """What a folder holds, by the names that DOS would have given."""
        places = [under_current_folder(folder.place)]
        places += [spelt_in(packed_folder, folder.place) for packed_folder in packed.folders]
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
        own.parent.mkdir(parents=True, exist_ok=True)
        return own

    def open(self, path: DosPath, writes: bool, creates: bool, truncates: bool) -> OpenFile:
        own, found = under_current_folder(path.place), self.find(path)
        if not (found or creates):
            raise OSError(errno.ENOENT, "no such file", str(path))
        if found and found != own and not writes:
            return OpenFile(io.BytesIO(found.read_bytes()))
        if found != own:
            self._create(path, b"" if truncates or not found else found.read_bytes())
        file = OpenFile(own.open("r+b" if writes else "rb", buffering=0), own)
        if truncates and writes:
            file.data.truncate(0)
        self._open_files.add(file)
        return file

    def _create(self, path: DosPath, data: bytes) -> None:
        own = self._made_ready(path)
        with own.open("xb", buffering=0) as file:
            try:
                write_all(file, data)
            except OSError:  # a part of a copy must not hide the whole
                file.close()
                own.unlink()
                raise
        packed.removal_mark(own).unlink(missing_ok=True)

    def remove(self, path: DosPath) -> None:
        own, found = under_current_folder(path.place), self.find(path)
        if not found:
            raise OSError(errno.ENOENT, "no such file", str(path))
        if found == own:
            self._let_go(own)
            own.unlink()
        self._hide(path)

    def rename(self, old: DosPath, new: DosPath) -> None:
        """As on DOS, it fails if the new name is taken."""
        own, found = under_current_folder(old.place), self.find(old)
        is_packed = new.is_at_home and self.find(new)
        if not found and not own.is_dir():
            raise OSError(errno.ENOENT, "no such file", str(old))
        if is_packed or under_current_folder(new.place).exists() or not old.place:
            raise OSError(errno.EACCES, "the name is taken", str(new))
        if found and found != own:
            self._create(new, found.read_bytes())
        else:
            target = self._made_ready(new)
            held = self._let_go(own)
            try:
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
        self._made_ready(path).mkdir()


def _long_names(file: Path) -> list[str]:
    """Those that DOS would have cut to this file's name."""
    return [n for n in names_in(file.parent) if short_name(n).lower() == file.name.lower()]


def write_all(file: IO[bytes], data: bytes) -> None:
    """A disk that is nearly full takes a part, and only then fails."""
    while data:
        data = data[file.write(data) :]


def size_of(file: IO[bytes]) -> int:
    place, size = file.tell(), file.seek(0, os.SEEK_END)
    file.seek(place)
    return size


disk = Disk()
