"""The notices of all that the game is made of, for --licenses, an executable and a page."""

import json
import sys
import sysconfig
from importlib import metadata
from pathlib import Path

from retro_maze.bgi.fonts import FOLDER as FONTS

# An executable carries them ready-made, a wheel carries the texts, and a checkout has resources/.
READY_MADE = Path(__file__).with_name("NOTICES.txt")
_PACKED = Path(__file__).with_name("licenses")
TEXTS = _PACKED if _PACKED.is_dir() else Path(__file__).parents[2] / "resources" / "notices"


def all_notices() -> str:
    if READY_MADE.is_file():
        return READY_MADE.read_text(encoding="utf-8")
    pyxel = metadata.distribution("pyxel")
    sections = [
        section("The fonts", FONTS / "NOTICES.md"),
        section(f"Python {sys.version.split()[0]}", _python_license()),
        section("zlib, in Python", TEXTS / "zlib.txt"),
        section("libffi, in Python", TEXTS / "libffi.txt"),
        section(f"pyxel {pyxel.version}", Path(str(pyxel.locate_file("pyxel/LICENSE")))),
        _charset_normalizer(),
        section("SDL 2, in pyxel", TEXTS / "SDL.txt"),
        section("The Rust libraries that pyxel is built from", _crates(pyxel)),
    ]
    return "".join(sections) + _terms("Apache-2.0", "MPL-2.0", "BSD", "ISC", "Unicode-3.0")


def page_notices(pyodide_version: str) -> str:
    sections = [
        section("The fonts", FONTS / "NOTICES.md"),
        section(f"Pyodide {pyodide_version}", TEXTS / "Pyodide.txt"),
        section("Python, in Pyodide", _python_license()),
        _charset_normalizer(),
    ]
    names = "MPL-2.0", "MIT", "BSD", "Apache-2.0", "Unicode-3.0", "zlib", "libffi", "bzip2"
    return "".join(sections) + _terms(*names)


def _charset_normalizer() -> str:
    package = metadata.distribution("charset-normalizer")
    text = package.read_text("licenses/LICENSE") or package.read_text("LICENSE") or "MIT License"
    return section(f"charset-normalizer {package.version}", text)


def _terms(*names: str) -> str:
    return "".join(section(name, TEXTS / f"{name}.txt") for name in names)


def section(title: str, text: str | Path) -> str:
    if isinstance(text, Path):
        text = text.read_text(encoding="utf-8", errors="replace")
    return f"{'=' * 79}\n{title}\n{'=' * 79}\n\n{text.strip()}\n\n"


def _python_license() -> str | Path:
    folders = Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix)
    files = (file for folder in folders for file in sorted(folder.glob("LICENSE*")))
    return next(files, f"{sys.copyright}\n\nUnder the Python Software Foundation License.")


def _crates(pyxel: metadata.Distribution) -> str:
    """From the list of its parts that pyxel's own package holds."""
    parts = json.loads(pyxel.read_text("sboms/pyxel-binding.cyclonedx.json") or "{}")
    lines = [
        "Each is copyright its authors, and its source is the Rust crate of that name.",
        "The MIT and Zlib terms stand above, under pyxel and SDL; the other licences follow.\n",
    ]
    for part in parts.get("components", []):
        licenses = ", ".join(entry.get("expression", "") for entry in part.get("licenses", []))
        lines.append(f"{part['name']} {part['version']} ({licenses}) {part.get('author', '')}")
    return "\n".join(lines)
