"""The notices of one executable: the game's own, and those of each library packed with it."""

import re
import shutil
import subprocess
import sys
from importlib import metadata
from pathlib import Path

from retro_maze.cli.notices import all_notices, section

# Python's and pyxel's own modules, and what all_notices already speaks for.
COVERED = r"(?i)\.(pyd|abi3\.so|cpython-.*\.so)$|^(lib)?(python|SDL2|z\.|zlib|ffi)"
MICROSOFT = r"(?i)^(vcruntime|ucrtbase|api-ms-win|msvcp)"


def write_notices(file: str, libraries: list[str]) -> None:
    pyinstaller = metadata.distribution("pyinstaller")
    terms = next(path for path in pyinstaller.files or [] if path.name == "COPYING.txt")
    sections = [all_notices(), section("PyInstaller's starter", terms.read_text("utf-8"))]
    others = [Path(path) for path in libraries if not re.search(COVERED, Path(path).name)]
    if runtime := [path.name for path in others if re.search(MICROSOFT, path.name)]:
        notice = "Copyright Microsoft Corporation. Distributable code:\n" + "\n".join(runtime)
        sections.append(section("Microsoft's C run-time library", notice))
    for library in (path for path in others if path.name not in runtime):
        if copyright := debian_copyright(library):
            sections.append(section(library.name, copyright))
        else:
            print(f"build.py: found no notice for {library}; hand one on with it", file=sys.stderr)
    Path(file).write_text("".join(sections), encoding="utf-8")


def debian_copyright(library: Path) -> Path | None:
    if not shutil.which("dpkg"):
        return None
    owner = subprocess.run(["dpkg", "-S", library.resolve().name], capture_output=True, text=True)
    file = Path("/usr/share/doc", owner.stdout.partition(":")[0], "copyright")
    return file if file.is_file() else None
