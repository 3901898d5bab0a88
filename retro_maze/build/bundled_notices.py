"""The notices of one executable: the game's own, and those of each library packed with it."""

import re
import shutil
import subprocess
import sys
from importlib import metadata
from pathlib import Path

from .notices import all_notices, section

# Python's and pyxel's own modules, and what all_notices already speaks for.
COVERED = r"(?i)\.(pyd|abi3\.so|cpython-.*\.so)$|^(lib)?(python|SDL2|z\.|zlib|ffi)"
OURS = "retro-maze", "retro_maze", "pyxel", "pyinstaller"
NOTICE_FILE = r"(?i)[^/]+/(licenses/.+|(licen[cs]e|copying|notice)[^/.]*(\.(txt|md|rst))?)"
MICROSOFT = r"(?i)^(vcruntime|ucrtbase|api-ms-win|msvcp)"


def write_notices(file: str, libraries: list[str], modules: list[str]) -> None:
    pyinstaller = metadata.distribution("pyinstaller")
    terms = next(path for path in pyinstaller.files or [] if path.name == "COPYING.txt")
    sections = [all_notices(), section("PyInstaller's starter", terms.read_text("utf-8"))]
    packages = _packages_of(modules)
    sections += map(_package_notice, packages)
    own = {Path(str(file.locate())).resolve() for each in packages for file in each.files or []}
    others = [Path(path) for path in libraries if not re.search(COVERED, Path(path).name)]
    others = [path for path in others if path.resolve() not in own]
    if runtime := [path.name for path in others if re.search(MICROSOFT, path.name)]:
        notice = "Copyright Microsoft Corporation. Distributable code:\n" + "\n".join(runtime)
        sections.append(section("Microsoft's C run-time library", notice))
    for library in (path for path in others if path.name not in runtime):
        if copyright := debian_copyright(library):
            sections.append(section(library.name, copyright))
        else:
            _warn(str(library))
    Path(file).write_text("".join(sections), encoding="utf-8")


def _packages_of(modules: list[str]) -> list[metadata.Distribution]:
    """Those that a port has brought in."""
    owners = metadata.packages_distributions()
    names = {name for module in modules for name in owners.get(module.partition(".")[0], [])}
    return [metadata.distribution(name) for name in sorted(names) if name.lower() not in OURS]


def _package_notice(package: metadata.Distribution) -> str:
    title = f"{package.name} {package.version}"
    files = [file for file in package.files or [] if re.fullmatch(NOTICE_FILE, file.as_posix())]
    if not files:
        _warn(title)
    return "".join(section(f"{title}: {file.name}", Path(str(file.locate()))) for file in files)


def _warn(part: str) -> None:
    print(f"retro-maze: found no notice for {part}; hand one on with it", file=sys.stderr)


def debian_copyright(library: Path) -> Path | None:
    if not shutil.which("dpkg"):
        return None
    owner = subprocess.run(["dpkg", "-S", library.resolve().name], capture_output=True, text=True)
    file = Path("/usr/share/doc", owner.stdout.partition(":")[0], "copyright")
    return file if file.is_file() else None
