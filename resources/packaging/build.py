"""Make one standalone executable in dist/: of the game, or of your own port.

Needs `pip install ".[exe]"`. It builds for the system that it runs on.
"""

import argparse
import importlib.util
import os
import subprocess
import sys
import tempfile
from pathlib import Path

# Standard modules that PyInstaller would take along, although the game never loads them.
UNUSED_BY_THE_GAME = "ssl _ssl _hashlib decimal _decimal lzma _lzma bz2 _bz2 pyexpat readline"
# The window must use the graphics drivers of the machine that it runs on, and they need that
# machine's C++ library and its companions, not copies from this one.
SYSTEM_LIBRARIES = ("libgcc_s.so", "libstdc++.so", "libX", "libxcb", "libGL", "libdrm")

SPEC = """
analysis = Analysis([{script!r}], pathex={paths!r}, datas={datas!r}, excludes={excludes!r})
binaries = [entry for entry in analysis.binaries if not entry[0].startswith({system!r})]
EXE(PYZ(analysis.pure), analysis.scripts, binaries, analysis.datas, name={name!r}, icon={icon!r})
"""


def package_folder(name: str) -> Path:
    spec = importlib.util.find_spec(name)
    if spec is None or spec.origin is None:
        sys.exit(f'build.py: {name} is not installed; run pip install ".[exe]" first')
    return Path(spec.origin).parent


def build(script: Path, name: str, excludes: list[str]) -> Path:
    from retro_maze.bgi.fonts import FOLDER

    fonts = [
        (str(file), "retro_maze/bgi/fonts/data")
        for file in FOLDER.iterdir()
        if file.suffix in (".bin", ".chr", ".md")
    ]
    pyxel = package_folder("pyxel")
    has_icons = sys.platform in ("win32", "darwin")
    spec = SPEC.format(
        script=str(script),
        paths=[str(package_folder("retro_maze").parent)],
        datas=[*fonts, (str(pyxel / "LICENSE"), "pyxel")],
        excludes=excludes,
        system=SYSTEM_LIBRARIES,
        name=name,
        icon=str(Path(__file__).resolve().with_name("icon.png")) if has_icons else None,
    )
    # This makes PyInstaller find pyxel's own SDL2 rather than the system's, which is far larger.
    library_path = filter(None, [str(pyxel / "libs"), os.environ.get("LD_LIBRARY_PATH")])
    environment = os.environ | {"LD_LIBRARY_PATH": os.pathsep.join(library_path)}
    with tempfile.TemporaryDirectory() as work:
        spec_file = Path(work, "program.spec")
        spec_file.write_text(spec, encoding="utf-8")
        command = [sys.executable, "-m", "PyInstaller", "--log-level=WARN", "--noconfirm"]
        command += ["--workpath", work, "--distpath", "dist", str(spec_file)]
        if subprocess.run(command, env=environment).returncode:
            sys.exit("build.py: PyInstaller failed; its messages are above")
    return Path("dist", name + (".exe" if sys.platform == "win32" else ""))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("port", nargs="?", type=Path, help="a program that uses retro_maze.bgi")
    port = parser.parse_args().port
    for needed in "retro_maze", "PyInstaller":
        package_folder(needed)
    if port is None:
        file = build(
            package_folder("retro_maze") / "__main__.py", "retro-maze", UNUSED_BY_THE_GAME.split()
        )
    elif port.is_file():
        try:
            compile(port.read_bytes(), str(port), "exec")
        except (SyntaxError, ValueError) as error:
            sys.exit(f"build.py: {port} is not a Python program: {error}")
        file = build(port.resolve(), port.stem, [])
    else:
        sys.exit(f"build.py: {port}: there is no such file")
    print(f"{file}: {file.stat().st_size / 1e6:.1f} MB")


if __name__ == "__main__":
    main()
