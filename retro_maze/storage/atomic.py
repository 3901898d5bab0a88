"""Replacing a file so that a crash leaves the old one or the new one, never a part."""

import os
from contextlib import suppress
from pathlib import Path


def write_atomically(file: Path, data: bytes) -> None:
    draft = file.with_name(f".{file.name}.{os.getpid()}.tmp")
    try:
        with draft.open("wb") as stream:
            stream.write(data)
            stream.flush()
            os.fsync(stream.fileno())
        draft.replace(file)
    finally:
        with suppress(OSError):
            draft.unlink()
