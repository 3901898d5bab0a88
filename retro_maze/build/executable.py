"""One standalone executable, made by PyInstaller for the system that it runs on."""

import importlib.util
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from .program import PACKAGE, BuildError, Program, font_files

# An executable does not build.
TOOLS = "PyInstaller PIL"
# Standard modules that PyInstaller would take along, although the game never loads them.
UNUSED_BY_THE_GAME = "ssl _ssl _hashlib lzma _lzma bz2 _bz2 pyexpat readline"
# The window must use the graphics drivers of the machine that it runs on, and they need that
# machine's C++ library and its companions, not copies from this one.
SYSTEM_LIBRARIES = (
    "libgcc_s.so",
    "libstdc++.so",
    "libX",
    "libxcb",
    "libGL",
    "libdrm",
    "libbsd",
    "libmd",
)
TRANSLATORS_FILES = sorted((PACKAGE / "port" / "library").glob("*.[th]*"))
FOR_TRANSLATIONS = ["retro_maze.winbgim", "retro_maze.c.std"]  # which import them unseen
START_HOOK = Path(__file__).with_name("before_port.py")

SPEC = """
from retro_maze.build.bundled_notices import write_notices

analysis = Analysis(
    [{script!r}], datas={datas!r}, excludes={excludes!r}, runtime_hooks={hooks!r},
    hiddenimports={hidden!r},
)
binaries = [entry for entry in analysis.binaries if not entry[0].startswith({system!r})]
write_notices({notices!r}, [entry[1] for entry in binaries], [entry[0] for entry in analysis.pure])
datas = [*analysis.datas, ("retro_maze/build/NOTICES.txt", {notices!r}, "DATA")]
EXE(PYZ(analysis.pure), analysis.scripts, binaries, datas, name={name!r}, **{options!r})
"""


def build_executable(program: Program, folder: Path) -> Path:
    if sys.platform == "linux" and not shutil.which("objdump"):
        raise BuildError("this needs objdump; on Debian or Ubuntu, run: apt install binutils")
    with tempfile.TemporaryDirectory() as work:
        spec_file = Path(work, "program.spec")
        spec_file.write_text(_spec(program, folder), encoding="utf-8")
        command = [sys.executable, "-m", "PyInstaller", "--log-level=WARN", "--noconfirm"]
        command += ["--workpath", work, "--distpath", str(folder), str(spec_file)]
        if subprocess.run(command, env=_environment()).returncode:
            raise BuildError("PyInstaller failed; its messages are above")
    return folder / (program.name + (".exe" if sys.platform == "win32" else ""))


def check_icon(icon: Path) -> None:
    from PIL import Image  # of the extra exe

    try:
        Image.open(icon).close()
    except OSError:
        raise BuildError(f"{icon} is not a picture that can be an icon") from None


def _spec(program: Program, folder: Path) -> str:
    tables = [] if program.script else TRANSLATORS_FILES
    files = font_files() | program.data | {f.relative_to(PACKAGE.parent): f for f in tables}
    # A double click then shows no console, and a terminal still gets what is printed.
    for_windows = {"icon": str(program.icon), "hide_console": "hide-early"}
    return SPEC.format(
        script=str(program.script or PACKAGE / "__main__.py"),
        datas=[(str(file), str(place.parent)) for place, file in files.items()],
        excludes=[] if program.script else f"{TOOLS} {UNUSED_BY_THE_GAME}".split(),
        hooks=[str(START_HOOK)] if program.script else [],
        hidden=FOR_TRANSLATIONS,
        system=SYSTEM_LIBRARIES,
        notices=str((folder / f"{program.name}-notices.txt").absolute()),
        name=program.name,
        options=for_windows if sys.platform == "win32" else {},
    )


def _environment() -> dict[str, str]:
    """PyInstaller must find pyxel's own SDL2, and not the system's, which is far larger."""
    pyxel = importlib.util.find_spec("pyxel")
    libraries = Path(pyxel.origin).with_name("libs") if pyxel and pyxel.origin else ""
    path = filter(None, [str(libraries), os.environ.get("LD_LIBRARY_PATH")])
    return os.environ | {"LD_LIBRARY_PATH": os.pathsep.join(path)}
