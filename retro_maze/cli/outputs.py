"""What the commands that make files share."""

import os
from collections.abc import Iterable
from importlib.util import find_spec
from pathlib import Path

from retro_maze.storage.atomic import write_atomically


class CommandError(Exception):
    pass


def require(extra: str, *modules: str) -> None:
    if missing := [module for module in modules if find_spec(module) is None]:
        line = f'in a clone of Retro Maze, run: pip install ".[{extra}]"'
        raise CommandError(f"this needs {' and '.join(missing)}, from the extra {extra}; {line}")


def write_file(file: Path, data: bytes | Iterable[bytes], is_forced: bool) -> None:
    try:
        if file.is_symlink() and Path(os.path.realpath(file)).is_symlink():
            raise CommandError(f"{file}: cannot be written: it is a loop of links")
        if file.exists() and not file.is_file():
            with file.open("wb") as device:  # which is written to, never replaced
                device.writelines([data] if isinstance(data, bytes) else data)
        elif is_forced or not file.exists():
            write_atomically(Path(os.path.realpath(file)), data)
        elif file.read_bytes() != data:
            raise CommandError(f"{file}: the file exists; --force replaces it")
    except OSError as error:
        raise CommandError(f"{file}: cannot be written: {error.strerror}") from None
