"""A real X display for tests and benchmarks: Xvfb to show, xdotool to type."""

import os
import shutil
import struct
import subprocess
import sys
import time
from contextlib import contextmanager

import pytest

from retro_maze.bgi.screen import DEFAULT_PALETTE, ega_rgb

COLORS = {
    int.from_bytes(bytes(level * 255 // 63 for level in ega_rgb(value))): color
    for color, value in enumerate(DEFAULT_PALETTE)
}
GAME = [sys.executable, "-m", "retro_maze"]


def require(*programs):
    """Skip without them, except in CI, where nothing may be skipped."""
    if missing := [program for program in programs if not shutil.which(program)]:
        must_run = os.environ.get("CI") and sys.platform == "linux"
        (pytest.fail if must_run else pytest.skip)(f"needs {' and '.join(missing)}")


def wait_until(condition, seconds=30):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.03)
    return result


@contextmanager
def open_desktop(folder):
    require("Xvfb", "xdotool")
    command = [
        "Xvfb",
        "-displayfd",
        "1",
        "-screen",
        "0",
        "640x480x24",
        "-noreset",
        "-fbdir",
        folder,
    ]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        desktop = Desktop(f":{int(server.stdout.readline())}", folder)
        try:
            yield desktop
        finally:
            for program in desktop.programs:
                program.terminate()  # a one-file executable passes this on to its child
                program.communicate(timeout=30)
            server.terminate()


class Desktop:
    def __init__(self, display, folder):
        self.environment = os.environ | {"DISPLAY": display, "RETRO_MAZE_HEADLESS": "0"}
        self.environment.pop("WAYLAND_DISPLAY", None)
        self.frame_buffer = folder / "Xvfb_screen0"
        self.programs = []

    def start(self, *command, **environment):
        program = subprocess.Popen(
            command,
            env=self.environment | environment,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
        )
        self.programs.append(program)
        return program

    def start_port(self, source, **environment):
        """A program that has opened its window and drawn on it."""
        start = "from retro_maze.bgi import *; initgraph(); bar(0, 0, 9, 9)\n"
        program = self.start(sys.executable, "-u", "-c", start + source, **environment)
        wait_until(lambda: self.pixels()[0] == 15)
        self.focus()
        return program

    def xdotool(self, *words):
        subprocess.run(["xdotool", *words], env=self.environment, check=True, timeout=30)

    def focus(self):
        self.xdotool("search", "--sync", "--onlyvisible", "--class", ".", "windowfocus", "--sync")

    def press(self, *keys):
        self.xdotool("key", "--delay", "20", *keys)

    def pixels(self):
        """The display, as indexes into the default palette."""
        dump = self.frame_buffer.read_bytes()[-4 * 640 * 480 :]
        return bytes(COLORS.get(rgb & 0xFFFFFF, 0) for (rgb,) in struct.iter_unpack("<I", dump))
