"""Getting Pyodide, the Python that runs in a browser: one pinned version, fetched once."""

import hashlib
import io
import os
import shutil
import subprocess
import sys
import tarfile
import tempfile
from pathlib import Path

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
BY_HAND = f"or give --pyodide the npm package {ARCHIVE}, or a folder of its files"


def pyodide_files(given: Path | None) -> dict[str, bytes]:
    source = given or _cached_archive()
    try:
        if source.is_dir():
            folder = source / "package" if (source / "package").is_dir() else source
            files = {name: (folder / name).read_bytes() for name in FILES}
        else:
            files = _unpacked(source.read_bytes())
    except (OSError, EOFError, KeyError, tarfile.TarError) as error:
        raise BuildError(f"{source} does not hold Pyodide {VERSION}: {error}") from None
    if hashlib.sha256(b"".join(files.values())).hexdigest() != FILES_SHA256:
        raise BuildError(f"{source} is not Pyodide {VERSION}: its hash differs")
    return files


def _unpacked(archive: bytes) -> dict[str, bytes]:
    with tarfile.open(fileobj=io.BytesIO(archive), mode="r:gz") as tar:
        streams = {name: tar.extractfile(f"package/{name}") for name in FILES}
        return {name: stream.read() for name, stream in streams.items() if stream}


def _cached_archive() -> Path:
    file = _cache_folder() / ARCHIVE
    if not _is_whole(file):
        file.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=file.parent) as work:
            _fetch(Path(work)).replace(file)
    return file


def _fetch(folder: Path) -> Path:
    if not (npm := shutil.which("npm")):
        raise BuildError(f"this needs npm; on Debian or Ubuntu, run: apt install npm; {BY_HAND}")
    command = [npm, "pack", "--loglevel=error", f"pyodide@{VERSION}"]
    finished = subprocess.run(command, cwd=folder, capture_output=True, text=True, errors="replace")
    if finished.returncode:
        cause = "; ".join(finished.stderr.splitlines()[:3])
        raise BuildError(f"npm could not fetch Pyodide ({cause}); try again, {BY_HAND}")
    if not _is_whole(folder / ARCHIVE):
        raise BuildError(f"what npm fetched is not Pyodide {VERSION}: its hash differs")
    return folder / ARCHIVE


def _is_whole(file: Path) -> bool:
    return file.is_file() and hashlib.sha256(file.read_bytes()).hexdigest() == ARCHIVE_SHA256


def _cache_folder() -> Path:
    chosen = os.environ.get("LOCALAPPDATA" if sys.platform == "win32" else "XDG_CACHE_HOME")
    usual = Path.home() / ("Library/Caches" if sys.platform == "darwin" else ".cache")
    return Path(chosen or usual, "retro-maze")
