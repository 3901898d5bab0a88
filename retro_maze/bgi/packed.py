"""Data that was packed with a port, in an executable or a web page.

A packed file is found in any letter case, as on DOS, when the current folder has no such file.
What a port writes lands in the current folder, where it lasts, and is found first the next time.
"""

import builtins
import io
import os
from pathlib import Path
from typing import Any

from .filenames import in_any_case, short_name

_real_open = io.open
folders: list[Path] = []  # empty unless something is packed


def serve_packed_data(folder: str) -> None:
    folders.append(Path(folder))
    builtins.open = io.open = _open_own_or_packed


def removal_mark(path: Path) -> Path:
    """An empty file, which says that the program has removed a file that is not its to delete."""
    return path.with_name(f".{short_name(path.name).lower()}.removed")


def packed_file(path: Path) -> Path | None:
    if path.is_absolute() or ".." in path.parts or not path.name:
        return None
    if removal_mark(in_any_case(Path(), path)).exists():
        return None
    files = (in_any_case(folder, path) for folder in folders)
    return next((file for file in files if file.is_file()), None)


def _open_own_or_packed(file: Any, mode: str = "r", *more: Any, **named: Any) -> Any:
    if isinstance(file, str | os.PathLike) and (packed := packed_file(Path(os.fsdecode(file)))):
        file = in_any_case(Path(), Path(os.fsdecode(file)))
        if not file.exists() and not set(mode) & set("wax+"):
            file = packed
        elif not file.exists():
            file.parent.mkdir(parents=True, exist_ok=True)
            # A copy, so that "r+" and "a" start from its data.
            file.absolute().write_bytes(packed.read_bytes())
    return _real_open(file, mode, *more, **named)
