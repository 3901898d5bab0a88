"""Finding a file as DOS did, in any letter case."""

import os
from pathlib import Path


def names_in(folder: Path) -> list[str]:
    try:
        return sorted(os.listdir(folder))
    except (OSError, ValueError):
        return []


def in_any_case(folder: Path, path: Path) -> Path:
    """The path under the folder, each part spelt as it is there."""
    for part in path.parts:
        names = names_in(folder)
        alike = (name for name in names if name.lower() == part.lower())
        folder /= part if part in names else next(alike, part)
    return folder


def short_name(name: str) -> str:
    """DOS kept eight letters of a name, and three of its ending."""
    stem, dot, ending = name.rpartition(".") if "." in name[1:] else (name, "", "")
    return (stem[:8] + dot + ending[:3]).rstrip(".")
