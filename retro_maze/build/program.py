"""What is to be built, whichever form it takes."""

from collections.abc import Mapping
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from retro_maze.bgi.fonts import FOLDER as FONTS

PACKAGE = Path(__file__).parents[1]
# A wheel carries the icon here; a checkout keeps it in resources/.
_PACKED_ICON = Path(__file__).with_name("icon.png")
ICON = _PACKED_ICON if _PACKED_ICON.is_file() else PACKAGE.parent / "resources/packaging/icon.png"


class BuildError(Exception):
    """The message is fit to show to a user."""


class Program(NamedTuple):
    name: str
    script: Path | None  # None for the game
    data: dict[Path, Path]  # each packed file's place beside the script, and where it is now
    icon: Path
    fingerprint: str = ""  # by which a page knows its stored files, wherever it lies
    crashes: Mapping[int, str] = {}  # by a translation's line: what to say if Python dies there


def fingerprint_of(sources: list[Path]) -> str:
    return sha256(b"".join(source.read_bytes() for source in sources)).hexdigest()[:16]


def check_script(script: Path) -> None:
    try:
        compile(script.read_bytes(), str(script), "exec")
    except (OSError, SyntaxError, ValueError) as error:
        raise BuildError(f"{script} is not a Python program: {error}") from None


def data_files(paths: list[Path], port_folder: Path) -> dict[Path, Path]:
    """Data keeps its place beside the port. What lies elsewhere goes right beside it."""
    files = {}
    for path in map(Path.resolve, paths):
        base = port_folder if path.is_relative_to(port_folder) else path.parent
        for file in sorted(path.rglob("*")) if path.is_dir() else [path]:
            if file.is_file():
                files[file.relative_to(base)] = file
    return files


def font_files() -> dict[Path, Path]:
    """Under the names that they have in a wheel."""
    fonts = (file for file in sorted(FONTS.iterdir()) if file.suffix in (".bin", ".chr"))
    return {Path("retro_maze/bgi/fonts/data", file.name): file for file in fonts}
