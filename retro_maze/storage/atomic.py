"""Replacing a file so that a crash leaves the old one or the new one, never a part.

The new file gets the old one's permissions.
"""

import os
import stat
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path


def write_atomically(file: Path, data: bytes | Iterable[bytes]) -> None:
    draft = file.with_name(f".{file.name}.{os.getpid()}.tmp")
    try:
        with draft.open("wb") as stream:
            stream.writelines([data] if isinstance(data, bytes) else data)
            stream.flush()
            os.fsync(stream.fileno())
        with suppress(FileNotFoundError):
            draft.chmod(stat.S_IMODE(file.stat().st_mode))
        draft.replace(file)
    finally:
        with suppress(OSError):
            draft.unlink()
