"""Fetching packages of pinned versions with npm, once. Whoever asks checks what they hold."""

import io
import os
import shutil
import subprocess
import sys
import tarfile
import tempfile
from collections.abc import Callable, Iterable
from pathlib import Path

from .program import BuildError

UNREADABLE = OSError, EOFError, KeyError, tarfile.TarError


def archive_name(package: str) -> str:
    """`@lezer/lr@1.4.14` comes as `lezer-lr-1.4.14.tgz`."""
    return package.removeprefix("@").replace("/", "-").replace("@", "-") + ".tgz"


def cached_archives(packages: list[str], are_right: Callable[[Path], bool], advice: str) -> Path:
    """The folder that has them all."""
    folder = _cache_folder()
    if are_right(folder):
        return folder
    if not (npm := shutil.which("npm")):
        raise BuildError(f"this needs npm; on Debian or Ubuntu, run: apt install npm{advice}")
    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=folder) as work:
        command = [npm, "pack", "--loglevel=error", *packages]
        done = subprocess.run(command, cwd=work, capture_output=True, text=True, errors="replace")
        if done.returncode:
            cause = "; ".join(done.stderr.splitlines()[:3])
            raise BuildError(f"npm could not fetch {packages[0]} ({cause}); try again{advice}")
        if not are_right(Path(work)):
            raise BuildError(f"what npm fetched is not {packages[0]}: its hash differs")
        for name in map(archive_name, packages):
            Path(work, name).replace(folder / name)
    return folder


def unpacked(archive: Path, names: Iterable[str]) -> dict[str, bytes]:
    with tarfile.open(fileobj=io.BytesIO(archive.read_bytes()), mode="r:gz") as tar:
        streams = {name: tar.extractfile(f"package/{name}") for name in names}
        return {name: stream.read() for name, stream in streams.items() if stream}


def _cache_folder() -> Path:
    chosen = os.environ.get("LOCALAPPDATA" if sys.platform == "win32" else "XDG_CACHE_HOME")
    usual = Path.home() / ("Library/Caches" if sys.platform == "darwin" else ".cache")
    return Path(chosen or usual, "retro-maze")
