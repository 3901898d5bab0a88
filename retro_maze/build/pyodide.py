"""Getting Pyodide, the Python that runs in a browser: one pinned version, fetched once."""

import hashlib
from pathlib import Path

from .npm import UNREADABLE, cached_archives, unpacked
from .program import BuildError

VERSION = "314.0.8"
ARCHIVE = f"pyodide-{VERSION}.tgz"
ARCHIVE_SHA256 = "9a52704e0ae5b07aaacb8e4fed9f1658e8024694a078695ea45ac79dee4cefcb"
FILES = (
    "pyodide.mjs",
    "pyodide.asm.mjs",
    "pyodide.asm.wasm",
    "python_stdlib.zip",
    "pyodide-lock.json",
)
FILES_SHA256 = "8545dca6c58d36f0a5f02bb5ef3c09c5cfd11cade21aa26e63a128390c02926f"
BY_HAND = f"; or give --pyodide the npm package {ARCHIVE}, or a folder of its files"


def pyodide_files(given: Path | None) -> dict[str, bytes]:
    source = given or cached_archives([f"pyodide@{VERSION}"], _has_archive, BY_HAND) / ARCHIVE
    try:
        if source.is_dir():
            folder = source / "package" if (source / "package").is_dir() else source
            files = {name: (folder / name).read_bytes() for name in FILES}
        else:
            files = unpacked(source, FILES)
    except UNREADABLE as error:
        raise BuildError(f"{source} does not hold Pyodide {VERSION}: {error}") from None
    if hashlib.sha256(b"".join(files.values())).hexdigest() != FILES_SHA256:
        raise BuildError(f"{source} is not Pyodide {VERSION}: its hash differs")
    return files


def _has_archive(folder: Path) -> bool:
    file = folder / ARCHIVE
    return file.is_file() and hashlib.sha256(file.read_bytes()).hexdigest() == ARCHIVE_SHA256
