"""Windows, as far as Wine shows it: the tests, the build, and a maze won with the executable.

pytest tests/shipping/check_wine.py     about fifteen minutes and 2 GB; not part of .ci/run

It needs Debian with apt-get and micromamba, and sets itself up in a temporary folder, or in
RETRO_MAZE_WINE if that is set, where it can be used again.
"""

import os
import subprocess
import sys
from pathlib import Path

import pytest
from desktop import open_desktop, wait_until
from helpers import ROOT, SMALL, shows, winning_keys

PROJECT = "retro-maze"
WHEELS = "pyxel==2.9.9 pytest pyinstaller pillow hatchling editables colorama pefile pywin32-ctypes"
WHEELS += " pytest-xdist hypothesis charset-normalizer"
PIPES = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}


class Windows:
    def __init__(self, folder, desktop):
        self.folder, self.desktop = folder, desktop
        python = f"Z:{folder}/python"
        self.environment = desktop.environment | {
            "WINEPREFIX": str(folder / "prefix"),
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": "mscoree=;mshtml=;winemenubuilder.exe=",
            "WINEPATH": f"{python};{python}/Scripts;{python}/Library/bin",
            "PIP_NO_INDEX": "1",
            "PIP_FIND_LINKS": f"Z:{folder}/wheels",
            "SDL_AUDIODRIVER": "dummy",
            "LANGUAGE": "en",
            "LC_ALL": "C.UTF-8",
            "PYTHONPATH": "",
            "CI": "",
        }

    def start(self, *command, **environment):
        """Wine's Python needs pipes for its standard streams."""
        environment = self.environment | environment
        return subprocess.Popen(
            ["wine", *command], cwd=self.folder / PROJECT, env=environment, **PIPES
        )

    def run(self, *command, status=0, **environment):
        program = self.start(*command, **environment)
        output, errors = program.communicate(timeout=1800)
        assert program.returncode == status, (output + errors).decode(errors="replace")[-6000:]
        return output + errors

    def titles(self):
        search = ["xdotool", "search", "--onlyvisible", "--name", ".", "getwindowname", "%@"]
        return subprocess.run(search, env=self.environment, capture_output=True, text=True).stdout


def shell(folder, *command):
    subprocess.run(command, cwd=folder, check=True)


def install(windows):
    folder = windows.folder
    shell(
        folder,
        "apt-get",
        "install",
        "-qqy",
        "--no-install-recommends",
        "wine",
        "wine64",
        "binutils",
    )
    create = "micromamba create -qy --platform win-64 -c conda-forge python=3.11 -p"
    shell(folder, *create.split(), folder / "python")
    shell(folder, "rm", "-rf", "python/lib", "python/bin")  # Windows would take lib for Lib
    download = (
        "-m pip download -qd wheels --platform win_amd64 --python-version 3.11 --only-binary=:all:"
    )
    shell(folder, sys.executable, *download.split(), *WHEELS.split())
    windows.run("wineboot", "--init")
    # pyxel takes its random numbers from a library that Wine 8 lacks; this one forwards the call.
    exports = "LIBRARY bcryptprimitives.dll\nEXPORTS\nProcessPrng=advapi32.SystemFunction036\n"
    (folder / "prng.def").write_text(exports)
    library = "prefix/drive_c/windows/system32/bcryptprimitives.dll"
    shell(folder, "ld", "-m", "i386pep", "--shared", "-e", "0", "-o", library, "prng.def")
    windows.run("python", "-m", "ensurepip")


@pytest.fixture(scope="module")
def windows(tmp_path_factory):
    folder = Path(os.environ.get("RETRO_MAZE_WINE") or tmp_path_factory.mktemp("wine")).absolute()
    folder.mkdir(exist_ok=True)
    shell(folder, "rm", "-rf", PROJECT)
    shell(folder, "git", "clone", "-q", ROOT, PROJECT)
    with open_desktop(tmp_path_factory.mktemp("screen")) as desktop:
        windows = Windows(folder, desktop)
        if not (folder / "python" / "Scripts").is_dir():
            install(windows)
        windows.run("python", "-m", "pip", "install", "-qe", ".[test,exe]")
        yield windows
        subprocess.run(["wineserver", "-k"], env=windows.environment)


@pytest.fixture(scope="module")
def executable(windows):
    assert b"found no notice" not in windows.run("python", "-m", "retro_maze", "build")
    return windows.folder / PROJECT / "dist" / "retro-maze.exe"


def test_the_tests_pass(windows):
    print(windows.run("python", "-m", "pytest", "-q", "-rfE").splitlines()[-1])


def test_the_executable_is_small_and_prints_in_utf_8(windows, executable):
    print(executable.stat().st_size, "bytes")
    assert executable.stat().st_size <= 25_000_000
    assert b"Sam Lantinga" in windows.run(executable, "--licenses")
    assert "迷宫.txt: cannot be read".encode() in windows.run(
        executable, "solve", "迷宫.txt", status=1
    )


def test_a_maze_is_won_with_the_executable(windows, executable, home):
    desktop, at_home = windows.desktop, {"RETRO_MAZE_HOME": f"Z:{home}"}
    game = windows.start(executable, *SMALL.split(), "--player", "小明", **at_home)
    wait_until(lambda: shows("Steps", desktop.pixels()), 90)
    desktop.xdotool("search", "--name", "Maze Adventure", "windowfocus", "--sync", "sleep", "1")
    desktop.xdotool("key", "--delay", "100", *winning_keys())
    wait_until(lambda: shows("Win!", desktop.pixels()))
    desktop.xdotool("key", "--delay", "300", "Escape", "Escape")
    assert game.wait(60) == 0
    assert "小明".encode() in windows.run(executable, "scores", **at_home)


WITHOUT_CONSOLE = """
import sys
sys.stdin = sys.stdout = sys.stderr = None
from retro_maze.cli import main
sys.exit(main(sys.argv[1:]))
"""


def test_with_no_console_a_failure_shows_a_message_box(windows):
    windows.run("pythonw", "-c", WITHOUT_CONSOLE, "export", "quiet.svg")
    program = windows.start("pythonw", "-c", WITHOUT_CONSOLE, RETRO_MAZE_SCALE="big")
    wait_until(lambda: "Retro Maze" in windows.titles(), 60)
    windows.desktop.xdotool(
        "search", "--name", "^Retro Maze$", "windowfocus", "sleep", "1", "key", "Return"
    )
    assert program.wait(60) == 1
