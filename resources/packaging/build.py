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
HERE = Path(__file__).resolve().parent

SPEC = """
import sys
sys.path.insert(0, {here!r})
from bundled_notices import write_notices

analysis = Analysis(
    [{script!r}], pathex={paths!r}, datas={datas!r}, excludes={excludes!r}, runtime_hooks={hooks!r}
)
binaries = [entry for entry in analysis.binaries if not entry[0].startswith({system!r})]
write_notices({notices!r}, [source for _, source, _ in binaries])
datas = [*analysis.datas, ("retro_maze/cli/NOTICES.txt", {notices!r}, "DATA")]
EXE(PYZ(analysis.pure), analysis.scripts, binaries, datas, name={name!r}, **{options!r})
"""


def package_folder(name: str) -> Path:
    spec = importlib.util.find_spec(name)
    if spec is None or spec.origin is None:
        sys.exit(f'build.py: {name} is not installed; run pip install ".[exe]" first')
    return Path(spec.origin).parent


def build(script: Path, name: str, icon: Path, data: list[Path], excludes: list[str]) -> Path:
    from retro_maze.bgi.fonts import FOLDER

    fonts = [file for file in FOLDER.iterdir() if file.suffix in (".bin", ".chr")]
    datas = [(str(file), "retro_maze/bgi/fonts/data") for file in fonts]
    datas += [(str(path), str(place_inside(path, script.parent))) for path in data]
    pyxel = package_folder("pyxel")
    Path("dist").mkdir(exist_ok=True)
    # A double click then shows no console, and a terminal still gets what is printed.
    for_windows = {"icon": str(icon), "hide_console": "hide-early"}
    spec = SPEC.format(
        here=str(HERE),
        script=str(script),
        paths=[str(package_folder("retro_maze").parent)],
        datas=datas,
        excludes=excludes,
        hooks=[str(HERE / "open_packed_data.py")] if data else [],
        system=SYSTEM_LIBRARIES,
        notices=str(Path("dist", f"{name}-notices.txt").absolute()),
        name=name,
        options=for_windows if sys.platform == "win32" else {},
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


def place_inside(path: Path, port_folder: Path) -> Path:
    """Data keeps its place beside the port. What lies elsewhere goes right beside it."""
    inside = path.relative_to(port_folder if path.is_relative_to(port_folder) else path.parent)
    return inside if path.is_dir() else inside.parent


def check_port(port: Path) -> None:
    try:
        compile(port.read_bytes(), str(port), "exec")
    except (OSError, SyntaxError, ValueError) as error:
        sys.exit(f"build.py: {port} is not a Python program: {error}")


def check_icon(icon: Path) -> None:
    from PIL import Image

    try:
        Image.open(icon).close()
    except OSError:
        sys.exit(f"build.py: {icon} is not a picture that can be an icon")
    if sys.platform != "win32":
        print("build.py: only a Windows executable has an icon", file=sys.stderr)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("port", nargs="?", type=Path, help="a program that uses retro_maze.bgi")
    add("--data", type=Path, nargs="+", action="extend", default=[], help="its files and folders")
    add("--icon", type=Path, help="a picture, such as a .ico or a .png")
    add("--name", help="of the executable; else the port's")
    options = parser.parse_args()
    for needed in "retro_maze", "PyInstaller", "PIL":
        package_folder(needed)
    for path in filter(None, [options.port, options.icon, *options.data]):
        if not path.exists():
            sys.exit(f"build.py: {path}: there is no such file")
    if options.name is not None and Path(options.name).name != (options.name or None):
        sys.exit(f"build.py: --name {options.name!r} is not a plain file name")
    if options.icon:
        check_icon(options.icon)

    if options.port:
        check_port(options.port)
        script, name, excludes = options.port.resolve(), options.port.stem, []
    else:
        script, name = package_folder("retro_maze") / "__main__.py", "retro-maze"
        excludes = UNUSED_BY_THE_GAME.split()
    icon, data = (options.icon or HERE / "icon.png").resolve(), [p.resolve() for p in options.data]
    file = build(script, (options.name or name).removesuffix(".exe"), icon, data, excludes)
    print(f"{file}: {file.stat().st_size / 1e6:.1f} MB")


if __name__ == "__main__":
    main()
