"""Keeping a program that never tests a write from destroying the data that it could not save."""

import errno
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from .storage import warn

# A full disk, a quota, a size limit, a read-only disk or folder, and a failing disk.
REFUSALS = {
    getattr(errno, name, None)
    for name in ("ENOSPC", "EDQUOT", "EFBIG", "EROFS", "EACCES", "EPERM", "EIO")
}


class DataLossError(RuntimeError):
    pass


class Refusals:
    def __init__(self) -> None:
        self._files: dict[Path, None] = {}  # those that lack what was written to them
        self.made: set[Path] = set()  # those that hold nothing from before this run

    @contextmanager
    def writing(self, file: Path | None) -> Iterator[None]:
        """The program gets its error, and the user a warning at the line."""
        try:
            yield
        except OSError as error:
            if file and error.errno in REFUSALS:
                self._files[file] = None
                warn(f"this machine refused to write {file.name}: {error.strerror}")
            raise

    def check(self, verb: str, file: Path) -> None:
        if self._files:
            refused = next(iter(self._files)).name
            raise DataLossError(f"stopped before it {verb} {file.name}, as {refused} was not saved")

    def check_discarding(self, verb: str, file: Path) -> None:
        """A program may throw away a copy that it knows to be incomplete."""
        if not (file in self._files and file in self.made) and file.stat().st_size:
            self.check(verb, file)
